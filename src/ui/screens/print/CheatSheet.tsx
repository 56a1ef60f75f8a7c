import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { saySpan } from '../../../core/dice/spans';
import type { Rules } from '../../../core/records/rules';
import type { Table } from '../../../core/records/table';
import { formatDuration, HOUR } from '../../../core/time/clock';
import { isShort, RowText } from '../../shared/print/PaperTable';
import { useQuery } from '../../shared/session/ask';
import { view } from '../../shared/session/view';
import { type Procedure, proceduresOf } from './procedures';
import '../../shared/print/print.css';
import './cheat-sheet.css';

/** With more terrains than this, the type is set smaller to keep to one page. */
const ROOMY_TERRAINS = 14;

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
  const { terrains } = rules;
  const gettingLost = rules.lost !== 'never';
  return (
    <Chart
      title="Terrains"
      heads={['Terrain', 'MP', 'N', 'Checks', ...(gettingLost ? ['Lost'] : []), 'Wildness']}
      rows={terrains.map(({ name, mp, n, checks, lost, wildness }) => [
        name,
        mp,
        n,
        checks ? 'yes' : 'no',
        ...(gettingLost ? [lost > 1 ? `1–${lost}` : lost || '–'] : []),
        capitalised(wildness),
      ])}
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
  return (
    <div class="cheat-sheet" data-crowded={rules.terrains.length > ROOMY_TERRAINS}>
      <small class="cheat-title">
        {view.campaign.value.name} · hexes of {rules.hexAcross} {rules.hexUnit}
      </small>
      {proceduresOf(rules).map((procedure) => (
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
      <small class="cheat-title">After The Retired Adventurer’s searching rules and the Westmarch procedures.</small>
    </div>
  );
}
