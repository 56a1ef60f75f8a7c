import type { Entry } from './entry';

const region = 'Smallprint Wood';

export const WOOD: Entry[] = [
  {
    label: '2830',
    terrain: 'Woods',
    name: 'Bread Oak',
    region,
    seen: true,
    notes: 'The outlaws were paid in Company tokens, good only at the Company shop, and have begun to feel used.',
    places: [
      [
        'landmark',
        7,
        0,
        'The Bread Oak: a hollow tree with a clean cloth laid inside it. Referee: Wat Rudd collects his mother’s loaves, [[2931]], every dawn. He can be followed to [[2730]], or talked round.',
      ],
      [
        'other',
        20,
        5,
        'The Deadfall: a log slung above the path on a new rope. Referee: A search party that misses it finds it on the way back.',
      ],
    ],
  },
  {
    label: '2730',
    terrain: 'Woods',
    name: 'Sublet',
    region,
    notes: 'Smoke can be smelt everywhere and seen nowhere. The camp vents its fires through a hollow elm.',
    places: [
      [
        'adventure',
        24,
        6,
        'The Treetop Camp: twenty huts among the branches, round a hall whose ridgepole has ninety-nine notches. Referee: The outlaws, who call themselves [[the Subtenants]]. The ridgepole is the tally, ONE THIRD OF THE RENT. Captain Joss Quarrel has 22 bows and orders to burn it, but it will not burn. Her price is a pardon, or her brother out of [[3230]].',
      ],
      [
        'other',
        10,
        8,
        'The Ants’ Crock: a sealed pot sunk in an ants’ nest. Referee: The captain’s savings, 400 Company tokens, and the contract for the ambush, signed by [[Sabra Gault]] and witnessed by [[Osric Pell|Pell]].',
      ],
    ],
  },
  {
    label: '2831',
    terrain: 'Woods',
    name: 'Colliers’ Hearth',
    region,
    seen: true,
    places: [
      [
        'settlement',
        11,
        0,
        'Colliers’ Hearth: six smoking mounds and a row of black tents. Referee: Adventure site. They have cut live wood for the Company’s kilns, and each night the trees take one of them to [[2731]]. Four are left.',
      ],
    ],
  },
  {
    label: '2731',
    terrain: 'Woods',
    name: 'The Distraint',
    region,
    lost: 4,
    notes: 'The paths here move. The wood does not like witnesses.',
    places: [
      [
        'adventure',
        16,
        4,
        'The Pound: a ring of living hornbeam, grown too close to pass, with voices inside. Referee: Nine colliers from [[2831]], taking root from the feet up. The Bailiff, a walking yew, frees one for each hundred acorns planted, or all for the kilns at [[3230]] put out.',
      ],
    ],
  },
  {
    label: '2630',
    terrain: 'Woods',
    name: 'The Lease',
    region,
    wildness: 'wilderlands',
    table: 'Smallprint by night',
    notes: 'It is always dusk under these trees, and the night table applies at all hours.',
    places: [
      [
        'wonder',
        2,
        0,
        'The Lease: a mile of beeches with one clause grown into the bark of each. Referee: An hour’s reading finds the clause: “Fair wear, tear and robbery excepted, in one part of three.”',
      ],
      [
        'lair',
        19,
        7,
        'The Root Desk: a very dry old woman, writing at a desk of roots. Referee: Ilse Tarrow, the first tenant, eighty years dead and missing from [[3031]], the castellan’s great-grandmother. She will come and argue the case, if carried and kept out of the sun.',
      ],
    ],
  },
  {
    label: '2732',
    terrain: 'Woods',
    name: 'Quiet Enjoyment',
    region,
    n: 1,
    checks: false,
    notes:
      'Nothing here, and nothing hunts here: bluebells, a clean spring, a good night’s sleep. Let them be suspicious.',
    places: [],
  },
  { label: '2629', terrain: 'Woods', region, wildness: 'wilderlands' },
  { label: '2631', terrain: 'Woods', region, wildness: 'wilderlands' },
];
