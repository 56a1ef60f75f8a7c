import * as v from 'valibot';
import { refuse } from '../../core/common/refusal';
import { newDraft, type TableDraft } from '../tables/drafts';
import type { FoundRow } from '../tables/numbering';
import { dieFor, dieIn } from '../tables/rolls';
import { withoutHtml } from '../text/entities';
import { checkRowCount, checkTableCount, doubtful, quoted, type Remark, skipped, Unreadable } from '../text/remarks';
import type { Contents, Reader } from './reader';

const words = v.nullish(v.union([v.string(), v.pipe(v.number(), v.transform(String))]), '');
const whole = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.nonEmpty(), v.transform(Number))]),
  v.integer(),
);
const tableSchema = v.object({ _id: words, name: words, formula: words, results: v.array(v.unknown()) });
const resultSchema = v.object({
  range: v.tuple([whole, whole]),
  text: words,
  name: words,
  description: words,
  documentCollection: words,
  collection: words,
  documentUuid: words,
  documentId: words,
  resultId: words,
});

type Result = v.InferOutput<typeof resultSchema>;

const MOST_JOINED = 100_000;

export const foundry: Reader = {
  name: 'Foundry tables',
  fit: ({ text }) => (isJson(withoutWrapping(text.slice(0, 2000))) ? 1 : 0),
  read: ({ text }) => readFoundry(withoutWrapping(text)),
};

/** JSON is often pasted with a code fence or a comment around it. */
function withoutWrapping(text: string): string {
  return text.replace(/^[ \t]{0,8}(?:```(?:json)?[ \t]*|\/\/.*)$/gim, '');
}

function isJson(text: string): boolean {
  return (
    /^\s*(?:\[\s*)?(?:\{\s*["}]|\[\s*["\d{\]])|^\s*\[\s*(?:["\]]|\d+\s*[,\]])/.test(text.slice(0, 1000)) &&
    !/^\s*\[\[\d*d/i.test(text.slice(0, 20))
  );
}

/** One RollTable, a list of them, or a compendium with one to a line. */
function readFoundry(text: string): Contents {
  const remarks: Remark[] = [];
  const values = parseJson(text).flat();
  checkTableCount(values.length);
  const tableLines = linesOf(text, /"results"\s*:/g);
  const rangeLines = linesOf(text, /"range"\s*:/g);
  const tables = values.map((value) => v.safeParse(tableSchema, value));
  const ids = new Set(
    tables.flatMap((table) => (table.success && /^\w+$/.test(table.output._id) ? table.output._id : [])),
  );
  const drafts = tables.flatMap((table, index) => {
    if (table.success) return draftOf(table.output, tableLines.next().value ?? 1, rangeLines, ids);
    remarks.push(skipped(1, `Entry ${index + 1} is not a RollTable.`));
    return [];
  });
  if (drafts.every(({ rows }) => rows.length === 0)) {
    throw new Unreadable(
      'This JSON is neither a Hexwatch backup nor a Foundry RollTable, which has “results”, each with a “range”.',
    );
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
  { _id: id, name, formula, results }: v.InferOutput<typeof tableSchema>,
  line: number,
  lines: Iterator<number, undefined>,
  ids: ReadonlySet<string>,
): TableDraft {
  checkRowCount(results.length, line);
  const remarks: Remark[] = [];
  const found = results.flatMap((value, index) => {
    const at = (v.is(v.object({ range: v.unknown() }), value) && lines.next().value) || line;
    const result = v.safeParse(resultSchema, value);
    if (result.success)
      return { line: at, low: result.output.range[0], high: result.output.range[1], text: textOf(result.output, ids) };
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
  const rows = withOverlapsJoined(found);
  return {
    ...newDraft(line, name),
    lastLine: found.at(-1)?.line ?? line,
    id: name.trim() && /^\w+$/.test(id) ? id : undefined,
    headers: ['', 'Result'],
    rows: rows.map(({ line, low, high, text }) => ({ line, cells: [`${low} to ${high}`, text], markup: false })),
    die,
    roles: ['roll', 'result'],
    remarks,
  };
}

/** Foundry gives every row that a roll matches, so where rows overlap, one row takes the text of them all. */
function withOverlapsJoined(rows: readonly FoundRow[]): readonly FoundRow[] {
  const edges = [...new Set(rows.flatMap(({ low, high }) => [low, high + 1]))].sort((a, b) => a - b);
  const places = new Map(edges.map((edge, at) => [edge, at]));
  const matched = edges.map((): FoundRow[] => []);
  let joined = 0;
  for (const row of rows) {
    for (let at = places.get(row.low) ?? 0; (edges[at] ?? row.high + 1) <= row.high; at++) {
      if (++joined > MOST_JOINED) refuse(`The table at line ${rows[0]?.line} has too many rows that overlap.`);
      matched[at]?.push(row);
    }
  }
  if (matched.every(({ length }) => length < 2)) return rows;
  const pieces = matched.flatMap(([first, ...others], at) => {
    const text = [first, ...others].map((row) => row?.text).join('\n');
    return first ? { line: first.line, low: edges[at] ?? 0, high: (edges[at + 1] ?? 0) - 1, text } : [];
  });
  return [...pieces, ...rows.filter(({ low, high }) => low > high)];
}

/** A link to the table with this id, if the file has it, and otherwise to the one with this name. */
function linkTo(name: string, id: string, ids: ReadonlySet<string>): string {
  return ids.has(id) ? `[[^${id}|${name.replace(/[[\]|]/g, ' ')}]]` : `[[${name}]]`;
}

/** The fields tell which version wrote it. A result that is another RollTable becomes a link to it. */
function textOf(result: Result, ids: ReadonlySet<string>): string {
  const { text, name, description, documentCollection, collection, documentUuid, documentId, resultId } = result;
  const [title = '', detail = ''] = [text || name, description].map((html) => withoutCommands(withoutHtml(html), ids));
  const id = documentId || resultId || lastPart(documentUuid);
  if (ids.has(id) || (title && /RollTable/.test(documentCollection + collection + documentUuid)))
    return linkTo(title, id, ids);
  return title && detail && !detail.startsWith(title) ? `${title}: ${detail}` : detail || title;
}

function lastPart(uuid: string): string {
  return uuid.slice(uuid.lastIndexOf('.') + 1);
}

/** Foundry's own links and inline rolls, in the forms that Hexwatch reads. */
function withoutCommands(text: string, ids: ReadonlySet<string>): string {
  return text
    .replace(/@(\w{1,20})\[([^[\]]{0,200})\]\{([^{}]{0,200})\}/g, (_, kind: string, target: string, label: string) =>
      ids.has(lastPart(target)) || (kind + target).includes('RollTable') ? linkTo(label, lastPart(target), ids) : label,
    )
    .replace(
      /\[\[\/(?:r|roll|gmr|gmroll|br|blindroll) ([^[\]#]{1,60})(?:#[^[\]]{0,100})?\]\](?:\{[^{}]{0,100}\})?/gi,
      (_, dice: string) => `[[/r ${dice.trim()}]]`,
    );
}
