import type { Table } from '../../core/records/table';
import { table } from '../build/rows';

export const FACTIONS: Table[] = [
  table('Factions', [
    '2d6 bailiffs of the Ninth Heir, who want the land back, with arrears',
    '2d4 Chainbearers, who want every mile measured and then taxed',
    '2d6 Ash Penitents, who want all fires put out for one whole night',
    '2d4 Sisters of the Spade, who want every corpse buried, walking or not',
    '3d6 veterans of the Unpaid Company, who want their wages from anyone',
    '2d4 Unpavers, who want the roads torn up and the settlers gone',
    '1d4+1 agents of the Quiet Library, who want every map but theirs burnt',
    '2d6 members of the Goblin Parliament, who want an embassy, or hostages',
    '2d4 Egg Wardens, who want the last dragon’s clutch kept warm',
    '2d6 runaways of the Cut Collar, who want a valley with no lord in it',
    '2d4 factors of Gault and Daughters, who want everyone a little in debt',
    '2d4 Knights of the Empty Chair, who want a monarch, willing or not',
    '2d6 Wakers, who want the god under the ground dug up',
    '2d4 Lullers, who want the god under the ground kept asleep',
    '1d4+1 purveyors to the Menagerie, who want two of everything, alive',
    '2d6 jurors of the Widows’ Assize, who want the last war’s officers hanged',
    '2d4 Returned Children, who want the changelings out of their homes',
    '2d4 Grey Physicians, who want a plague carrier found before the next fair',
    '3d6 bearers of the Long Procession, who want new shoulders under their saint',
    '2d4 ironmongers of the Cold Nail, who want all magic pinned down and sold',
  ]),
  table('Water factions', [
    '2d6 rowers of the Ferry Guild, who want every bridge pulled down',
    '3d6 Free Keels, who want a pardon and a harbour of their own',
    '2d4 keepers of the Lamp League, who want a toll for every light they keep',
    '2d6 envoys of the Court Below, who want rent for the surface',
    '2d4 dredgers of the Sunken See, who want their cathedral raised',
    '2d6 Netcutters in hide canoes, who want the spawning grounds left alone',
    '3d6 bullies of the Admiral’s press, who want forty more hands by the new moon',
    '2d4 divers of Gault and Daughters, who want more wrecks to salvage',
  ]),
];
