import type { Entry } from './entry';

const region = 'The Doorstep Fells';

export const FELLS: Entry[] = [
  {
    label: '3029',
    terrain: 'Hills',
    name: 'Arrears Ford',
    region,
    seen: true,
    notes:
      'Four trails leave the ford: many boots south-west towards [[2830]], small hooves north-east to [[3129]], a round groove down the bank into the river, and one dragged foot north-west to [[2929]].',
    places: [
      [
        'adventure',
        2,
        0,
        'The Rent Wagon: a painted wagon on its side in the ford, stuck with green arrows. Referee: Six [[Goblin|goblins]] are taking the wheels. They saw it all, and charge a boot per answer. Every arrow was aimed to miss.',
        { rumoured: true },
      ],
      [
        'other',
        19,
        4,
        'The Flat Rock: a natural seat above the ford, with orange peel all round it. Referee: Whoever paid for the ambush watched from here. Only one person in the March can afford oranges, and she lives at [[3331]].',
      ],
    ],
  },
  {
    label: '2929',
    terrain: 'Hills',
    name: 'Dunnock’s Fold',
    region,
    seen: true,
    notes: 'The shepherds are hiding someone and are bad at it. One is carrying soup uphill.',
    places: [
      [
        'settlement',
        14,
        0,
        'High Fold: five turf huts and a great many dogs. Referee: Neutral. They bred the ram, whose name is Bishop, and know that he will follow anyone who has liquorice. It grows at [[3130]].',
      ],
      [
        'other',
        27,
        6,
        'The Lambing Cave: a hurdle across a crack in the hill, with a candle behind it. Referee: Hesper Dunnock, the rent carrier, with a broken ankle. She saw [[Osric Pell|Pell’s]] grey mare at the ambush and dares not go home. She knows the manners expected at [[3027]].',
      ],
    ],
  },
  {
    label: '3130',
    terrain: 'Hills',
    name: 'Sweetroot Bank',
    region,
    seen: true,
    places: [
      [
        'landmark',
        21,
        0,
        'The Dropped Needle: a steel knitting needle sixty feet long, stuck slantwise in the hill, with liquorice growing thick in its shade. Referee: From its knob a climber can see a black speck moving about in [[3129]].',
      ],
      [
        'lair',
        10,
        5,
        'Eel Ladder Cave: a wet hole beside the falls, heaped with fish heads. Referee: A troll who grabbed at the thimble as it passed and kept only its velvet bag. Wears it as a hat.',
      ],
    ],
  },
  {
    label: '3129',
    terrain: 'Hills',
    name: 'Bishop’s Walk',
    region,
    notes:
      'The ram moves every watch. Each search that misses him finds wool on a thorn, and wolf tracks a little fresher than the last.',
    places: [
      [
        'other',
        6,
        5,
        'The Black Ram: a ram as big as a pony, with gilded horns and a look of settled malice. Referee: Bishop, ONE THIRD OF THE RENT. Charges anyone who bends over. Meek for liquorice, from [[3130]].',
        { moves: true },
      ],
      [
        'lair',
        29,
        7,
        'Rowan Cleft: a crack under a rowan, carpeted with wool. Referee: The Grey Aunts, seven old she-wolves, two of them lame from meeting Bishop. They will have him on Day 8.',
      ],
    ],
  },
  {
    label: '2829',
    terrain: 'Hills',
    name: 'The Washing Line',
    region,
    places: [
      [
        'wonder',
        5,
        0,
        'The Washing Line: a cable slung between two summits, with clouds pegged out on it. Referee: Unpeg one and it follows for a day, raining on request. It would put out the kilns at [[3230]]. She counts the pegs.',
      ],
    ],
  },
  { label: '2729', terrain: 'Hills', region },
  { label: '3228', terrain: 'Hills', region },
  {
    label: '3028',
    terrain: 'Mountains',
    name: 'The Stairs',
    region,
    seen: true,
    mp: 4,
    lost: 0,
    notes:
      'The road climbs ninety steps, each thirty feet high, by ramps. Slow, but nobody could get lost. The Company’s last ambush is here; see [[2930]].',
    places: [
      [
        'settlement',
        17,
        0,
        'Boot Scraper Tower: a fort built on top of the Landlady’s boot scraper. Referee: Friendly. Sergeant Okoro has eight soldiers and a winch. A letter in Pell’s writing orders her to arrest the party; she would like a reason not to.',
      ],
    ],
    fortified: true,
  },
  {
    label: '3027',
    terrain: 'Mountains',
    name: 'The Landlady’s Door',
    region,
    seen: true,
    safe: true,
    wildness: 'wilderlands',
    notes:
      'Nothing hunts on her doorstep. Manners: wipe your feet, refuse the first cup, and never mention her husband, [[2828]].\n\nIf the rent is late she signs with the Company at noon on Day 13, and starts lifting houses the day after. Play on: a new lease can be broken too.',
    places: [
      [
        'adventure',
        4,
        0,
        'The Door: a green door three hundred feet high, with a small one cut in it for tenants. Referee: [[The Landlady]] is exact, fair and lonely, and can smell a lie. Between the door and her parlour lie a quarter mile of hall and the cat. The ram is for the cat, as a friend.',
      ],
      [
        'wonder',
        25,
        8,
        'The Brass Key: a door key as long as a boat, under a boulder shaped like a flowerpot. Referee: Turned in any crack, it opens a hill like a cupboard. It takes four to carry.',
      ],
    ],
  },
  {
    label: '2928',
    terrain: 'Mountains',
    name: 'Lendhead',
    region,
    wildness: 'wilderlands',
    places: [
      [
        'wonder',
        12,
        0,
        'The Tap: the River Lend, pouring from a bronze spout in the cliff. Referee: Ten people or one mole, [[2932]], can turn it off. In two days the mere at [[3033]] is knee deep, and everyone downstream is furious.',
      ],
      [
        'lair',
        30,
        6,
        'Drip Eyrie: a nest behind the spout, lined with Company hats. Referee: Two griffins. They will carry riders for a day in return for the chick caged at [[3330]].',
      ],
    ],
  },
  {
    label: '2828',
    terrain: 'Mountains',
    name: 'Cold Shoulder',
    region,
    wildness: 'wilderlands',
    places: [
      [
        'landmark',
        15,
        0,
        'Cold Shoulder: a ridge exactly like a man lying with his face to the wall. Referee: It is the Landlady’s husband. He has sulked for two centuries, since the quarrel in which she threw her ring into [[3033]]. He would apologise if someone else wrote the speech.',
      ],
      [
        'adventure',
        21,
        7,
        'The Stitched Cave: a cave with a hem. Referee: It is his waistcoat pocket. Blind cave folk worship his watch, which is solid gold and still going. They sacrifice whoever is nearest when it strikes.',
      ],
    ],
  },
  {
    label: '3128',
    terrain: 'Mountains',
    name: 'Damp Wall',
    region,
    wildness: 'wilderlands',
    n: 4,
    notes:
      'The ground shakes every ten minutes, in time with the drills at [[3229]], and everything that lived under it is out and angry.',
    places: [
      [
        'adventure',
        9,
        5,
        'The Cheese Crack: a new fissure that breathes out a smell of cheese. Referee: A back way to [[3027]] that avoids the Stairs, through a larder with mice as big as bears, and traps to match.',
      ],
    ],
  },
];
