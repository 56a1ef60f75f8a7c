import type { ComponentChildren, JSX } from 'preact';
import { act, type Request } from '../session/send';

interface Props {
  request: Request;
  look?: 'primary' | 'plain';
  /** Every quick tap counts. */
  repeats?: true;
  children: ComponentChildren;
}

/** A button that sends one command. */
export function Act({ request, look, repeats, children }: Props): JSX.Element {
  return (
    <button type="button" class={look} data-repeats={repeats} onClick={() => act(request)}>
      {children}
    </button>
  );
}
