import type { JSX } from 'preact';
import { counted } from '../../../../core/common/words';
import { outlineOf, subsectionsOf } from '../../../../core/geometry/subsections';
import type { Hex } from '../../../../core/records/hex';
import type { Rules } from '../../../../core/records/rules';
import { Section } from '../../../kit/Page';
import { drawnOutline } from '../../../shared/diagram/frame';
import { HexDiagram } from '../../../shared/diagram/HexDiagram';
import { Movement } from '../../../shared/odds/Movement';
import { gathered, inRuns, percent, rolledScore } from '../../../shared/odds/wording';
import { useQuery } from '../../../shared/session/ask';
import { view } from '../../../shared/session/view';

function whatCounts({ prepared, looked, searches = [] }: Hex, rules: Rules): string {
  if (!prepared) return 'This hex is unprepared, so no look has counted.';
  const made = (onThisGrid: boolean): number =>
    searches.reduce((sum, { grid, times }) => sum + ((grid === rules.grid) === onThisGrid ? times : 0), 0);
  const look = looked ? `the look on entry by ${counted(looked, 'PC')}` : 'no look on entry';
  const leftOut = made(false) > 0 ? ` Left out: ${counted(made(false), 'search', 'searches')} on another grid.` : '';
  return `After ${counted(made(true), 'search', 'searches')}, with ${look}.${leftOut}`;
}

export function Missed({ moving, onMoving }: { moving: boolean; onMoving(moving: boolean): void }): JSX.Element {
  const rules = view.rules.value;
  const { layout } = view.campaign.value;
  const odds = useQuery('missedOdds', { moving });
  const doubtIn = (subsection: number): number => odds?.subsections[subsection - 1] ?? 0;
  const shades = gathered(subsectionsOf(rules.grid), (subsection) => percent(doubtIn(subsection)))
    .map(([text, subsections]) => ({ text, subsections, doubt: Math.max(...subsections.map(doubtIn)) }))
    .sort((a, b) => b.doubt - a.doubt);
  return (
    <Section title="Could we have missed it?">
      <div class="missed">
        <svg viewBox="-102 -102 204 204" role="img" aria-label="The hex, shaded by what could have been missed">
          <HexDiagram grid={rules.grid} layout={layout} colour="var(--panel)">
            {subsectionsOf(rules.grid).map((subsection) => (
              <polygon
                key={subsection}
                class="doubt"
                style={{ '--chance': doubtIn(subsection) }}
                points={drawnOutline(outlineOf(subsection, rules.grid), layout)}
              />
            ))}
          </HexDiagram>
        </svg>
        {odds && (
          <div>
            <p>
              <strong>{percent(odds.hex)}</strong>{' '}
              <small>{`that a feature with CS ${rolledScore(rules)} would still be unfound`}</small>
            </p>
            {shades.length > 1 && (
              <ul>
                {shades.map(({ text, subsections, doubt }) => (
                  <li key={text} style={{ '--chance': doubt }}>
                    <span>
                      <b>{text}</b> {`if in ${inRuns(subsections)}`}
                    </span>
                  </li>
                ))}
              </ul>
            )}
          </div>
        )}
      </div>
      <Movement moving={moving} onChange={onMoving} />
      <small>{whatCounts(view.hex.value, rules)}</small>
    </Section>
  );
}
