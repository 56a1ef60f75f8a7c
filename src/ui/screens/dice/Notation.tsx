import { Star, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { Sheet } from '../../kit/Sheet';
import { useSubmit } from '../../shared/forms/submit';
import { act, refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';

function FavouritesSheet({ typed, onClose }: { typed: string; onClose(): void }): JSX.Element {
  const [notation, setNotation] = useState(typed);
  const [name, setName] = useState('');
  const { error, submit } = useSubmit(() => ({ type: 'addFavourite', notation, name }), onClose);

  return (
    <Sheet title="Favourites" onClose={onClose}>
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
          <Field label="Dice" error={error}>
            {(control) => (
              <input
                {...control}
                autocapitalize="off"
                value={notation}
                onInput={(e) => setNotation(e.currentTarget.value)}
              />
            )}
          </Field>
          <Field label="Name, if you like">
            {(control) => <input {...control} value={name} onInput={(e) => setName(e.currentTarget.value)} />}
          </Field>
        </div>
        <button type="submit" class="primary">
          Save favourite
        </button>
      </form>
    </Sheet>
  );
}

export function Notation(): JSX.Element {
  const { favourites } = view.campaign.value;
  const [notation, setNotation] = useState('');
  const [error, setError] = useState<string>();
  const [saving, setSaving] = useState(false);

  async function roll(event: Event): Promise<void> {
    event.preventDefault();
    setError(refusalOf(await send({ type: 'roll', notation })));
  }

  return (
    <>
      <form onSubmit={roll}>
        <Field label="Dice notation" hideLabel error={error}>
          {(control) => (
            <div class="inline">
              <input
                {...control}
                placeholder="2d6+1, 4d6kh3"
                autocapitalize="off"
                autocomplete="off"
                spellcheck={false}
                enterkeyhint="go"
                value={notation}
                onInput={({ currentTarget }) => {
                  setNotation(currentTarget.value);
                  setError(undefined);
                }}
              />
              <button type="submit" data-repeats>
                Roll
              </button>
              <button type="button" class="icon" aria-label="Favourites" onClick={() => setSaving(true)}>
                <Star />
              </button>
            </div>
          )}
        </Field>
      </form>
      {favourites.length > 0 && (
        <div class="row favourites">
          {favourites.map((favourite, index) => (
            <button key={index} type="button" data-repeats onClick={() => act({ type: 'roll', ...favourite })}>
              {favourite.name} <span class={favourite.name && 'soft'}>{favourite.notation}</span>
            </button>
          ))}
        </div>
      )}
      {saving && <FavouritesSheet typed={notation} onClose={() => setSaving(false)} />}
    </>
  );
}
