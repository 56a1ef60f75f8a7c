import type { Land } from '../../core/records/rules';
import type { Table } from '../../core/records/table';
import { type BySort, creatureRows, list } from '../build/rows';

const BY_NIGHT: Record<Land, BySort> = {
  Settled: {
    people: [
      '1d4+1 men with wooden spades and a long sack. Referee: They are body snatchers, with a surgeon’s list.',
      '2d4 night watchmen brave with cider',
      'a young couple with a ladder and a clinking bag. Referee: They are eloping with the family silver.',
      '2d6 labourers with soot on their faces. Referee: They burn the ricks of bad landlords.',
      'a masked rider in a very good wig',
      'a doctor with a coat over her nightgown',
      '1d4+1 night-soil carters with a suspiciously clean cart. Referee: There is a fugitive under the boards.',
      '2d6 mummers behind a horse’s skull on a pole',
      'a thin man with bread and salt in a napkin. Referee: He eats the sins of the dead, and is very full.',
    ],
    beast: [
      'a white carthorse with its mane full of knots. Referee: A witch has been riding it.',
      'a hare that goes on its hind legs',
    ],
    predator: ['a calf-sized black dog with no shadow', '3d6 black cats with one white paw apiece'],
    vermin: ['a ring of rats with their tails knotted together'],
    dead: [
      'a grey lady with her keys in her hand',
      'a gibbeted thief still in his irons',
      '2d4 parishioners in their shrouds',
      'a pale coachman with a pale coach and four',
    ],
    other: [
      'a scarecrow in a good new coat. Referee: The coat was on a living man yesterday.',
      'a sleepwalking miller with a regal voice. Referee: It is the late king’s.',
    ],
  },
  Plains: {
    people: [
      '2d4 youths greased from head to foot. Referee: They are horse thieves.',
      '1d4+1 stargazers with a brass quadrant. Referee: What they have seen is very bad news.',
      '2d4 drovers hoarse from singing to the herd',
      'a shaman in a coat of iron bells',
      '2d6 lancers with their hooves muffled in felt',
      'a tall woman with a pot of live embers. Referee: It is her people’s only fire.',
    ],
    beast: [
      'a burning bull that leaves the grass unscorched',
      '2d6 horses as silver as the moon',
      'an aardvark the size of an ox',
    ],
    predator: [
      '2d6 long-legged wolves with burrs in their ruffs',
      'an old black-maned lion with no pride',
      '3d6 hyenas with green-shining eyes',
      '1d4+1 burrowing owls as tall as children',
    ],
    vermin: ['2d4 crickets as big as goats'],
    monster: ['a giantess with a sieve full of stars'],
    dead: [
      'a rider with his head under one arm and a spare horse saddled',
      '3d6 ghostly pikemen under a rag of banner. Referee: They have not heard who won.',
      'a tall shadow with nobody to cast it',
      'a horse lord in gold scales with earth in his beard',
      'a family of settlers with the moon shining through them',
    ],
  },
  Hills: {
    people: [
      '2d6 goblins with a sack apiece and a list of names',
      '1d4+1 moonshiners with a copper still on a donkey',
      'a beacon keeper with an empty tinderbox',
      '2d6 clansfolk with a bloody shirt for a banner',
      'a shepherdess with a lantern and a newborn lamb',
      '2d4 knee-high miners in leather aprons',
      '1d4+1 tall riders with bells on their bridles. Referee: They come from under the hill, and must be home by cockcrow.',
    ],
    beast: ['a black ram with sparks in its fleece', '2d4 badgers with grave goods snagged in their fur'],
    predator: [
      'a huge wolf in the rags of a shepherd’s smock. Referee: It is the shepherd.',
      '2d4 white hounds with red ears. Referee: Their huntsman is not far behind.',
      'a black cat as big as a pony',
    ],
    vermin: ['3d6 glow-worms as long as an arm'],
    monster: [
      'a troll with a bridge’s keystone under one arm',
      'a chalk-white giant with no more thickness than a drawing',
      'a little old man in iron boots and a wet red cap',
    ],
    dead: [
      'a barrow king in green bronze with 1d4+1 strangled servants',
      '2d6 legionaries visible from the knees up',
      'a drummer boy with a hole through his coat',
    ],
    other: ['a standing stone with wet earth on its foot. Referee: It goes down to the stream to drink.'],
  },
  Woods: {
    people: [
      '1d4+1 poachers with a shuttered lantern and a white deer. Referee: It is very much the wrong deer.',
      '2d4 masked revellers in worn-out shoes. Referee: Their dance has lasted nine years.',
      '1d4+1 witches with their skirts tucked up',
      'a moth collector with a lamp and a bedsheet',
      '2d6 elves with cold blue lanterns',
      'a girl in a red cloak with a bloody axe',
    ],
    beast: [
      'a stag with a candle on every tine',
      '2d6 wild pigs smeared with shining fungus',
      'a bear with a crown pushed down over one ear',
    ],
    predator: [
      '2d6 wolves and a wild-haired boy on all fours. Referee: The boy is a missing heir.',
      'an owl with a twelve-foot span and a woman’s hands',
      'a lynx whose eyes give light enough to read by',
    ],
    vermin: ['3d6 moths as broad as shields. Referee: Their dust brings sleep.', 'a white spider the size of a pony'],
    monster: [
      'an antlered huntsman with 2d4 hounds that make no sound',
      'a long-nosed crone with a mortar big enough to ride in',
    ],
    dead: ['1d4+1 outlaws with ropes round their necks', 'a woodcutter with a sapling growing through his ribs'],
    other: [
      'something tall that calls “over here”. Referee: It has learnt nothing else.',
      'a hut on a pair of scaly legs',
    ],
  },
  Desert: {
    people: [
      '3d6 caravaneers with a star painted on every camel. Referee: They steer by a star that others cannot see.',
      '1d4+1 diggers with a crowbar and one withered arm among them. Referee: They robbed a tomb at dusk.',
      '2d4 dew gatherers with sponges and silver cups',
      'a storyteller with a lamp on a long pole',
      '2d6 nomads in black with black camels',
      'an astrologer with a donkey load of almanacs',
    ],
    beast: [
      '3d6 jumping mice the size of hares',
      'a white camel with an empty bridal litter',
      'a porcupine with quills like javelins',
    ],
    predator: ['2d6 striped hyenas with salt-white paws', '2d4 pale foxes with ears like sails'],
    vermin: [
      '2d4 vipers with horns like a goat’s',
      '2d6 scorpions that shine blue in the moonlight',
      'a scarab as big as a handcart',
    ],
    monster: [
      '2d4 long-toothed strangers with the courtesy of good hosts. Referee: They are ghouls.',
      'a sphinx with bags under her eyes. Referee: She has run out of riddles.',
      'a tall figure of smokeless fire. Referee: It is one task short of freedom.',
    ],
    dead: [
      'a linen-wrapped queen in a litter borne by four skeletons',
      '2d6 merchants dried as light as paper',
      'a priest in a gold mask with four jars on a tray',
    ],
  },
  Swamp: {
    people: [
      '2d4 boatmen with a punt and a muffled pole. Referee: They are smugglers.',
      '1d4+1 frog spearers with torches on their hats',
      '2d6 villagers with a youth in garlands. Referee: He volunteered as the sacrifice, and is having doubts.',
      'a herb wife with a sickle and a jar of fireflies',
      'a runaway in an iron collar',
    ],
    beast: [
      'a toad as big as a haystack with a glowing throat',
      'a dripping black horse with its hooves on backwards. Referee: Whoever mounts it cannot get off.',
      'a bittern with a boom that shakes the mud',
    ],
    predator: ['2d4 alligators with eyes like red sparks', 'a hairless white hound with webbed feet'],
    vermin: ['3d6 mosquitoes the size of crows', 'a tangle of 4d6 eels out of the water', 'a newt as long as a punt'],
    monster: ['a long-armed thing with pond water running from its mouth', 'a hag with a lantern made from a skull'],
    dead: [
      '2d4 bog-tanned corpses with cords round their necks',
      'a grey washerwoman with a shirt just like one of yours. Referee: Its owner is the next to be wounded.',
      '1d4+1 small grey figures with lanterns. Referee: They lead travellers into deep water.',
      'a drowned king with mud in his crown',
      '2d6 monks with duckweed on their cowls',
    ],
  },
  Jungle: {
    people: [
      'an explorer with shining fungus for a beard',
      '2d4 hunters with fireflies tied to their ankles',
      '2d6 dancers in masks as tall as doors',
      '1d4+1 porters with a crate that has air holes',
      'a drummer with a hollow log on her back. Referee: She carries all the news for fifty miles.',
    ],
    beast: [
      '2d6 tusked peccaries that stink of onions',
      '3d6 lemurs with eyes like lamps',
      'a pangolin with scales of real bronze',
      '2d4 forest elephants with rose-pink tusks',
    ],
    predator: [
      'a black panther with a human shadow',
      '3d6 bats with faces like crumpled leaves. Referee: They drink blood, and their bite is not felt.',
      'a white tiger with five fingers on each paw',
    ],
    vermin: [
      'a centipede as long as a canoe with green lights down its sides',
      'a boa as thick as a man’s waist',
      '2d4 hairy spiders the size of hats',
    ],
    monster: ['a flying head with its entrails hanging below', 'a six-foot bat in a jade collar'],
    dead: ['2d4 ancestors in white clay and funeral beads', '1d4+1 skeletons with orchids growing from their armour'],
    other: ['a strangling vine that has pulled up its own roots'],
  },
  Mountains: {
    people: [
      '2d4 pale miners with unlit lamps. Referee: Their seam has no entrance.',
      '2d6 refugees with rag-bound feet. Referee: One of the children is heir to a throne.',
      '1d4+1 monks with lanterns and long probing poles',
      'a courier with skis and a flaring torch',
      '2d4 dwarves with a coffin of solid lead',
    ],
    beast: [
      'a rescue hound with a keg and a note on its collar. Referee: The note says “run”.',
      '2d6 chamois with blue fire on their horns',
      'a white bear with icicles in its coat',
    ],
    predator: [
      '2d6 white wolves whose breath leaves frost on iron',
      'a snowy owl as tall as a door',
      'a cat-headed serpent with two clawed feet',
    ],
    vermin: ['3d6 ice worms that glow like embers'],
    monster: [
      'a troll with one ear of chipped stone. Referee: It was once caught briefly by the dawn.',
      'a woman made of blown snow with a very real baby',
      'an old dragon with clouded eyes. Referee: It hunts by the clink of coin.',
      '1d4+1 stone giants with lichen on their brows',
    ],
    dead: [
      '1d4+1 frozen climbers on a rope with one loop empty',
      '2d6 frost-furred soldiers and the ghost of an elephant',
      'a hermit dried to leather in a yellow robe',
    ],
    other: ['a grey figure forty feet tall with a rainbow round its head'],
  },
  Water: {
    people: [
      '2d4 sailors in a black boat with a black sail. Referee: They are smugglers.',
      '2d4 lamp fishers with cormorants on leashes',
      '2d6 boatmen with a harbour beacon on a raft. Referee: They are wreckers.',
      '1d4+1 rowers in prison grey in a governor’s gig',
      'a pilot in a skiff with a green lamp',
      '2d6 mourners in a boat full of paper lanterns',
      '3d6 marines in a longboat with muffled oars',
    ],
    beast: [
      'a many-armed thing with a light on a stalk like a ship’s lamp',
      '4d6 luminous eels knotted into one great rope',
      'a whale outlined in green fire',
      'a long-necked beast with three humps',
      '2d6 squid that flash like signal lamps',
      'a blind white shark as long as a barge',
    ],
    monster: [
      '1d4+1 sirens with one bad voice among them',
      '2d4 seal women with their skins round their shoulders',
      'an old man with a fish’s tail and a beard full of crabs',
    ],
    dead: [
      '2d6 drowned sailors in a longboat with no bottom',
      'a hooded ferryman with one seat left',
      'a drowned bride in a boat of rotten flowers',
      'a skeleton at the wheel of a glowing ship',
    ],
  },
};

export const NIGHT_CREATURES: Table[] = Object.entries(BY_NIGHT).map(([terrain, bySort]) =>
  list(`${terrain} night creatures`, creatureRows(bySort)),
);
