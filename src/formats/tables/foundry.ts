import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import { decodeEntities } from '../text/entities';
import { checkRowCount, checkTableCount, doubtful, quoted, type Remark, skipped } from '../text/remarks';
import type { TableDraft } from './drafts';
import { dieFor, dieIn } from './rolls';

const words = v.nullish(v.union([v.string(), v.pipe(v.number(), v.transform(String))]), '');
const whole = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.nonEmpty(), v.transform(Number))]),
  v.integer(),
);
const tableSchema = v.object({ name: words, formula: words, results: v.array(v.unknown()) });
const resultSchema = v.object({
  range: v.tuple([whole, whole]),
  text: words,
  name: words,
  description: words,
  documentCollection: words,
  collection: words,
  documentUuid: words,
});

type Result = v.InferOutput<typeof resultSchema>;

export function isJson(text: string): boolean {
  return (
    /^\s*(?:\[\s*)?(?:\{\s*["}]|\[\s*["\d{\]])|^\s*\[\s*(?:["\]]|\d+\s*[,\]])/.test(text.slice(0, 1000)) &&
    !/^\s*\[\[\d*d/i.test(text.slice(0, 20))
  );
}

/** One RollTable, a list of them, or a compendium with one to a line. */
export function readFoundry(text: string): { drafts: TableDraft[]; remarks: Remark[] } {
  const remarks: Remark[] = [];
  const values = parseJson(text).flat();
  checkTableCount(values.length);
  const tableLines = linesOf(text, /"results"\s*:/g);
  const rangeLines = linesOf(text, /"range"\s*:/g);
  const drafts = values.flatMap((value, index) => {
    const table = v.safeParse(tableSchema, value);
    if (table.success) return draftOf(table.output, tableLines.next().value ?? 1, rangeLines);
    remarks.push(skipped(1, `Entry ${index + 1} is not a RollTable.`));
    return [];
  });
  if (drafts.every(({ rows }) => rows.length === 0)) {
    refuse('This JSON is neither a Hexwatch backup nor a Foundry RollTable, which has “results”, each with a “range”.');
  }
  return { drafts, remarks };
}

function parseJson(text: string): unknown[] {
  const lines = text.split('\n').filter((line) => line.trim());
  const oneToALine = lines.every((line) => line.trimStart().startsWith('{') && line.trimEnd().endsWith('}'));
  try {
    return oneToALine ? lines.map((line) => JSON.parse(line)) : [JSON.parse(text)];
  } catch (error) {
    return refuse(`This JSON is damaged or cut short: ${error instanceof Error ? error.message : error}`);
  }
}

function* linesOf(text: string, key: RegExp): Generator<number, undefined> {
  let [line, at] = [1, text.indexOf('\n')];
  for (const { index } of text.matchAll(key)) {
    for (; at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
    yield line;
  }
}

function draftOf(
  { name, formula, results }: v.InferOutput<typeof tableSchema>,
  line: number,
  lines: Iterator<number, undefined>,
): TableDraft {
  checkRowCount(results.length, line);
  const remarks: Remark[] = [];
  const found = results.flatMap((value, index) => {
    const at = (v.is(v.object({ range: v.unknown() }), value) && lines.next().value) || line;
    const result = v.safeParse(resultSchema, value);
    if (result.success)
      return { line: at, low: result.output.range[0], high: result.output.range[1], text: textOf(result.output) };
    remarks.push(skipped(at, `Result ${index + 1} of ${quoted(name)} has no range of two whole numbers.`));
    return [];
  });

  const [stated, needed] = [dieIn(formula), dieFor(found)];
  // A formula is often left as it was when rows are added or removed.
  const die =
    !stated || (/^d\d+$/.test(stated) && /^d\d+$/.test(needed) && found.every(({ low, high }) => low === high))
      ? needed
      : stated;
  if (die !== stated && formula.trim()) {
    remarks.push(
      doubtful(
        line,
        `The formula ${quoted(formula)} does not fit the rows of ${quoted(name)}, so it is rolled on ${die}.`,
      ),
    );
  }
  return {
    line,
    lastLine: found.at(-1)?.line ?? line,
    heading: name,
    headers: ['', 'Result'],
    rows: found.map(({ line, low, high, text }) => ({ line, cells: [`${low} to ${high}`, text], markup: false })),
    die,
    rollColumn: 0,
    rangeColumns: [],
    guess: 'one',
    remarks,
  };
}

/** The fields tell which version wrote it. A result that is another RollTable becomes a link to it. */
function textOf({ text, name, description, documentCollection, collection, documentUuid }: Result): string {
  const [title = '', detail = ''] = [text || name, description].map(withoutHtml);
  if (title && /RollTable/.test(documentCollection + collection + documentUuid)) return `[[${title}]]`;
  return title && detail && !detail.startsWith(title) ? `${title}: ${detail}` : detail || title;
}

function withoutHtml(html: string): string {
  const text = html
    .replace(/<(script|style)\b[^<]*<\/\1>/gi, '')
    .replace(/<br\s?\/?>|<\/(?:p|div|li|tr|h\d)>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/@(\w{1,20}\[[^[\]]{0,200}\])\{([^{}]{0,200})\}/g, (_, target: string, label: string) =>
      target.includes('RollTable') ? `[[${label}]]` : label,
    )
    .replace(
      /\[\[\/(?:r|roll|gmr|gmroll|br|blindroll) ([^[\]#]{1,60})(?:#[^[\]]{0,100})?\]\](?:\{[^{}]{0,100}\})?/gi,
      (_, dice: string) => `[[/r ${dice.trim()}]]`,
    );
  const lines = decodeEntities(text).split('\n');
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}
