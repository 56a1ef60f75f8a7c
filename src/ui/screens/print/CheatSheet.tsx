import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { saySpan } from '../../../core/dice/spans';
import type { Rules } from '../../../core/records/rules';
import type { Table } from '../../../core/records/table';
import { formatDuration, HOUR } from '../../../core/time/clock';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { isShort, RowText } from '../../shared/print/PaperTable';
import { useQuery } from '../../shared/session/ask';
import { view } from '../../shared/session/view';
import { type Procedure, proceduresOf } from './procedures';
import '../../shared/print/print.css';
import './cheat-sheet.css';

/** With more lines of steps, terrains and paces than this, the type is set smaller to keep to one page. */
const ROOMY_LINES = 54;
const MOST_LINES_IN_TWO_COLUMNS = 62;
const LINE_LETTERS = 55;

function Steps({ procedure: { title, ordered, steps } }: { procedure: Procedure }): JSX.Element {
  const List = ordered ? 'ol' : 'ul';
  return (
    <section>
      <h2>{title}</h2>
      <List>
        {steps.map(
          (step) =>
            step && (
              <li key={step}>{step.split('*').map((words, at) => (at % 2 ? <b key={at}>{words}</b> : words))}</li>
            ),
        )}
      </List>
    </section>
  );
}

function Chart({ title, heads, rows }: { title: string; heads: string[]; rows: (string | number)[][] }): JSX.Element {
  return (
    <section class="cheat-chart">
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Terrains({ rules }: { rules: Rules }): JSX.Element {
  const uses = numbersInUse(rules);
  const shown = [true, true, uses.n, uses.checks, uses.lost, true];
  const inUse = (_: unknown, column: number): boolean | undefined => shown[column];
  return (
    <Chart
      title="Terrains"
      heads={['Terrain', 'MP', 'N', 'Checks', 'Lost', 'Wildness'].filter(inUse)}
      rows={rules.terrains.map(({ name, mp, n, checks, lost, wildness }) =>
        [name, mp, n, checks ? 'yes' : 'no', lost > 1 ? `1–${lost}` : lost || '–', capitalised(wildness)].filter(inUse),
      )}
    />
  );
}

function Special({ table }: { table: Table }): JSX.Element {
  const rows = table.rows.map((row) => `${saySpan(row)}\u00a0${row.text}`).join(', ');
  return (
    <li>
      <b>{table.name}</b>, {table.die}
      {isShort(table) && <RowText text={`: ${rows}`} />}.
    </li>
  );
}

export function CheatSheet(): JSX.Element {
  const rules = view.rules.value;
  const specials = useQuery('specials', undefined) ?? [];
  const preset = useQuery('procedure', undefined)?.preset;
  const credit = preset && rules.procedureName !== 'Hexwatch' ? preset.credit : '';
  const procedures = proceduresOf(rules);
  const letters = procedures.flatMap(({ steps }) => steps.filter(Boolean)).join('').length + credit.length;
  const lines = letters / LINE_LETTERS + rules.terrains.length + rules.paces.length;
  return (
    <div class="cheat-sheet" data-full={lines > ROOMY_LINES} data-crowded={lines > MOST_LINES_IN_TWO_COLUMNS}>
      <small class="cheat-title">
        {view.campaign.value.name} · {rules.procedureName} · hexes of {rules.hexAcross} {rules.hexUnit}
      </small>
      {procedures.map((procedure) => (
        <Steps key={procedure.title} procedure={procedure} />
      ))}
      <Terrains rules={rules} />
      <Chart
        title="Pace"
        heads={['Pace', 'MP a day', 'One MP takes']}
        rows={rules.paces.map(({ name, mp }) => [
          name,
          mp,
          formatDuration(Math.round((rules.travelHours * HOUR) / mp)),
        ])}
      />
      <section>
        <h2>Specials</h2>
        <ul>
          {specials.map((table, index) => (
            <Special key={index} table={table} />
          ))}
        </ul>
      </section>
      <small class="cheat-title">
        After The Retired Adventurer’s searching rules and the Westmarch procedures. {credit}
      </small>
    </div>
  );
}
