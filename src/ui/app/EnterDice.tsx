import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { DieRequest } from '../../core/dice/dice';
import { Sheet } from '../kit/Sheet';
import type { Reply } from '../shared/session/send';

/** Past this, a button for every face is no help. Only a referee's own table can ask for more. */
const MOST_FACES = 100;

interface Props {
  die: DieRequest;
  /** The faces that the referee has given so far. */
  entered: number[];
  reply(reply: Reply): void;
}

/**
 * Gives the function that a tap on a face calls. A quick tap can come before the worker has asked for the next die.
 * It is kept, and answers that die if it is of the same size.
 */
function useFaceTaps({ die, reply }: Props): (face: number) => void {
  const answered = useRef<DieRequest>(undefined);
  const early = useRef<number[]>([]);

  function tapFace(face: number): void {
    if (answered.current === die) early.current.push(face);
    else reply({ face });
    answered.current = die;
  }

  useLayoutEffect(() => {
    if (answered.current?.sides !== die.sides) early.current = [];
    const face = early.current.shift();
    if (face !== undefined) tapFace(face);
  }, [die]);

  return tapFace;
}

/** Asks a referee who rolls their own dice for one face. */
export function EnterDice(props: Props): JSX.Element {
  const { die, entered, reply } = props;
  const tapFace = useFaceTaps(props);
  const footer = (
    <>
      <button type="button" onClick={() => reply('cancel')}>
        Cancel
      </button>
      <button type="button" disabled={entered.length === 0} onClick={() => reply('back')}>
        Back
      </button>
      <button type="button" class="primary" onClick={() => reply('roll for me')}>
        Roll for me
      </button>
    </>
  );
  return (
    <Sheet title="Enter dice" holdsInput onClose={() => reply('cancel')} footer={footer}>
      <div aria-live="polite">
        <p>
          <b>{`${die.purpose} d${die.sides}`}</b> <span class="soft">{die.note}</span>
        </p>
        {entered.length > 0 && <small>{`So far: ${entered.join(', ')}`}</small>}
      </div>
      {die.sides > MOST_FACES ? (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            reply({ face: Number(new FormData(event.currentTarget).get('face')) });
            event.currentTarget.reset();
          }}
        >
          <input name="face" type="number" min={1} max={die.sides} required aria-label="Face" />
          <button type="submit">Enter</button>
        </form>
      ) : (
        <div class={die.sides <= 6 ? 'columns faces few' : 'columns faces'}>
          {Array.from({ length: die.sides }, (_, index) => (
            <button key={index} type="button" data-repeats onClick={() => tapFace(index + 1)}>
              {index + 1}
            </button>
          ))}
        </div>
      )}
    </Sheet>
  );
}
