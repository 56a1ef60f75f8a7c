import type { Table } from '../../core/records/table';
import { localTables, type Row, table } from '../build';

const ANYWHERE: Row = [4, '{Landmark uses}'];

export const USES: Table[] = [
  table('Landmark uses', [
    'From the top you can see a day’s walk in every direction',
    'A fire lit behind it cannot be seen',
    'Travellers chalk warnings on it, some of them recent',
    'A hollow in its base would hide a chest',
    'Blades whetted on it keep their edge for a week',
    'Two people could hold its top against twenty',
    'Feuding locals keep a truce in sight of it',
    'A rough map of the country is scratched on one side',
    'Its lichen staunches wounds',
    'Struck hard, it can be heard for six miles',
    'A chip of it, hung on a thread, points back here',
    'The restless dead will not come near it',
  ]),
  ...localTables('landmark uses', {
    Settled: [
      'Carters stop here at noon and give lifts',
      'Work and rewards are posted on it',
      'By custom nobody can be arrested while touching it',
      'Farm children sell eggs and gossip beside it',
      ANYWHERE,
    ],
    Plains: [
      'It is the only windbreak for a day’s ride',
      'Herders leave dried dung here for any traveller’s fire',
      'A seep at its foot will water a dozen horses',
      'Grass fires always pass it by',
      ANYWHERE,
    ],
    Hills: [
      'A fire on top can be seen from three valleys',
      'A dry drove road starts behind it',
      'Shepherds leave cheese here and trust you to pay',
      'A cold spring rises under it',
      ANYWHERE,
    ],
    Woods: [
      'Its top is the one place to see over the trees',
      'Deer come at dusk to lick its base',
      'Foresters keep dry kindling under it',
      'Blazed trails lead from it to each edge of the wood',
      ANYWHERE,
    ],
    Desert: [
      'Dew runs off it at dawn, enough to fill two skins',
      'Its shade will cover a whole caravan',
      'The way to the next well is cut into it',
      'Its lee is safe in any sandstorm',
      ANYWHERE,
    ],
    Swamp: [
      'It offers the only dry bed for miles',
      'A sunken causeway runs north from it, knee deep',
      'A punt is kept tied to it for anyone’s use',
      'No biting fly comes within ten yards',
      ANYWHERE,
    ],
    Jungle: [
      'Clean rain pools in its hollows',
      'A bark that breaks fevers grows beside it',
      'Ants and snakes will not cross its shadow',
      'An elephant path runs east from it, wide and clear',
      ANYWHERE,
    ],
    Mountains: [
      'A hollow beneath it sleeps six out of the wind',
      'Climbers leave rope here for the next comer',
      'It points to the lowest pass',
      'Avalanches part on either side of it',
      ANYWHERE,
    ],
    Water: [
      'Boats can ride out a storm in its lee',
      'Fish shoal thickly in its shadow',
      'It marks the one deep channel',
      'A rain cistern on it is kept for sailors',
      'Passing crews leave letters in a keg chained to it',
      'Eggs can be gathered from its ledges',
      'A swift current runs from it to the nearest shore',
      'Pitch and spare oars are stowed on it',
    ],
  }),
];
