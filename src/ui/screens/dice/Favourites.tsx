import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Input } from '../../kit/Input';
import { Sheet } from '../../kit/Sheet';
import { useSubmit } from '../../shared/forms/submit';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { closePool } from './pool';

/** Rolls that have no die of their own among the buttons. They follow the referee's favourites. */
const COMMON = ['2d6', '3d6', 'd30', 'd66', '4dF'];

export function FavouritesSheet({ typed, onClose }: { typed: string; onClose(): void }): JSX.Element {
  const [notation, setNotation] = useState(typed);
  const [name, setName] = useState('');
  const { error, submit } = useSubmit(() => ({ type: 'addFavourite', notation, name }), onClose);

  return (
    <Sheet title="Favourites" holdsInput={name !== '' || notation !== typed} onClose={onClose}>
      {view.campaign.value.favourites.map((favourite, index) => (
        <div key={index} class="inline favourite">
          <span>
            <b>{favourite.name}</b> {favourite.notation}
          </span>
          <button
            type="button"
            class="icon"
            aria-label={`Remove ${favourite.name || favourite.notation}`}
            onClick={() => act({ type: 'removeFavourite', index })}
          >
            <X />
          </button>
        </div>
      ))}
      <form class="stack" onSubmit={submit}>
        <div class="columns">
          <Input label="Dice" error={error} autocapitalize="off" value={notation} onInput={setNotation} />
          <Input label="Name, if you like" value={name} onInput={setName} />
        </div>
        <button type="submit" class="primary">
          Save favourite
        </button>
      </form>
    </Sheet>
  );
}

export function Favourites(): JSX.Element {
  const { favourites } = view.campaign.value;
  const common = COMMON.filter((notation) => !favourites.some((each) => each.notation === notation && !each.name));
  return (
    <div class="favourites">
      {[...favourites, ...common.map((notation) => ({ name: '', notation }))].map((favourite, index) => (
        <button
          key={index}
          type="button"
          data-repeats
          onClick={() => {
            closePool();
            act({ type: 'roll', ...favourite });
          }}
        >
          {favourite.name} <span class={favourite.name && 'soft'}>{favourite.notation}</span>
        </button>
      ))}
    </div>
  );
}
