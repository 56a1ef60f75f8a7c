import { Square, SquareCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { timesSearched } from '../../../core/hexes/searches';
import type { Ground } from '../../../core/hexes/terrain';
import type { Feature, Hex } from '../../../core/records/hex';
import { diceOf, encounterFaces } from '../../../core/records/procedure';
import type { Rules } from '../../../core/records/rules';
import type { Table } from '../../../core/records/table';
import type { Worksheet } from '../../../worker/queries/worksheet';
import { HexPicture } from '../diagram/HexPicture';
import { shortened } from '../diagram/labels';
import { factsOf, inOrder, landColour, nameOf, standingOf } from '../hexes/describing';
import { LinkedText } from '../hexes/LinkedText';
import { numbersInUse } from '../hexes/numbers-in-use';
import { labelText, titleText } from '../session/labels';
import { view } from '../session/view';
import { Facts, PaperDiagram, Ruled } from './PaperParts';
import { isShort, PaperTable, RowText } from './PaperTable';

// The browser gives no way to measure a printed page, so the room that text takes is estimated in letters.

/** With more text than this, smaller type may keep a hex to its page. */
const ROOMY_TEXT = 1800;
/** The blank space that a line break leaves, on average. */
const LINE_BREAK = 60;
/** One line of a table that is set in two columns. */
const COLUMN_LINE = 45;

function textLength({ notes, features }: Hex): number {
  const text = [notes, ...features.map((feature) => `\n\n${feature.description}${feature.notes}`)].join('\n');
  return text.length + text.split('\n').length * LINE_BREAK;
}

/** The tables that are too long to go beside the diagram, but fit in the room that the hex's text leaves below it. */
function tablesBelow(hex: Hex, tables: (Table | undefined)[]): Table[] {
  let room = ROOMY_TEXT - textLength(hex);
  return tables.flatMap((table) => {
    if (!table || isShort(table)) return [];
    const lines = table.rows.reduce((sum, { text }) => sum + Math.max(1, Math.ceil(text.length / COLUMN_LINE)), 2);
    if (lines * COLUMN_LINE > room) return [];
    room -= lines * COLUMN_LINE;
    return table;
  });
}

function TableBeside({ table, below }: { table: Table; below: Table[] }): JSX.Element {
  return isShort(table) ? (
    <PaperTable table={table} />
  ) : (
    <p>
      Roll {table.die} on <i>{table.name}</i>
      {below.includes(table) ? ', below.' : '.'}
    </p>
  );
}

function Tick({ label, ticked }: { label: string; ticked: boolean }): JSX.Element {
  const Box = ticked ? SquareCheck : Square;
  return (
    <span class="paper-tick">
      <Box role="img" aria-label={ticked ? 'Yes:' : 'Not'} /> {label}
    </span>
  );
}

function PaperFeature({ feature }: { feature: Feature }): JSX.Element {
  return (
    <div class="paper-feature">
      <p class="paper-feature-head">
        <span class="grow">
          <b>{nameOf(feature)}</b> <small>{factsOf(feature, view.rules.value.grid)}</small>
        </span>
        <Tick label="found" ticked={feature.status !== 'hidden'} />
        <Tick label="cleared" ticked={feature.status === 'cleared'} />
      </p>
      <p class="prose">
        <LinkedText text={feature.description} />{' '}
        {feature.notes && (
          <i>
            Referee: <LinkedText text={feature.notes} />
          </i>
        )}
      </p>
    </div>
  );
}

/** The first two of the procedure's checks that can bring an encounter, as they stand in this hex. */
function encounterOdds({ checks }: Rules, ground: Ground): [string, string][] {
  const risky = checks.filter(({ off, rows }) => !off && rows.some(({ does }) => does === 'encounter'));
  return risky.slice(0, 2).map((check) => {
    const dice = check.when === 'enter' && !ground.checks && !check.anywhere ? 0 : diceOf(check, ground.n);
    const chance = `${encounterFaces(check, ground.n).length} in ${check.sides}`;
    return [check.name, dice === 0 ? 'No checks' : dice > 1 ? `${dice} × ${chance}` : chance];
  });
}

export function PaperWorksheet({ worksheet }: { worksheet: Worksheet }): JSX.Element {
  const { hex, ground, wandering, specials, faction, backlinks } = worksheet;
  const [campaign, rules] = [view.campaign.value, view.rules.value];
  const uses = numbersInUse(rules);
  const n: [string, number][] = uses.n ? [['N', ground.n]] : [];
  const lost: [string, string][] = uses.lost ? [['Lost', ground.lost > 0 ? `${ground.lost} in 6` : 'Never']] : [];
  const below = tablesBelow(hex, [wandering, specials]);
  return (
    <article class="paper" data-crowded={textLength(hex) > ROOMY_TEXT}>
      <header>
        <h2>{titleText(hex)}</h2>
        <small>{[campaign.name, ...standingOf(worksheet, campaign.home)].filter(Boolean).join(' · ')}</small>
      </header>
      <Facts
        facts={[
          ['Terrain', hex.terrain],
          ...n,
          ['MP', ground.mp],
          ['Wildness', capitalised(ground.wildness)],
          ...encounterOdds(rules, ground),
          ...lost,
        ]}
      />
      <div class="paper-spread">
        <PaperDiagram
          sides={worksheet.neighbours.map(({ label, name, terrain }) =>
            shortened(`${labelText(label)} ${name || terrain || ''}`, 28),
          )}
        >
          <HexPicture
            colour={`color-mix(in srgb, ${landColour(worksheet, false)} 35%, #fff)`}
            features={hex.features}
            strokes={worksheet.strokes}
            searched={timesSearched(hex, rules.grid)}
            miles
          />
        </PaperDiagram>
        <section>
          <h3>Encounters</h3>
          {wandering && <TableBeside table={wandering} below={below} />}
          <p>
            <b>Faction:</b> <RowText text={faction ?? ''} />
          </p>
          {!faction && <Ruled lines={1} />}
          {specials && <TableBeside table={specials} below={below} />}
        </section>
      </div>
      {below.map((table, index) => (
        <div key={index} class="paper-columns">
          <PaperTable table={table} />
        </div>
      ))}
      {hex.features.length > 0 && (
        <section>
          <h3>Features</h3>
          {inOrder(hex.features).map((feature) => (
            <PaperFeature key={feature.id} feature={feature} />
          ))}
        </section>
      )}
      <section>
        <h3>Notes</h3>
        <p class="prose">
          <LinkedText text={hex.notes} />
        </p>
        {backlinks.length > 0 && (
          <small>Linked from {backlinks.map(({ label }) => labelText(label)).join(', ')}.</small>
        )}
      </section>
      <Ruled />
    </article>
  );
}
