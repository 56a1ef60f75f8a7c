import type { JSX } from 'preact';
import { capitalised, counted, listed } from '../../../../core/common/words';
import { searchChecksOf } from '../../../../core/records/procedure';
import type { Crossing, EncounterOdds as Odds } from '../../../../worker/queries/odds';
import { Section } from '../../../kit/Page';
import { gathered, percent } from '../../../shared/odds/wording';
import { labelText } from '../../../shared/session/labels';
import { view } from '../../../shared/session/view';
import { Chance, Chances } from './Chances';

const CHECKS = { watch: 'one check', hourly: 'hourly checks', none: 'no checks' };

/** Blank neighbours with the same odds, which depend on the terrain that they turn out to have. */
function IntoBlank({ crossings }: { crossings: Crossing[] }): JSX.Element {
  const alike = gathered(crossings[0]?.chances ?? [], ({ chance }) => chance).sort(([a], [b]) => a - b);
  const which = crossings.length === 6 ? 'any neighbour' : listed(crossings.map(({ label }) => labelText(label)));
  return (
    <div>
      <h3>{`Crossing into ${which}, still blank`}</h3>
      <Chances>
        {alike.map(([chance, terrains]) => (
          <Chance key={chance} of={terrains.map(({ terrain }) => terrain).join(', ')} chance={chance} />
        ))}
      </Chances>
    </div>
  );
}

export function EncounterOdds({ odds }: { odds: Odds }): JSX.Element {
  const { watchHours } = view.rules.value;
  const searchChecks = searchChecksOf(view.rules.value);
  const { waiting } = view.party.value;
  const known = odds.crossings.filter(({ blank }) => !blank);
  const blanks = gathered(
    odds.crossings.filter(({ blank }) => blank),
    ({ chances }) => JSON.stringify(chances),
  );
  return (
    <Section title="Will they meet something?">
      <Chances>
        <Chance of="Exploring for an hour" chance={odds.hour} />
        <Chance of="Exploring for a watch" hint={`${watchHours} h`} chance={odds.watch} />
        <Chance of="Searching" hint={searchChecks && CHECKS[searchChecks]} chance={odds.search} />
        {odds.activities.map(({ name, chance }) => (
          <Chance key={name} of={name} chance={chance} />
        ))}
        <Chance of="Resting until dawn" chance={odds.night} />
      </Chances>
      {waiting.length > 0 && (
        <small>{`That is besides ${counted(waiting.length, 'encounter')} already waiting.`}</small>
      )}
      {known.length > 0 && (
        <div>
          <h3>Crossing into a neighbour</h3>
          <Chances>
            {known.flatMap(({ label, direction, chances }) =>
              chances.map(({ terrain, chance }) => (
                <Chance
                  key={label}
                  of={capitalised(direction)}
                  hint={`${labelText(label)}, ${terrain}`}
                  chance={chance}
                />
              )),
            )}
          </Chances>
        </div>
      )}
      {blanks.map(([key, crossings]) => (
        <IntoBlank key={key} crossings={crossings} />
      ))}
      {odds.lost > 0 && (
        <small>{`Getting lost, off the road: ${percent(odds.lost)}. They then face the odds of the hex they stray into.`}</small>
      )}
    </Section>
  );
}
