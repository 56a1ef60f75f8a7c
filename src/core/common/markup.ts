import { DICE_IN_TEXT, diceOf } from './dice-pattern';
import { LINK, type Link, linkOf } from './link-syntax';

// The little of Markdown that the referee's text may use. Each line stands by itself, and all else is plain text.
// Every `at` is an offset into the whole text, so that a tap on what is shown can find its place in what was typed.

export type Span = { at: number } & (
  | { kind: 'text'; text: string }
  | { kind: 'strong' | 'em'; spans: Span[] }
  | { kind: 'link'; link: Link }
  | { kind: 'dice'; text: string; notation: string }
);

export interface Line {
  kind: 'text' | 'heading' | 'item';
  /** An item's number with its stop, if it has one. */
  number: string | undefined;
  /** How many levels an item is indented. */
  depth: number;
  /** `at` is where the space or the x between its brackets is. */
  box: { at: number; ticked: boolean } | undefined;
  spans: Span[];
  end: number;
}

const LINE_START = /^(?:(#{1,6} +)|([ \t]{0,24})(?:[-*+]|(\d{1,4}[.)])) +(\[[ xX]\](?: +|$))?)/;

/** A mark opens only at the start of a word, so that `2*3*4` and `snake_case_name` stay as they are. */
const EMPHASIS = String.raw`(?<![\p{L}\d*_\\])(\*{1,3}|_{1,3})(?![\s*_])(.{1,500}?)(?<![\s\\])\3(?![\p{L}\d*_])`;
const INLINE = new RegExp(`${LINK.source}|${EMPHASIS}`, 'gu');

function plainSpans(text: string, at: number): Span[] {
  const spans: Span[] = [];
  let end = 0;
  // The pattern is slow, and most texts have no dice in them.
  for (const match of /[dw][\d%]|\ddf/i.test(text) ? text.matchAll(DICE_IN_TEXT) : []) {
    const dice = diceOf(match);
    if (!dice) continue;
    spans.push({ kind: 'text', at: at + end, text: text.slice(end, match.index) });
    end = match.index + dice.length;
    const shown = text.slice(match.index, end).replace(/^\[+(?:\/\w+ )?|\]+$/g, '');
    spans.push({ kind: 'dice', at: at + match.index, text: shown, notation: dice.notation });
  }
  spans.push({ kind: 'text', at: at + end, text: text.slice(end) });
  return spans.filter((span) => span.kind !== 'text' || span.text !== '');
}

/** Whether double brackets hold dice, as a virtual tabletop's inline roll does, and so are no link. */
export function isInlineRoll(typed: string): boolean {
  const [first, second] = plainSpans(typed, 0);
  return first?.kind === 'dice' && !second;
}

export function spansOf(text: string, at = 0): Span[] {
  const spans: Span[][] = [];
  let end = 0;
  for (const match of /[[*_]/.test(text) ? text.matchAll(INLINE) : []) {
    const [all, target, words, marks = '', inner = ''] = match;
    if (target !== undefined && (target.trim() === '' || isInlineRoll(all))) continue;
    spans.push(plainSpans(text.slice(end, match.index), at + end));
    end = match.index + all.length;
    const start = at + match.index;
    if (target !== undefined) spans.push([{ kind: 'link', at: start, link: linkOf(target, words) }]);
    else {
      const inside = spansOf(inner, start + marks.length);
      const slanted: Span[] = marks.length === 2 ? inside : [{ kind: 'em', at: start, spans: inside }];
      spans.push(marks.length === 1 ? slanted : [{ kind: 'strong', at: start, spans: slanted }]);
    }
  }
  return [...spans.flat(), ...plainSpans(text.slice(end), at + end)];
}

export function linesOf(text: string, from = 0): Line[] {
  let next = from;
  return text.split('\n').map((line) => {
    const at = next;
    next += line.length + 1;
    const [start = '', heading, indent, number, box] = LINE_START.exec(line) ?? [];
    return {
      kind: heading ? 'heading' : start ? 'item' : 'text',
      number,
      depth: Math.min(4, (indent ?? '').replaceAll('\t', '  ').length >> 1),
      box: box ? { at: at + start.length - box.length + 1, ticked: box[1] !== ' ' } : undefined,
      spans: spansOf(line.slice(start.length), at + start.length),
      end: at + line.length,
    };
  });
}

export function withBoxTicked(text: string, at: number, ticked: boolean): string {
  return `${text.slice(0, at)}${ticked ? 'x' : ' '}${text.slice(at + 1)}`;
}

function wordsIn(spans: readonly Span[]): string {
  return spans
    .map((it) => ('spans' in it ? wordsIn(it.spans) : 'link' in it ? (it.link.words ?? it.link.target) : it.text))
    .join('');
}

/** The words alone, on one line. */
export function plainText(text: string): string {
  return linesOf(text)
    .map(({ spans }) => wordsIn(spans).trim())
    .filter(Boolean)
    .join(' ');
}

export function firstLine(text: string): string {
  return plainText(/\S.{0,299}/.exec(text)?.[0] ?? '');
}
