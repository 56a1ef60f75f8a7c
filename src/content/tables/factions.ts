import type { Table } from '../../core/records/table';
import { creatureRows, list } from '../build/rows';

export const FACTIONS: Table[] = [
  list(
    'Factions',
    creatureRows({
      people: [
        '2d6 bailiffs of the Ninth Heir in threadbare purple. Referee: They want the land back, with arrears.',
        '2d4 Chainbearers with brass rods and a furlong of links. Referee: They want every mile measured and then taxed.',
        '2d6 Ash Penitents with buckets of water. Referee: They want all fires put out for one whole night.',
        '2d4 Sisters of the Spade with their sleeves rolled up. Referee: They want every corpse buried, walking or not.',
        '3d6 veterans of the Unpaid Company in odd boots. Referee: They want their wages from anyone.',
        '2d4 Unpavers with crowbars and green faces. Referee: They want the roads torn up and the settlers gone.',
        '1d4+1 scholars in grey felt slippers. Referee: They want every map burnt but those of their Quiet Library.',
        '2d6 members of the Goblin Parliament in wigs. Referee: They want an embassy, or hostages.',
        '2d4 Egg Wardens in scorched quilting. Referee: They want the last dragon’s clutch kept warm.',
        '2d6 ragged folk with pale bands round their necks. Referee: They want a valley with no lord in it, for the runaways of the Cut Collar.',
        '2d4 smiling factors of Gault and Daughters. Referee: They want everyone a little in debt.',
        '2d4 Knights of the Empty Chair with a throne on poles. Referee: They want a monarch, willing or not.',
        '2d6 Wakers with picks and gongs. Referee: They want the god under the ground dug up.',
        '2d4 Lullers with fleece tied over their boots. Referee: They want the god under the ground kept asleep.',
        '1d4+1 purveyors to the Menagerie with empty cages. Referee: They want two of everything, alive.',
        '2d6 jurors of the Widows’ Assize in black veils. Referee: They want the last war’s officers hanged.',
        '2d4 old-eyed children in clothes long out of fashion. Referee: They want the changelings out of their homes.',
        '2d4 Grey Physicians in waxed gloves. Referee: They want a plague carrier found before the next fair.',
        '3d6 bearers of the Long Procession with a stone saint. Referee: They want new shoulders to carry it.',
        '2d4 ironmongers of the Cold Nail with hammers in their belts. Referee: They want all magic pinned down and sold.',
      ],
    }),
  ),
  list(
    'Water factions',
    creatureRows({
      people: [
        '2d6 rowers of the Ferry Guild in striped jerseys. Referee: They want every bridge pulled down.',
        '3d6 Free Keels under a patchwork flag. Referee: They want a pardon and a harbour of their own.',
        '2d4 keepers of the Lamp League in an oil tender. Referee: They want a toll for every light they keep.',
        '2d6 dripping envoys of the Court Below in a boat of shell. Referee: They want rent for the surface.',
        '2d4 dredgers of the Sunken See in a barge with a steeple. Referee: They want their cathedral raised.',
        '2d6 Netcutters in hide canoes. Referee: They want the spawning grounds left alone.',
        '3d6 of the Admiral’s sailors in a launch full of cudgels. Referee: They want forty more hands by the new moon.',
        '2d4 divers of Gault and Daughters in a salvage hoy. Referee: They want more wrecks to salvage.',
      ],
    }),
  ),
];
