import { counted, listed } from '../../core/common/words';
import type { Reader } from '../../core/engine/world';
import { inKeyOrder } from '../../core/geometry/hex';
import { labelIn } from '../../core/geometry/label-style';
import { inTitleOrder } from '../../core/hexes/page-links';
import { groundOf, titleOf } from '../../core/hexes/terrain';
import type { Feature, Hex } from '../../core/records/hex';
import type { LogEvent } from '../../core/records/log';
import type { Party } from '../../core/records/party';
import { formatMoment } from '../../core/time/clock';
import { logBlocks } from './log';
import { document, escaped, escapedParagraphs, list, section, strong } from './markup';
import { notebookBlocks } from './notebook';
import { tableBlocks } from './tables';

/** The referee's copy, secrets and all. */
export function writeCampaign(world: Reader, events: readonly LogEvent[]): string {
  return document([
    `# ${escaped(world.campaign.name)}`,
    ...refereeBlocks(world),
    ...section('Log', logBlocks(world, events, '###')),
  ]);
}

function refereeBlocks(world: Reader): string[] {
  const paths = world
    .all('path')
    .map(
      ({ kind, name, waypoints }) =>
        `${strong(name || kind)}${name && ` (${escaped(kind)})`}: ${waypoints.map((hex) => labelIn(world, hex)).join(', ')}`,
    );
  const regions = world
    .all('region')
    .map(({ name, table, faction }) => [strong(name), ...choices(table, faction).map(escaped)].join(', '));
  const terrains = world.rules.terrains.map(({ name, mp, n, wildness, table, faction }) =>
    [strong(name), `${mp} MP`, `N ${n}`, wildness, ...choices(table, faction).map(escaped)].join(', '),
  );
  return [
    ...section(
      'Parties',
      world.all('party').flatMap((party) => partyBlocks(party, world)),
    ),
    ...notebookBlocks(inTitleOrder(world.all('page'))),
    ...section(
      'Hexes',
      inKeyOrder(world.all('hex')).flatMap((hex) => hexBlocks(hex, world)),
    ),
    ...section('Regions', [list(regions)]),
    ...section('Paths', [list(paths)]),
    ...section('Terrains', [list(terrains)]),
    ...section(
      'Tables',
      world.all('table').flatMap((table) => tableBlocks(table, '###')),
    ),
  ];
}

function choices(table: string | undefined, faction: string | undefined): string[] {
  return [table ? `wandering table ${table}` : '', faction ? `faction ${faction}` : ''].filter(Boolean);
}

function partyBlocks({ name, pcs, names, hex, believed, clock, supplies, timers }: Party, world: Reader): string[] {
  const who = names.some(Boolean) ? ` (${escaped(listed(names.filter(Boolean)))})` : '';
  const lost = believed ? `, which they take for ${labelIn(world, believed)}` : '';
  return [
    `### ${escaped(name)}`,
    `${counted(pcs, 'PC')}${who} at ${labelIn(world, hex)}${lost}. ${formatMoment(clock, world.rules)}.`,
    list([
      ...supplies.map((supply) => `${escaped(supply.name)}: ${supply.amount}`),
      ...timers.map((timer) => `${escaped(timer.name)}: due ${formatMoment(timer.due, world.rules)}`),
    ]),
  ];
}

function hexBlocks(hex: Hex, world: Reader): string[] {
  const { mp, n, wildness, safe } = groundOf(hex, world);
  const facts = [
    hex.terrain ? `${hex.terrain}, ${mp} MP, N ${n}, ${wildness}` : 'No terrain yet',
    hex.region && world.get('region', hex.region)?.name,
    ...choices(hex.table, hex.faction),
    world.campaign.home === hex.label ? 'home' : safe && 'safe',
    hex.fortified && 'fortified',
    hex.visited ? 'visited' : hex.seen && 'seen',
  ];
  return [
    `### ${escaped(titleOf({ ...hex, label: labelIn(world, hex.label) }))}`,
    `${escaped(facts.filter(Boolean).join(', '))}.`,
    escapedParagraphs(hex.notes),
    list(hex.features.map(featureLine)),
  ];
}

function featureLine({ name, kind, concealment, status, moves, description, notes }: Feature): string {
  const facts = [kind, `CS ${concealment}`, status === 'hidden' ? 'not yet found' : status, moves && 'moves'];
  const parts = [
    `${strong(name)} (${facts.filter(Boolean).join(', ')}).`,
    escaped(description),
    notes && `*Referee:* ${escaped(notes)}`,
  ];
  return parts.filter(Boolean).join(' ');
}
