import { folded, share } from '../text/words';
import { resultColumns, type TableDraft } from './drafts';
import { plainText } from './inline';

/** A whole table of the file, or one column of it. */
export interface Target {
  draft: TableDraft;
  column?: number | undefined;
}

type Finder = (cell: string, from: TableDraft, header: string) => Target | undefined;

const LONGEST_REFERENCE = 120;

/** Finds what a matrix's cell names: a table by its heading, a column by its header, or both, as in "B—Animal". */
export function subTableFinder(drafts: readonly TableDraft[]): Finder {
  const byName = new Map<string, Target[]>();
  const list = (name: string, target: Target): void => {
    const named = byName.get(name) ?? [];
    if (name && named.length < 20) byName.set(name, [...named, target]);
  };
  for (const draft of drafts.filter(({ guess }) => guess !== 'skip' && guess !== 'inverted')) {
    const heading = draft.heading.slice(0, LONGEST_REFERENCE);
    const columns = resultColumns(draft);
    // "Sub-table B: Hills" is known as B.
    const key =
      folded(heading.split(/[:(]|\s[-–—]\s/)[0] ?? '')
        .split(' ')
        .at(-1) ?? '';
    list(folded(heading), { draft });
    for (const column of columns) {
      const header = (draft.headers[column] ?? '').slice(0, LONGEST_REFERENCE);
      const names = new Set([folded(header), folded(header.split(/[,(]/)[0] ?? '')]);
      const target = { draft, column: columns.length > 1 ? column : undefined };
      for (const name of [...names].filter(Boolean)) {
        for (const prefix of new Set([key, folded(heading), ''])) list(`${prefix} ${name}`.trim(), target);
      }
    }
  }

  return (cell, from, header) => {
    if (cell.length > LONGEST_REFERENCE) return undefined;
    const found = byName.get(folded(plainText(cell)))?.filter(({ draft }) => draft !== from) ?? [];
    const [first] = found;
    if (found.length < 2) return first;
    // Of "Human, City" and "Human, Village", the City column means the first.
    const terrain = folded(header.slice(0, LONGEST_REFERENCE));
    const says = (text = ''): boolean => ` ${folded(text.slice(0, LONGEST_REFERENCE))} `.includes(` ${terrain} `);
    return (
      found.find(({ draft, column }) => column !== undefined && says(draft.headers[column])) ??
      found.find(({ draft }) => says(draft.heading)) ??
      (found.every(({ draft }) => draft === first?.draft) ? first : undefined)
    );
  };
}

/** A wide table whose cells mostly name others is a matrix, and each column that it names is a table too. */
export function markMatrices(drafts: readonly TableDraft[]): void {
  const find = subTableFinder(drafts);
  for (const draft of drafts.length > 1 ? drafts : []) {
    const columns = resultColumns(draft);
    if (columns.length < 2 || draft.guess === 'skip' || draft.guess === 'inverted') continue;
    const targets = draft.rows.flatMap(({ cells }) =>
      columns.map((at) => find(cells[at] ?? '', draft, draft.headers[at] ?? '')),
    );
    if (share(targets, Boolean) < (draft.guess === 'columns' ? 0.2 : 0.6)) continue;
    draft.guess = 'columns';
    for (const target of targets) if (target?.column !== undefined) target.draft.guess = 'columns';
  }
}
