import { someOf } from '../../core/common/words';
import { tableId } from '../../core/tables/tables';
import { newDraft, type TableDraft } from '../tables/drafts';
import { dieIn } from '../tables/rolls';
import { withoutHtml } from '../text/entities';
import { checkRowCount, checkTableCount, doubtful, quoted, type Remark, skipped } from '../text/remarks';
import { share } from '../text/words';
import type { Reader } from './reader';

const NAME = /^;\s*([^;\s][^;]*)$/;
const ROW = /^(\d+)\s*,/;
const COMMAND = /\[([^[\]]*)\]/g;

/** Hex Describe's tables: a `;name`, then lines of `weight,text`. */
export const hexDescribe: Reader = {
  name: 'Hex Describe tables',
  fit({ lines }) {
    const said = lines
      .slice(0, 2000)
      .map((line) => line.trim())
      .filter((line) => line && !line.startsWith('#'));
    const named = said.some((line, at) => NAME.test(line) && ROW.test(said[at + 1] ?? ''));
    return named ? 0.6 + 0.4 * share(said, (line) => NAME.test(line) || ROW.test(line)) : 0;
  },
  read({ lines }) {
    const drafts = new Map<string, TableDraft>();
    const remarks: Remark[] = [];
    let open: TableDraft | undefined;
    for (const [index, raw] of lines.entries()) {
      const [text, line] = [raw.trim(), index + 1];
      const [, name] = NAME.exec(text) ?? [];
      const [start, weight = ''] = ROW.exec(text) ?? [];
      if (name) {
        // A name that comes again adds to its table.
        open = drafts.get(tableId(name)) ?? {
          ...newDraft(line, name),
          headers: ['Weight', 'Result'],
          roles: ['weight', 'result'],
        };
        checkTableCount(drafts.set(tableId(name), open).size);
      } else if (open && start) {
        checkRowCount(
          open.rows.push({ line, cells: [weight, text.slice(start.length).trim()], markup: false }),
          open.line,
        );
        open.lastLine = line;
      } else if (text && !text.startsWith('#')) {
        remarks.push(skipped(line, `${quoted(text)} is neither a “;name” nor a weight and its text.`));
      }
    }

    for (const row of [...drafts.values()].flatMap(({ rows }) => rows)) {
      const unknown: string[] = [];
      row.cells[1] = withoutHtml(row.cells[1] ?? '').replace(COMMAND, (all, command: string) => {
        const called = drafts.get(tableId(command));
        if (called) return `{${called.heading.replaceAll('{', '(').replaceAll('}', ')')}}`;
        if (!command.includes('|') && !dieIn(command)) unknown.push(quoted(all));
        return all;
      });
      if (unknown.length > 0)
        remarks.push(doubtful(row.line, `No table of the file answers ${someOf(unknown, 3)}, so that stays as words.`));
    }
    return { drafts: [...drafts.values()], remarks };
  },
};
