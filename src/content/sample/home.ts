import type { Entry } from './entry';

export const HOME: Entry[] = [
  {
    label: '3030',
    terrain: 'Settled',
    name: 'Castle Quarterday',
    notes:
      'Start here. Read [[the Rent]] aloud, and give out the three [[Rumours]]. [[What happened]] is for you alone.',
    visited: true,
    places: [
      [
        'settlement',
        1,
        0,
        'Castle Quarterday: a stout keep built without foundations, as the lease forbids digging. Referee: Friendly. Castellan [[Maud Tarrow]] is blunt, sleepless and trusts her steward. Ordinary gear is for sale; there are no horses to spare.',
      ],
      [
        'landmark',
        12,
        0,
        'The Doormat: an acre of woven pine trunks, laid by the Landlady for her own visits. Referee: Her footprints on it are forty feet long. She wipes her feet.',
      ],
      [
        'other',
        24,
        6,
        'The Cooing Rick: a hayrick with a pigeon loft inside it. Referee: The birds home to [[3331]]. [[Osric Pell|Pell]] comes each dusk to report where the party has gone.',
      ],
    ],
  },
  {
    label: '2931',
    terrain: 'Settled',
    name: 'Peppercorn',
    searches: [{ grid: 6, subsection: 4, pcs: 4, times: 1 }],
    minutesSearched: 240,
    visited: true,
    safe: true,
    notes: 'Half the village has packed. The other half is buying their furniture.',
    places: [
      [
        'settlement',
        7,
        0,
        'Peppercorn: a village whose houses all stand on rollers, just in case. Referee: Friendly. Gerda Rudd, the baker, leaves bread at [[2830]] for her outlaw son, Wat. She will vouch for anyone who swears that he will not hang.',
      ],
      [
        'adventure',
        20,
        0,
        'The Rat Mill: a windmill with a freshly mended door. Referee: The party cleared out the rats last month. Nobody has asked what they were running from; their tunnel leads towards [[2932]].',
        { status: 'cleared' },
      ],
    ],
  },
  {
    label: '3031',
    terrain: 'Settled',
    name: 'Aboveground',
    visited: true,
    places: [
      [
        'landmark',
        16,
        0,
        'The Shelves: the March’s dead, who may not be buried, in stone pigeonholes five storeys high. Referee: The sexton will admit that the first tenant’s shelf is empty. She walked off to [[2630]] to look after the lease.',
      ],
      [
        'other',
        9,
        5,
        'The Trapdoor: a hatch with an iron ring, under a dung heap. Referee: An illegal cellar, eleven feet deep, with a still. Its owners believe that the whole crisis is their fault, and will lend a punt and three strong sons for silence.',
      ],
    ],
  },
  {
    label: '3131',
    terrain: 'Settled',
    name: 'Lendbridge',
    visited: true,
    places: [
      [
        'settlement',
        26,
        0,
        'Lendbridge: a toll village that stands wholly on its bridge, and claims not to be on the land at all. Referee: Neutral. Boats cost 2 gold a day. Five nights ago the toll keeper saw a silver tub spin by towards [[3132]], with a duck in it.',
      ],
    ],
  },
  {
    label: '2930',
    terrain: 'Plains',
    name: 'The Muster',
    visited: true,
    places: [
      [
        'landmark',
        4,
        0,
        'The Last Tenants: a ring of forty chimneys, each with a thumbprint pressed into it. Referee: All that is left of the people who missed the rent. She hurt nobody; she set them down beyond the mountains, in winter.',
      ],
      [
        'lair',
        22,
        7,
        'The Scrape: a turf-roofed hide with a spyglass trained on the castle. Referee: Three Company crossbowmen, who follow anyone carrying the rent north and strike at [[3028]].',
      ],
    ],
  },
  {
    label: '2932',
    terrain: 'Plains',
    name: 'Tump Common',
    seen: true,
    places: [
      [
        'adventure',
        11,
        0,
        'The Nine Tumps: heaps of fresh earth, each as high as a house. Referee: A mole the size of a barn, driven out of [[3229]] by the drills and heading for the castle. Its fur is caked with alum, and a Company drill is stuck in its shoulder. Draw the drill and it will dig wherever it is led.',
      ],
    ],
  },
];
