import { share } from '../text/words';
import type { Line } from './lines';
import { dieNamedIn, isUsualDie } from './rolls';

// Lines with no number, bullet or cells: a title, a plain list of results, or prose.

const LONGEST_TITLE = 80;

/** "d6 Result", as copied from a book. */
export function isHeaderLine({ text }: Line): boolean {
  return text.length < 30 && /^\W{0,2}(?:roll )?\d?d[\d%]+\W{0,2}(?: +(?:result|roll|outcome|effect)s?)?$/i.test(text);
}

/** The header of a column of things to meet or find. */
export function namesResults(header: string): boolean {
  return /^(?:(?:random|wandering) )?(?:result|encounter|creature|monster|event|rumou?r|outcome)s?$/i.test(header);
}

function couldBeTitle({ text }: Line): boolean {
  return text.length <= LONGEST_TITLE && !/[.!?>]$|^```|^sep=/.test(text);
}

/** The title of the table that follows these lines. Under a heading, a line that only introduces it is not one. */
export function titleIn(lines: readonly Line[], underHeading: boolean): { title?: Line; rest: Line[] } {
  const rest = [...lines];
  if (rest.slice(-1).some(isHeaderLine)) rest.pop();
  const last = rest.at(-1);
  const endsList = rest.length > 3 && rest.slice(-3).every(({ afterBlank }) => !afterBlank);
  if (!last || !couldBeTitle(last) || endsList) return { rest };
  const introduces = last.text.endsWith(':') && (underHeading || last.text.length > 50);
  if (introduces || (underHeading && dieNamedIn(last.text.slice(0, 12)))) return { rest };
  // "d6 Encounter" under a title is the table's header.
  const above = rest.at(-2);
  if (above && couldBeTitle(above) && /^\d?d\d+ /i.test(last.text)) return { title: above, rest: rest.slice(0, -2) };
  return { title: last, rest: rest.slice(0, -1) };
}

interface PlainList {
  title: Line | undefined;
  entries: Line[];
}

/** The plain lists that these lines make, or none if they read as prose. */
export function listsIn(lines: readonly Line[], amongTables: boolean, underHeading: boolean): PlainList[] {
  if (lines.length < (amongTables && !underHeading ? 4 : 2) || isProse(lines, amongTables)) return [];
  const lists: PlainList[] = [];
  lines.forEach((line, index) => {
    const [list, next, third] = [lists.at(-1), lines[index + 1], lines[index + 2]];
    const apart = index === 0 || line.afterBlank;
    const standsAlone = next?.afterBlank && third && !third.afterBlank && (list ? list.title : !underHeading);
    const declared =
      /:$|\(\d?d\d+\)$/i.test(line.text.slice(-12)) ||
      /^d\d+ /i.test(line.text) ||
      isHeaderLine(line) ||
      (index === 0 && namesResults(line.text));
    if (apart && next && couldBeTitle(line) && (standsAlone || declared) && list?.entries.length !== 0) {
      lists.push({ title: line, entries: [] });
    } else if (list) list.entries.push(line);
    else lists.push({ title: undefined, entries: [line] });
  });
  // With no title to vouch for them, a few sentences are a note.
  const few =
    lines.length < 3 ||
    (lines.length < 10 && !isUsualDie(lines.length) && share(lines, ({ text }) => /[.!?]$/.test(text)) >= 0.5);
  return few && !underHeading && !lists[0]?.title ? [] : lists;
}

function isProse(lines: readonly Line[], amongTables: boolean): boolean {
  const length = lines.reduce((sum, { text }) => sum + text.length, 0) / lines.length;
  const spaced = share(lines.slice(1), ({ afterBlank }) => afterBlank) > 0.7;
  const wrapped = share(
    lines,
    ({ text }, at) =>
      text.length > 50 && /[\p{L},]$/u.test(text.slice(-1)) && /^\p{Ll}/u.test(lines[at + 1]?.text ?? ''),
  );
  const code = share(lines, ({ text }) =>
    /^[<%]|[;=>]$|^[{}]$|\) \{$/.test(text.length > 40 ? text.slice(0, 20) + text.slice(-20) : text),
  );
  return length > 300 || wrapped > 0.3 || code > 0.5 || (spaced && (amongTables || length > 80));
}
