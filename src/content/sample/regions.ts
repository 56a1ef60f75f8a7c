import type { Path, Region } from '../../core/records/map';
import type { Terrain } from '../../core/records/rules';
import type { Table } from '../../core/records/table';
import { creatureRows, table } from '../build/rows';

export const REGIONS: Omit<Region, 'id'>[] = [
  {
    name: 'The Doorstep Fells',
    colour: '#9a7bb5',
    table: 'Doorstep Fells',
    faction: '2d4 shepherds of High Fold. Referee: They want strangers off the hill.',
  },
  {
    name: 'Smallprint Wood',
    colour: '#4f9a5c',
    table: 'Smallprint Wood',
    faction: '2d6 archers in green hoods. Referee: They are the Subtenants, and want a pardon and real money.',
  },
  {
    name: 'Rising Damp',
    colour: '#3f93a8',
    table: 'Rising Damp',
    faction: '2d4 eel catchers of Elver. Referee: They want the river clean.',
  },
  {
    name: 'The Company’s Ground',
    colour: '#c98a3a',
    faction: '{Company staff}. Referee: They want the rent to stay lost.',
  },
];

export const PATHS: Omit<Path, 'id'>[] = [
  { kind: 'road', name: 'The Rent Road', waypoints: ['3030', '3027'] },
  { kind: 'road', name: 'Market Street', waypoints: ['2931', '3030', '3131', '3231', '3331'] },
  { kind: 'road', name: 'The Tramway', waypoints: ['3331', '3230', '3229'] },
  { kind: 'river', name: 'The Lend', waypoints: ['2928', '2929', '3029', '3130', '3133'] },
];

export const ALUM_WASTE: Terrain = {
  name: 'Alum waste',
  like: 'Hills',
  colour: '#d9d2c0',
  mp: 2,
  n: 2,
  checks: true,
  lost: 1,
  wildness: 'borderlands',
  table: 'Alum waste',
};

export const TABLES: Table[] = [
  table('Doorstep Fells', [[2, '{Household pests}'], [2, '{local creatures}'], '{Faction}', '{Special}']),
  table(
    'Household pests',
    creatureRows({
      beast: ['a floury mouse as big as a bear'],
      vermin: ['1d4+1 clothes moths with wings like doors', '2d4 silverfish as long as canoes'],
      other: ['a ball of dust as big as a haystack, with something alive in it'],
      people: [
        '2d6 goblins with an enormous mitten for a tent',
        '2d4 shepherds with new crooks and very clean boots. Referee: They are Company guards, looking for the ram.',
      ],
    }),
  ),
  table('Smallprint Wood', [[2, '{Smallprint dwellers}'], [2, '{local creatures}'], '{Faction}', '{Special}'], {
    night: 'Smallprint by night',
  }),
  table(
    'Smallprint dwellers',
    creatureRows({
      people: [
        'a young archer with crumbs down his front. Referee: He is Wat Rudd, the baker’s outlaw son.',
        '2d4 colliers with a sheeted cart. Referee: The load is live wood, cut for the Company.',
      ],
      beast: ['a deer with half a clause printed on its flank'],
      vermin: ['1d4+1 bark beetles as big as dogs that mutter legal terms'],
    }),
  ),
  table('Smallprint by night', [
    ...creatureRows({ monster: ['a walking yew with a collier under one arm. Referee: It is the Bailiff.'] }),
    '2d4 saplings with human faces',
    ...creatureRows({ dead: ['the ghosts of 2d6 earlier tenants with their beds on their backs'] }),
    '{Woods night creatures}',
    '{Faction}',
    '{Special}',
  ]),
  table('Rising Damp', [
    ...creatureRows({ vermin: ['3d6 blind and bleached eels'] }),
    ...creatureRows({ people: ['1d4+2 fen folk with their own front door for a raft'] }),
    [2, '{local creatures}'],
    '{Faction}',
    '{Special}',
  ]),
  table(
    'Company staff',
    creatureRows({
      people: [
        '2d4 Company guards in white oilskins',
        '1d4+1 Company surveyors with pegs and string',
        'a Company lawyer and 1d4+1 large clerks',
        '2d4 Company debt collectors with mastiffs',
      ],
    }),
  ),
  table('Alum waste', [[4, '{Alum waste creatures}'], '{Faction}', '{Special}']),
  table('Alum waste creatures', [
    ...creatureRows({
      people: ['1d4+1 ragged diggers white with dust. Referee: They are debtors, on the run from the kilns.'],
    }),
    ...creatureRows({ predator: ['2d4 dogs with crystals growing in their coats'] }),
    ...creatureRows({ beast: ['a pit pony that flinches at the sky'] }),
    ...creatureRows({ vermin: ['an eight-foot cellar spider that reeks of wine'] }),
    'a cloud of kiln smoke that moves against the wind. Referee: It has learnt to hunt.',
    '{Company staff}',
  ]),
];
