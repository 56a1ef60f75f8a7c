import './booklet.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { Choices } from '../../kit/Choices';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { RichText } from '../../shared/notebook/RichText';
import { PaperTable } from '../../shared/print/PaperTable';
import { PaperWorksheet } from '../../shared/print/PaperWorksheet';
import { useQuery } from '../../shared/session/ask';
import { labelText } from '../../shared/session/labels';
import { PrintPage } from './PrintPage';

export function Booklet(): JSX.Element {
  const [choice, setChoice] = useState({ everyHex: false, part: 0 });
  const [withTables, setWithTables] = useState(false);
  const [withPages, setWithPages] = useState(true);
  const pages = useQuery('allPages', undefined) ?? [];
  const showsPages = withPages && pages.length > 0 && choice.part === 0;
  const booklet = useQuery('booklet', choice);
  const { hexes = 0, parts = [], worksheets = [], tables = [] } = booklet ?? {};
  const count = hexes > 0 ? `${counted(hexes, 'hex', 'hexes')}, each on a new page.` : 'There are no such hexes yet.';
  return (
    <PrintPage title="Booklet" ready={worksheets.length > 0 || showsPages}>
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
            options={parts.map(({ first, last }, value) => ({
              value,
              label: `${value + 1}: ${labelText(first)} to ${labelText(last)}`,
            }))}
            onChange={(part) => setChoice({ ...choice, part })}
          />
        )}
        {pages.length > 0 && (
          <Switch
            label="Notebook at the front"
            hint={`${counted(pages.length, 'page')}, private ones too.`}
            checked={withPages}
            onChange={setWithPages}
          />
        )}
        <Switch
          label="Tables at the back"
          hint="The creatures and factions that these hexes roll."
          checked={withTables}
          onChange={setWithTables}
        />
      </div>
      {showsPages && (
        <article class="paper paper-appendix paper-notebook">
          <header>
            <h2>Notebook</h2>
          </header>
          <div>
            {pages.map(({ id, title, text }) => (
              <section key={id}>
                <h3>{title}</h3>
                <RichText text={text} dice={false} marksSecret />
              </section>
            ))}
          </div>
        </article>
      )}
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
