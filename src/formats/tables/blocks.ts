import { quoted, type Remark, skipped } from '../text/remarks';
import { isGroupHeader } from './columns';
import { plainText } from './inline';
import type { Line } from './lines';
import { isHeaderLine, listsIn, titleIn } from './loose-lines';
import { dieIn, dieNamedIn, rollIn } from './rolls';
import { isWeightHeader } from './weights';

/** Lines that belong together as one table or list. */
export interface Block {
  form: 'row' | 'numbered' | 'bullet' | 'text';
  lines: Line[];
  /** The nearest heading or title. */
  heading: string;
  /** The line just above, which may name the die. */
  lead: string;
  /** Obsidian's `^block-id`. */
  id?: string;
  /** From the lines that our own export writes under a heading. */
  night?: string | undefined;
  place?: string | undefined;
  editsBuiltIn?: boolean;
}

const SETTING = /^(Night table|Kind of place|Built-in table): (.+)$/i;

/** Blank lines, notes and sub-headings end no table whose numbers go on after them. */
export function findBlocks(lines: readonly Line[]): { blocks: Block[]; remarks: Remark[]; paragraphs: number } {
  const blocks: Block[] = [];
  const remarks: Remark[] = [];
  const structured = lines.some(({ kind }) => kind !== 'text' && kind !== 'heading');
  let open: Block | undefined;
  let lastNumbered: Line | undefined;
  let loose: Line[] = [];
  let heading = '';
  /** A heading has come since the last table. */
  let fresh = false;
  let settings = new Map<string, string>();
  let paragraphs = 0;

  function skip(passed: readonly Line[]): void {
    const said = passed.filter((line) => wordsOf(line));
    const [first] = said;
    paragraphs += said.filter(({ text }) => text.length > 80).length;
    if (first)
      remarks.push(skipped(first.line, `${quoted(wordsOf(first))} is text outside any table.`, said.at(-1)?.line));
  }

  function settleLoose(): void {
    const lists = listsIn(loose, structured, fresh);
    if (lists.length === 0) skip(loose);
    for (const { title, entries } of lists) {
      const name = title && !isHeaderLine(title) ? wordsOf(title).replace(/:$/, '') : heading;
      blocks.push({ form: 'text', lines: entries, heading: name, lead: title?.text ?? '' });
      [open, fresh] = [undefined, false];
    }
    loose = [];
  }

  function begin(form: Block['form']): Block {
    const lead = loose.at(-1)?.text ?? '';
    const { title, rest } = titleIn(loose, fresh);
    loose = rest;
    settleLoose();
    const [night, place] = [settings.get('night table'), settings.get('kind of place')];
    const name = title ? wordsOf(title).replace(/:$/, '') : heading;
    const block = { form, lines: [], heading: name, lead, night, place, editsBuiltIn: settings.has('built-in table') };
    [fresh, lastNumbered, settings] = [false, undefined, new Map()];
    blocks.push(block);
    return block;
  }

  /** "3 wolves" is a result, and "3 Wolves" between 2 and 4 is a row. */
  function isNumbered({ roll }: Line, next: Line | undefined, third: Line | undefined): boolean {
    if (!roll) return false;
    const before = open?.form === 'numbered' ? lastNumbered?.roll : undefined;
    if (before && (loose.length === 0 ? roll.low > before.low || roll.low === 0 : roll.low === before.high + 1))
      return true;
    if (!next?.roll || (open?.form === 'bullet' && loose.length === 0 && !fresh)) return false;
    const announced = dieNamedIn(loose.at(-1)?.text.slice(0, 8) ?? '') !== undefined;
    if (loose.length > 2 && !announced && !loose.at(-1)?.afterBlank && roll.low !== 1) return false;
    return (
      next.roll.low > roll.high &&
      (announced || [1, 11, 111].includes(roll.low) || (roll.low <= 3 && third?.roll?.low === next.roll.high + 1))
    );
  }

  /** Whether a line is another row of the open table, and not the header or first row of the next. */
  function continues(block: Block, form: Block['form'], line: Line, next: Line | undefined): boolean {
    if (block.form !== form || line.ruled) return false;
    const [before, roll] = [lastNumbered?.roll, line.roll];
    const apart = fresh || loose.length > 0;
    if (form === 'bullet') return !apart;
    if (form === 'row' && !apart && numbersRestart(block) && line.cells.some((cell) => rollIn(cell))) return true;
    // The upper line of a two-line header.
    if (before && !line.cells.some(rollIn) && next?.kind === 'row' && dieIn(next.cells[0] ?? '')) return false;
    if (before && roll) {
      if (roll.low > before.high || (roll.low === 0 && !apart)) return !fresh || roll.low === before.high + 1;
      return !apart && !(line.afterBlank && roll.low <= 1 && before.low > 1);
    }
    if (form === 'numbered' || fresh) return !apart;
    const header = !line.cells.some(rollIn) && next?.kind === 'row' && next.cells.some(rollIn);
    if (!header) return true;
    if (before) return (next.roll?.low ?? Number.POSITIVE_INFINITY) > before.low;
    const body =
      block.lines.at(-1)?.cells.some(rollIn) && line.cells.every((cell, at) => at === 0 || /\p{L}/u.test(cell));
    return !(body && (apart || line.afterBlank || line.cells.some(dieIn)));
  }

  /** Whether a line is more of the last item: wrapped, or a list nested in it. */
  function wrapsOn(last: Line, previous: Line | undefined, line: Line, next: Line | undefined): boolean {
    if (open?.form === 'row' || loose.length > 0 || fresh || line.kind === 'row') return false;
    const counts = line.roll && line.roll.low > (lastNumbered?.roll?.low ?? Number.POSITIVE_INFINITY);
    const inSublist = previous !== last && previous?.indent === line.indent;
    if (line.indent >= last.indent + 2 && (!counts || inSublist)) return true;
    const between = next?.roll && next.roll.low === (last.roll?.high ?? Number.NaN) + 1;
    return line.kind === 'text' && !line.afterBlank && !counts && Boolean(between || /^\p{Ll}{2}/u.test(line.text));
  }

  lines.forEach((line, index) => {
    const next = lines[index + 1];
    const last = open?.lines.at(-1);
    const [, setting, value = ''] = (line.kind === 'text' && SETTING.exec(line.text)) || [];
    if (line.kind === 'heading') {
      settleLoose();
      [heading, fresh] = [wordsOf(line), true];
    } else if (line.kind === 'id') {
      settleLoose();
      const block = blocks.at(-1);
      if (block) block.id = line.text;
      open = undefined;
    } else if (setting) settings.set(setting.toLowerCase(), plainText(value));
    else if (last && wrapsOn(last, lines[index - 1], line, next)) {
      const more = `${line.kind === 'text' ? ' ' : '<br>'}${line.text}`;
      last.text += more;
      if (last.cells[1] !== undefined) last.cells[1] += more;
    } else {
      const form = line.kind !== 'row' && isNumbered(line, next, lines[index + 2]) ? 'numbered' : line.kind;
      if (form === 'text') loose.push(line);
      else {
        if (open && continues(open, form, line, next)) skip(loose);
        else open = begin(form);
        [loose, fresh] = [[], false];
        if (line.roll) lastNumbered = line;
        open.lines.push(line);
      }
    }
  });
  settleLoose();
  return { blocks, remarks, paragraphs };
}

/** Weights come in any order, and rolls start again for each terrain of a Terrain column. */
function numbersRestart({ lines }: Block): boolean {
  return lines
    .slice(0, 2)
    .some(({ cells }) => cells.slice(0, 20).some((cell) => isWeightHeader(cell) || isGroupHeader(cell)));
}

function wordsOf({ text, markup }: Line): string {
  return markup ? plainText(text) : text;
}
