import type { Land } from '../../core/records/rules';
import { folded } from './words';

/** Hardest going first, so that "forest hills" is Woods and "wooded mountains" is Mountains. */
const WORDS: [Land, string][] = [
  [
    'Mountains',
    'mountain mountainous mount peak volcano volcanic crag cliff alpine glacier montagne montana montanha berg gebirge',
  ],
  ['Jungle', 'jungle rainforest selva dschungel'],
  ['Swamp', 'swamp swampland marsh marshland wetland bog fen fenland mire bayou mangrove marais pantano sumpf'],
  [
    'Woods',
    'wood woodland wooded forest forested tree fir pine taiga grove thicket foret bois bosque floresta foresta wald',
  ],
  ['Hills', 'hill hilly foothill highland upland down fell moor moorland badland broken canyon colline colina hugel'],
  ['Desert', 'desert sand dust dune waste wasteland barren arid deserto desierto wuste'],
  [
    'Settled',
    'settled settlement city town village hamlet farm farmland inhabited civilized civilised urban ville cidade povoado ciudad stadt',
  ],
  [
    'Plains',
    'plain grass grassland meadow prairie steppe savanna savannah heath field pasture open clear countryside bush brush brushland scrub tundra snow arctic coast coastal shore beach island valley plaine campo prado llanura ebene',
  ],
  ['Water', 'water sea ocean lake river loch bay reef mer lac mar lago rio oceano meer'],
];

const RANKS = new Map(WORDS.flatMap(([, words], rank) => words.split(' ').map((word) => [word, rank] as const)));

/** Words that describe land, and so do not make a name of it. */
const MODIFIERS = /^(?:light|heavy|dense|thick|sparse|deep|shallow|flat|rolling|rocky|grassy|mixed|salt|peat|and|or)$/;

function rankOf(word: string): number | undefined {
  return RANKS.get(word) ?? RANKS.get(word.replace(/s$/, '')) ?? RANKS.get(word.replace(/es$/, ''));
}

/** "Forest" and "wooded hills" are terrains and nothing more, where "Black Forest" may be a name. */
export function isOnlyTerrain(text: string): boolean {
  const words = text.length > 40 ? [] : folded(text).split(' ');
  const lands = words.filter((word) => !MODIFIERS.test(word));
  return lands.length > 0 && lands.every((word) => rankOf(word) !== undefined);
}

/** The built-in terrain that a referee's words suggest, if any does. Of "town / farmland", the first part leads. */
export function nearestLand(terrain: string): Land | undefined {
  for (const part of terrain.slice(0, 200).split(/[/,;(]/)) {
    const ranks = folded(part)
      .split(' ')
      .flatMap((word) => rankOf(word) ?? []);
    if (ranks.length > 0) return WORDS[Math.min(...ranks)]?.[0];
  }
  return undefined;
}
