import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { Curve, Dials } from '../../../core/odds/difficulty';
import { Choices } from '../../kit/Choices';
import { Page, Section } from '../../kit/Page';
import { Select } from '../../kit/Select';
import { NumberField } from '../../shared/forms/NumberField';
import { DICE, GRIDS, WATCHES } from '../../shared/odds/dials';
import { Movement } from '../../shared/odds/Movement';
import { percent, rolledScore } from '../../shared/odds/wording';
import { useQuery } from '../../shared/session/ask';
import { act, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { FindingChart, foundAfter } from './FindingChart';
import './difficulty.css';

function dialsOf({ grid, watchHours, concealmentDie, concealmentBonus }: Dials): Dials {
  return { grid, watchHours, concealmentDie, concealmentBonus };
}

function summary(dials: Dials): string {
  return `${dials.grid} subsections, ${dials.watchHours} h, CS ${rolledScore(dials)}`;
}

function setting(fields: Partial<Dials>): Request {
  return { type: 'editRules', fields };
}

function Figures({ days, curves }: { days: number; curves: { name: string; curve: Curve }[] }): JSX.Element {
  const row = (title: string, cell: (curve: Curve) => string | number): JSX.Element => (
    <tr key={title}>
      <th scope="row">{title}</th>
      {curves.map(({ name, curve }) => (
        <td key={name}>{cell(curve)}</td>
      ))}
    </tr>
  );
  return (
    <table class="finding-figures">
      <thead>
        <tr>
          <th scope="col">Found</th>
          {curves.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set([0, 1, days / 4, days / 2, days * 0.75, days])].map((day) =>
          row(day ? `After ${counted(day, 'day')}` : 'On entry', (curve) => percent(foundAfter(curve, day))),
        )}
        {row('Watches a day', ({ watchesADay }) => watchesADay)}
      </tbody>
    </table>
  );
}

export function DifficultyScreen(): JSX.Element {
  const dials = dialsOf(view.rules.value);
  // The dials save as they turn, so the comparison is with the rules as they stood when the screen opened.
  const before = useMemo(() => dials, [view.id.value]);
  const turned = summary(dials) !== summary(before);
  const [moving, setMoving] = useState(false);
  const chart = useQuery('difficulty', { before, moving });
  return (
    <Page title="Difficulty" parent={['rules']}>
      <figure class="panel finding">
        <figcaption>{`The chance that ${counted(view.party.value.pcs, 'PC')} will have found it`}</figcaption>
        {chart ? <FindingChart {...chart} before={turned ? chart.before : undefined} /> : <div class="finding-chart" />}
        <ul>
          <li>{`Now: ${summary(dials)}`}</li>
          <li class={turned ? 'before' : 'unturned'}>
            {turned ? `Before: ${summary(before)}` : 'The dials change your house rules.'}
          </li>
        </ul>
      </figure>
      <Choices label="Grid" options={GRIDS} value={dials.grid} onChange={(grid) => act(setting({ grid }))} />
      <Choices
        label="A watch"
        options={WATCHES}
        value={dials.watchHours}
        onChange={(watchHours) => act(setting({ watchHours }))}
      />
      <div class="columns">
        <Select
          label="Concealment die"
          options={DICE}
          value={dials.concealmentDie}
          onChange={(concealmentDie) => act(setting({ concealmentDie }))}
        />
        <NumberField
          label="Added to it"
          steps
          value={dials.concealmentBonus}
          command={(concealmentBonus) => setting({ concealmentBonus })}
        />
      </div>
      <button type="button" disabled={!turned} onClick={() => act(setting(before))}>
        Put the dials back
      </button>
      <Section title="In figures">
        <Movement moving={moving} onChange={setMoving} />
        {chart && (
          <Figures
            days={chart.days}
            curves={[{ name: 'Now', curve: chart.now }, ...(turned ? [{ name: 'Before', curve: chart.before }] : [])]}
          />
        )}
        <small>
          The party enters a prepared hex, stays together, takes the subsections in turn and rests each night.
        </small>
      </Section>
    </Page>
  );
}
