import type { Entry } from './entry';

const region = 'Rising Damp';

export const FEN: Entry[] = [
  {
    label: '3132',
    terrain: 'Swamp',
    name: 'Elver',
    region,
    seen: true,
    notes:
      'The river runs white and sour below the outfall at [[3232]], and the eels are dying. The people here would not much mind an eviction.',
    places: [
      [
        'settlement',
        6,
        0,
        'Elver: thirty houses on stilts, round a chapel with a new padlock. Referee: Neutral. Mother Sallow says that the river sent them a gift. She will give it up when the outfall is stopped.',
      ],
      [
        'other',
        22,
        6,
        'The Silver Font: a dimpled silver tub, under a reed shelter, with a queue of sick children. Referee: The thimble, ONE THIRD OF THE RENT; the locked chapel is a decoy. Water left in it overnight is pure, and they have no other. Two can carry it.',
        { rumoured: true },
      ],
    ],
  },
  {
    label: '3232',
    terrain: 'Swamp',
    name: 'The Outfall',
    region,
    faction: '2d4 Company ditchers in waxed masks. Referee: They want no witnesses.',
    places: [
      [
        'adventure',
        27,
        0,
        'The Outfall: a brick pipe, taller than a man, pouring white sludge. Referee: Five guards keep the sluice, and something bleached and boneless lives behind it. Shutting it saves [[3132]] and floods the yard at [[3230]]. It is also a way in.',
      ],
    ],
  },
  {
    label: '3032',
    terrain: 'Swamp',
    name: 'Heron Stalk',
    region,
    seen: true,
    places: [
      [
        'landmark',
        1,
        0,
        'The Darning Egg: a polished wooden egg as big as a cottage, afloat in the reeds. Referee: Dry on top, and sleeps six. It turns over at about three in the morning.',
      ],
      [
        'lair',
        14,
        6,
        'Old Stilts: a heron thirty feet tall, easily taken for a dead tree. Referee: Spears anything that shines. Its crop holds 200 gold and a helmet that lets the wearer breathe water, useful at [[3033]].',
        { moves: true },
      ],
    ],
  },
  {
    label: '3033',
    terrain: 'Water',
    name: 'Temper Mere',
    region,
    notes: 'Perfectly round, because it is a splash. On calm days something gleams in the middle.',
    places: [
      [
        'adventure',
        11,
        5,
        'The Gleam: a hoop of gold as wide as a cartwheel, five fathoms down. Referee: The Landlady’s ring; see [[2828]]. A pike swam through it when young and now wears it, and is twenty feet long on either side. It would love to be rid of it, but cannot say so.',
      ],
    ],
  },
  {
    label: '3133',
    terrain: 'Water',
    name: 'Flitting Water',
    region,
    places: [
      [
        'settlement',
        17,
        0,
        'The Moonlight Flit: a raft town of people who have left early. Referee: Adventure site. Captain Vane has sold the same forty berths three times over, and sails on Day 10. Pell’s wife is aboard with eleven heavy trunks.',
      ],
    ],
  },
  {
    label: '2933',
    terrain: 'Swamp',
    name: 'Gammer’s Soak',
    region,
    places: [
      [
        'lair',
        29,
        4,
        'Gammer Leech’s: a hut on the back of a very patient turtle. Referee: She sells a convincing false ram, thimble or tally for one happy memory each. They fool anyone but the Landlady, and make fine bait for the ambush at [[3028]].',
      ],
    ],
  },
  { label: '2832', terrain: 'Swamp', region },
];
