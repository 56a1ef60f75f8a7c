import type { JSX } from 'preact';
import type { DieRequest } from '../../core/dice/dice';
import { Sheet } from '../kit/Sheet';
import { terrainColour } from '../shared/hexes/land-colours';
import { asking, type Reply } from '../shared/session/send';
import { view } from '../shared/session/view';

/** Past this, a button for every face is no help. Only a referee's own table can ask for more. */
const MOST_FACES = 100;

interface Replying {
  reply(reply: Reply): void;
}

function EnterDice({ die: { purpose, sides, note }, reply }: Replying & { die: DieRequest }): JSX.Element {
  const footer = (
    <>
      <button type="button" onClick={() => reply('cancel')}>
        Cancel
      </button>
      <button type="button" class="primary" onClick={() => reply('roll for me')}>
        Roll for me
      </button>
    </>
  );
  return (
    <Sheet title="Enter dice" holdsInput onClose={() => reply('cancel')} footer={footer}>
      <p aria-live="polite">
        <b>{`${purpose} d${sides}`}</b> <span class="soft">{note}</span>
      </p>
      {sides > MOST_FACES ? (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            reply({ face: Number(new FormData(event.currentTarget).get('face')) });
            event.currentTarget.reset();
          }}
        >
          <input name="face" type="number" min={1} max={sides} required aria-label="Face" />
          <button type="submit">Enter</button>
        </form>
      ) : (
        <div class={sides <= 6 ? 'columns faces few' : 'columns faces'}>
          {Array.from({ length: sides }, (_, index) => (
            <button key={index} type="button" data-repeats onClick={() => reply({ face: index + 1 })}>
              {index + 1}
            </button>
          ))}
        </div>
      )}
    </Sheet>
  );
}

function ChooseTerrain({ hex, reply }: Replying & { hex: string }): JSX.Element {
  const footer = (
    <button type="button" class="primary" onClick={() => reply({ terrain: null })}>
      Roll terrain
    </button>
  );
  return (
    <Sheet title={`What is ${hex}?`} onClose={() => reply('cancel')} footer={footer}>
      <div class="columns" style={{ '--column': '5.75rem' }}>
        {view.rules.value.terrains.map((terrain) => (
          <button
            key={terrain.name}
            type="button"
            style={{ background: terrainColour(terrain), minHeight: '56px', paddingInline: '4px' }}
            onClick={() => reply({ terrain: terrain.name })}
          >
            {terrain.name}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

/** Whatever the rules are waiting to be told. */
export function Questions(): JSX.Element | null {
  if (!asking.value) return null;
  const { question, reply } = asking.value;
  return question.asks === 'die' ? (
    <EnterDice die={question.die} reply={reply} />
  ) : (
    <ChooseTerrain hex={question.hex} reply={reply} />
  );
}
