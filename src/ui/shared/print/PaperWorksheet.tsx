import { Square, SquareCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { timesSearched } from '../../../core/hexes/searches';
import { titleOf } from '../../../core/hexes/terrain';
import type { Feature, Hex } from '../../../core/records/hex';
import type { Table } from '../../../core/records/table';
import type { Worksheet } from '../../../worker/queries/worksheet';
import { HexPicture } from '../diagram/HexPicture';
import { shortened } from '../diagram/labels';
import { factsOf, inOrder, landColour, nameOf, standingOf } from '../hexes/describing';
import { LinkedText } from '../hexes/LinkedText';
import { view } from '../session/view';
import { Facts, PaperDiagram, Ruled } from './PaperParts';
import { isShort, PaperTable, RowText } from './PaperTable';

/** In letters, counting so many more for each line break. Past this, smaller type may keep a hex to its page. */
const ROOMY_TEXT = 1800;
const BREAK = 60;

function isCrowded({ notes, features }: Hex): boolean {
  const text = [notes, ...features.map((feature) => `\n\n${feature.description}${feature.notes}`)].join('\n');
  return text.length + text.split('\n').length * BREAK > ROOMY_TEXT;
}

function ShortTable({ table }: { table: Table }): JSX.Element {
  return isShort(table) ? (
    <PaperTable table={table} />
  ) : (
    <p>
      Roll {table.die} on <i>{table.name}</i>.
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

export function PaperWorksheet({ worksheet }: { worksheet: Worksheet }): JSX.Element {
  const { hex, ground, wandering, specials, faction, backlinks } = worksheet;
  const [campaign, rules] = [view.campaign.value, view.rules.value];
  const { n } = ground;
  return (
    <article class="paper" data-crowded={isCrowded(hex)}>
      <header>
        <h2>{titleOf(hex)}</h2>
        <small>{[campaign.name, ...standingOf(worksheet, campaign.home)].filter(Boolean).join(' · ')}</small>
      </header>
      <Facts
        facts={[
          ['Terrain', hex.terrain],
          ['N', n],
          ['MP', ground.mp],
          ['Wildness', capitalised(ground.wildness)],
          ['On entry', ground.checks && n > 0 ? `1s on ${n}d${rules.travelDie}` : 'No checks'],
          ['Exploring', `${n} in ${rules.exploreDie} an hour`],
          ['Lost', rules.gettingLost && ground.lost > 0 ? `${ground.lost} in 6` : 'Never'],
        ]}
      />
      <div class="paper-spread">
        <PaperDiagram
          sides={worksheet.neighbours.map(({ label, name, terrain }) =>
            shortened(`${label} ${name || terrain || ''}`, 28),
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
          {wandering && <ShortTable table={wandering} />}
          <p>
            <b>Faction:</b> <RowText text={faction ?? ''} />
          </p>
          {!faction && <Ruled lines={1} />}
          {specials && <ShortTable table={specials} />}
        </section>
      </div>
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
        {backlinks.length > 0 && <small>Linked from {backlinks.map(({ label }) => label).join(', ')}.</small>}
      </section>
      <Ruled />
    </article>
  );
}
