import type { Table } from '../../../core/records/table';
import { localTables } from '../../build/rows';

// Nobody built these, so each row has its own material and history.
export const NATURAL_LANDMARKS: Table[] = localTables('natural landmarks', {
  Settled: [
    'Elm: a hollow elm, its trunk solid with nails driven in for toothache',
    'Loaf: a boulder of pink granite ringed with broken ploughshares',
    'Yew: a yew of iron-hard red wood that has swallowed a churchyard gate',
    'Mound: a hill of oyster shells with a wedding garland on top',
  ],
  Plains: [
    'Thorn: a lone blackthorn, combed flat by the wind and grey with tied rags',
    'Skull: a horned skull of brown bone as big as a barn, bared by a flood',
    'Stack: a pillar of red clay left standing when the land around blew away',
    'Pebble: a house-sized lump of blue granite, dropped by ice that is long gone',
  ],
  Hills: [
    'Tor: a stack of granite slabs, the top one knocked askew by lightning',
    'Tooth: a fang of white limestone, blackened by midsummer fires',
    'Rocker: a forty-ton gritstone boulder that a landslip left rocking on its point',
    'Organ: a cliff of basalt columns, half of them snapped off by quarriers',
  ],
  Woods: [
    'Oak: an oak burnt hollow by lightning and still in leaf',
    'Couple: a beech and an ash that were plaited as saplings and have fused',
    'Shelf: a dead pine ringed to the top with fungus as hard as horn',
    'Stump: a chestnut stump forty feet round, felled with a single cut',
  ],
  Desert: [
    'Mushroom: a cap of red sandstone on a stalk that the wind has nearly cut through',
    'Ribs: a whale’s skeleton turned to agate, left behind by its sea',
    'Wife: a pillar of grey salt, licked thin by camels',
    'Trunk: a standing tree of jasper, stripped of its branches by sandstorms',
  ],
  Swamp: [
    'Cypress: a silver-dead cypress, killed by the herons that nest in it',
    'Lodge: a mound of gnawed whole trees, abandoned by beavers of alarming size',
    'Shell: a turtle’s shell as wide as a barn, holed by a harpoon',
    'Knuckle: a knob of black bog iron, streaked with rust and warm to the touch',
  ],
  Jungle: [
    'Fig: a hollow tower of fig roots, round the space where a strangled tree stood',
    'Spire: a termite mound of red clay sixty feet high, emptied by war',
    'Curtain: a waterfall turned to white limestone when its river moved away',
    'Buttress: a silk-cotton tree with roots like walls, scarred by sharpened tusks',
  ],
  Mountains: [
    'Finger: a splinter of granite, prised from the cliff by frost',
    'Window: an arch of grey limestone, punched through by a falling star',
    'Beard: a waterfall of blue ice with a salmon stopped halfway up',
    'Vein: a wall of white quartz, hacked at by miners who found nothing',
  ],
  Water: [
    'Stack: a pillar of red sandstone, cut off when its arch fell',
    'Raft: an islet of matted drift logs that ran aground and sprouted',
    'Jaw: a leviathan’s jawbone, driven upright into a shoal by a storm',
    'Chimney: a cone of black lava that hisses where the waves touch it',
  ],
});
