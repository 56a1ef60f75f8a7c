import type { Table } from '../../core/records/table';
import { list, localTables, table } from '../build/rows';

const words = (list: string): string[] => list.split(' ');

export const NAMES: Table[] = [
  table('Person name', ['{Given name} {Family name}']),
  list(
    'Given name',
    words(
      'Ada Anwen Bram Cato Dagny Davit Edda Emeka Farid Fenn Gerda Hale Hesper Idris Ilse Joss Kesi Lorcan Mabel Marek Nuala Odo Oriel Perrin Quill Runa Sabra Sunil Tamsin Teodor Ulla Vesna Wystan Xan Yara Zoltan',
    ),
  ),
  list(
    'Family name',
    words(
      'Achter Barleycorn Brack Coldiron Crake Dunnock Eastaway Farthing Flint Gannet Halfacre Hobday Imber Jessop Kettle Larkin Lovelace Maddern Marl Nettle Okoro Orrery Pell Quarrel Rahim Rudd Sallow Sarkis Tarrow Thrupp Umber Vane Varga Whitlow Yarrow Zell',
    ),
  ),
  table('Place name', ['{Place name start}{local place name end}']),
  list(
    'Place name start',
    words(
      'Adder Amber Bitter Black Briar Candle Cinder Crow Dun Ember Far Gibbet Glim Hag Harrow Hunger Kettle King Lark Long Mickle Nether Old Pedlar Hawk Quarrel Raven Rust Sexton Scar Sorrel Tally Thorn Tinker White Wether',
    ),
  ),
  ...localTables('place name end', {
    Settled: words('bury barn church cote field ham worth mill stead stow thorpe wick'),
    Plains: words('acre camp cross field fold wold mark post stead well'),
    Hills: words('barrow bury combe dale delf down fold howe side tor'),
    Woods: words('beech chase den glade grove holt hurst oak shaw wood'),
    Desert: words('drift dune gate halt rock sand shade spring tomb well'),
    Swamp: words('carr dyke fen fleet holm marsh mere mire moss sedge'),
    Jungle: words('bank cane creek falls fern grove reach palm shade vine'),
    Mountains: words('cairn cleft crag fell force gap gill ledge pass peak'),
    Water: words('mouth sound haven holm hythe isle ferry pool quay wash'),
  }),
  list('Namesake', [
    ...words(
      'Beggar’s Bishop’s Bride’s Coward’s Cuckoo’s Debtor’s Drummer’s Fiddler’s Fool’s Hangman’s Heretic’s Liar’s Midwife’s Miser’s Orphan’s Regent’s Tinker’s Traitor’s Widow’s Witch’s',
    ),
    ...words('Last Lonely Patient Penny Sulking Unlucky').map((word) => `The ${word}`),
    [4, '{Given name}’s'],
  ]),
];
