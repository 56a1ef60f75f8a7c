import type { Entry } from './entry';

const region = 'The Company’s Ground';

export const WORKINGS: Entry[] = [
  {
    label: '3331',
    terrain: 'Settled',
    name: 'Gault’s Prospect',
    region,
    visited: true,
    notes:
      '[[The Alum Company|The Company]] is always polite in town. It will offer the party 500 gold to take a holiday.',
    places: [
      [
        'settlement',
        26,
        0,
        'Gault’s Prospect: a town of identical white houses, where even the bread tastes of alum. Referee: Neutral. Anything can be bought, for tokens. [[Sabra Gault]] peels an orange while she talks and never says anything untrue.',
      ],
      [
        'adventure',
        9,
        6,
        'The Back Office: a barred room behind the laundry, with pigeons on the sill. Referee: A clerk, two mastiffs and a safe. Inside are Pell’s notes from [[3030]] and a new lease, which Gault takes north on Day 10.',
      ],
    ],
  },
  {
    label: '3231',
    terrain: 'Plains',
    name: 'Token Gate',
    region,
    visited: true,
    places: [
      [
        'landmark',
        7,
        0,
        'Token Gate: a turnpike where good coin is changed for tin, by order. Referee: The gatekeeper has not been paid in real money for a year, and will sell a pass to [[3230]] for one gold piece.',
      ],
    ],
  },
  {
    label: '3230',
    terrain: 'Alum waste',
    name: 'The Kilns',
    region,
    seen: true,
    places: [
      [
        'adventure',
        12,
        0,
        'The Kilns: heaps of burning shale as high as churches, inside a spiked fence. Referee: Sixty debtors, twelve guards and an overseer with a brass lung. Davit Quarrel, brother to the captain at [[2730]], has a rising planned and lacks only a distraction, such as rain from [[2829]].',
      ],
    ],
  },
  {
    label: '3229',
    terrain: 'Alum waste',
    name: 'Eight Pits',
    region,
    notes: 'The lease allows no hole deeper than a spade. Eight shallow pits are kept for showing to visitors.',
    places: [
      [
        'landmark',
        20,
        0,
        'The Eight Pits: eight neat scrapes, each with a spade standing in it. Referee: The spoil heap behind them is three hundred feet high.',
      ],
      [
        'adventure',
        5,
        7,
        'The Broom Shed: a shaft under a shed marked “Brooms”. Referee: Pit Number Nine. Four levels down, the drills have broken into the Landlady’s cellar, and the Company is tapping her wine. A cork, as big as a barrel and stamped with her mark, is proof enough for [[3027]]. The night shift has met her spiders.',
      ],
    ],
  },
  {
    label: '3329',
    terrain: 'Alum waste',
    name: 'The Whitening',
    region,
    wildness: 'wilderlands',
    places: [
      [
        'wonder',
        15,
        9,
        'The Crystal Shift: thirty miners grown over with clear crystal, still walking slowly home. Referee: Written off after a flood in [[3229]]. Fresh water frees one in an hour, and each is a witness.',
      ],
    ],
  },
  {
    label: '3330',
    terrain: 'Plains',
    name: 'Gault’s Park',
    region,
    seen: true,
    places: [
      [
        'other',
        21,
        0,
        'The Orangery: a glass palace on a dead lawn, with a furnace at each end. Referee: One gardener, bribable with any living wild flower. The griffin chick from [[2928]] is caged among the trees.',
      ],
    ],
  },
  { label: '3332', terrain: 'Plains' },
];
