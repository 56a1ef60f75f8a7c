import { signal } from '@preact/signals';
import type { JSX } from 'preact';

interface Props {
  text: string;
  /** Dice in the text roll when tapped. Leave it off where they have been rolled already. */
  dice?: boolean;
}

const markedText = signal<(props: Props) => JSX.Element>();

/** A run of the referee's text, with its links, bold and italics. The code for those is fetched when first needed. */
export function LinkedText(props: Props): JSX.Element {
  if (!props.dice && !/\[\[|[*_]/.test(props.text)) return <>{props.text}</>;
  const Marked = markedText.value;
  if (Marked) return <Marked {...props} />;
  // Until the code comes, or if it cannot, the words are still there to read.
  import('../notebook/Spans').then(
    ({ MarkedText }) => (markedText.value = MarkedText),
    () => undefined,
  );
  return <>{props.text.replace(/\[\[|\]\]/g, '')}</>;
}
