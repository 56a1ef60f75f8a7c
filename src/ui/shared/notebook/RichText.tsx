import type { JSX } from 'preact';
import { type Line, linesOf, plainText, withBoxTicked } from '../../../core/common/markup';
import { secretStart } from '../../../core/common/words';
import { type Showing, Spans, WithLinkEnds } from './Spans';

interface Props {
  text: string;
  /** Saves the text with a box ticked or cleared. Without it, boxes cannot be changed. */
  onChange?: ((text: string) => unknown) | undefined;
  /** Sets all that follows "Referee:" apart, for a text that the players may come to read. */
  marksSecret?: boolean | undefined;
  /** Turn it off on paper, where dice cannot roll. */
  dice?: boolean;
  tabIndex?: number | undefined;
}

/** The referee's text in full: lists, boxes that tick, links, and dice that roll. It takes the font around it. */
export function RichText({ text, onChange, marksSecret, dice = true, tabIndex }: Props): JSX.Element {
  const cut = marksSecret ? secretStart(text) : text.length;

  function showLine({ kind, number, depth, box, spans, end }: Line, showing: Showing): JSX.Element {
    return (
      <div key={end} class={`text-${kind}`} style={{ marginLeft: `${depth}em` }} data-end={end}>
        {kind === 'item' && (number || !box) && <span class="text-marker">{number ?? '•'}</span>}
        {box && (
          <input
            type="checkbox"
            checked={box.ticked}
            disabled={!onChange}
            tabIndex={tabIndex}
            aria-label={plainText(text.slice(box.at + 2, end)) || 'Box'}
            onChange={({ currentTarget }) => onChange?.(withBoxTicked(text, box.at, currentTarget.checked))}
          />
        )}
        <div>
          <Spans spans={spans} showing={showing} />
        </div>
      </div>
    );
  }

  function show(ends: Showing['ends']): JSX.Element {
    const lines = (part: string, from: number): JSX.Element[] =>
      linesOf(part.trimEnd(), from).map((line) => showLine(line, { ends, dice, tabIndex }));
    return (
      <div class="rich-text">
        {cut > 0 && lines(text.slice(0, cut), 0)}
        {cut < text.length && <div class="secret">{lines(text.slice(cut), cut)}</div>}
      </div>
    );
  }

  return <WithLinkEnds text={text}>{show}</WithLinkEnds>;
}
