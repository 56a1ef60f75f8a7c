import type { Land } from '../../core/records/rules';

// Text Mapper has no terrain field, only the names of the tiles that it draws in a hex.

function wordsIn(list: string): Set<string> {
  return new Set(list.split(' '));
}

export const TERRAIN_WORDS = wordsIn(
  'tree trees forest fir firs fir-forest woodland jungle bush bushes brushland grass plain hill forest-hill fir-hill ' +
    'mountain mountains forest-mountain forest-mountains fir-mountain fir-mountains volcano marsh swamp wetland ' +
    'desert tundra coast sea',
);

export const TELLING_BACKGROUNDS = wordsIn('water ocean sand dust');

export const COLOUR =
  /^(?:(?:light|dark|blue)-)?(?:white|black|gr[ae]y|green|blue|red|yellow|brown|orange|purple|soil|rock|empty|none)$/;

/** The background and tile that draw each built-in terrain. */
export const TILES: Record<Land, string> = {
  Settled: 'soil fields',
  Plains: 'light-green grass',
  Hills: 'light-grey hill',
  Woods: 'green forest',
  Desert: 'sand desert',
  Swamp: 'dark-grey swamp',
  Jungle: 'dark-green jungle forest',
  Mountains: 'grey mountains',
  Water: 'water',
};
