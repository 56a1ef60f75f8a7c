import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { Choices } from '../../kit/Choices';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { PaperTable } from '../../shared/print/PaperTable';
import { PaperWorksheet } from '../../shared/print/PaperWorksheet';
import { useQuery } from '../../shared/session/ask';
import { PrintPage } from './PrintPage';

export function Booklet(): JSX.Element {
  const [choice, setChoice] = useState({ everyHex: false, part: 0 });
  const [withTables, setWithTables] = useState(false);
  const booklet = useQuery('booklet', choice);
  const { hexes = 0, parts = [], worksheets = [], tables = [] } = booklet ?? {};
  const count = hexes > 0 ? `${counted(hexes, 'hex', 'hexes')}, each on a new page.` : 'There are no such hexes yet.';
  return (
    <PrintPage title="Booklet" ready={worksheets.length > 0}>
      <div class="panel stack screen-only">
        <Choices
          label="Hexes to print"
          hint={booklet && count}
          value={choice.everyHex}
          options={[
            { value: false, label: 'With something in them' },
            { value: true, label: 'All' },
          ]}
          onChange={(everyHex) => setChoice({ everyHex, part: 0 })}
        />
        {parts.length > 1 && (
          <Select
            label="Part"
            hint="That is too many to print at once, so they come in parts."
            value={choice.part}
            options={parts.map(({ first, last }, value) => ({ value, label: `${value + 1}: ${first} to ${last}` }))}
            onChange={(part) => setChoice({ ...choice, part })}
          />
        )}
        <Switch
          label="Tables at the back"
          hint="The creatures and factions that these hexes roll."
          checked={withTables}
          onChange={setWithTables}
        />
      </div>
      {worksheets.map((worksheet) => (
        <PaperWorksheet key={worksheet.hex.label} worksheet={worksheet} />
      ))}
      {withTables && tables.length > 0 && (
        <article class="paper paper-appendix">
          <header>
            <h2>Tables</h2>
          </header>
          <div>
            {tables.map((table) => (
              <PaperTable key={table.name} table={table} />
            ))}
          </div>
        </article>
      )}
    </PrintPage>
  );
}
