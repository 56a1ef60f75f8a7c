import { plainText } from '../common/markup';
import { capitalised, sentence } from '../common/words';
import { oneOf, type Picker } from '../dice/dice';
import type { HexLabel } from '../geometry/hex';
import type { Happening } from '../records/log';
import type { Land } from '../records/rules';

/** The way from the party to a place. */
export interface Way {
  /** One of eight points, clockwise from north. */
  bearing: number;
  days: number;
  land: Land | undefined;
}

export interface Rumour {
  /** The feature's hex and name, for the referee. */
  hex: HexLabel;
  name: string;
  /** What the players may be told of it. Both are empty while its words are private. */
  known: { name: string; description: string };
  truth: Way;
  /** Where a false rumour puts it. */
  instead: Way | undefined;
  from: HexLabel;
}

const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const DAYS = ['two', 'three', 'four', 'five', 'six'];

const LANDS: Record<Land, string> = {
  Settled: 'among the farms',
  Plains: 'out on the plain',
  Hills: 'up in the hills',
  Woods: 'in the woods',
  Desert: 'out in the waste',
  Swamp: 'in the marshes',
  Jungle: 'deep in the jungle',
  Mountains: 'high in the mountains',
  Water: 'out on the water',
};

const TELLERS = [
  'A pedlar',
  'A drover’s boy',
  'An old soldier',
  'A pilgrim with one shoe',
  'A poacher',
  'A tinker’s widow',
  'A carter',
  'A travelling tooth-puller',
  'A runaway apprentice',
  'A midwife',
  'A dismissed tax collector',
  'A beekeeper',
  'A rat-catcher',
  'A ballad seller',
];

/** Each leads up to what was seen. */
const TELLINGS: ((teller: string, where: string) => string)[] = [
  (teller, where) => `${teller} swears to having seen this, ${where}`,
  (teller, where) => `${teller} lost the way ${where}, and came upon this`,
  (teller, where) => `${teller} will tell anyone who listens what is to be found ${where}`,
  (teller, where) => `${teller} had it from a cousin, who saw it ${where}`,
  (teller, where) => `For the price of a drink, ${uncapitalised(teller)} tells what lies ${where}`,
  (teller, where) => `${teller} camped ${where}, and woke to see this`,
  (teller, where) => `Go ${where}, says ${uncapitalised(teller)}, and see for yourselves`,
  (teller, where) => `${teller} is still talking about something seen ${where}`,
];

const UNNAMED = [
  'something that is on no map',
  'something that the locals will not talk about',
  'something well worth a second look',
  'a place that most people walk straight past',
];

/** Any other first word may be a name, and keeps its capital. */
const COMMON_OPENING =
  /^(?:An?|The|Some|Many|One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten|Twelve|\w+teen|(?:Twen|Thir|For|Fif|Six)ty)(?= )/;

function uncapitalised(text: string): string {
  return text.replace(COMMON_OPENING, (word) => word.toLowerCase());
}

/** Days are rounded up, as a traveller counts them: a day and an hour's walk takes two days. */
function sayDays(days: number): string {
  const halves = Math.ceil(2 * days - 1e-9);
  return halves < 2 ? 'half a day' : halves === 2 ? 'a day' : `${DAYS[Math.ceil(halves / 2) - 2]} days`;
}

function sayWay({ days, bearing }: Way): string {
  return `${sayDays(days)} ${POINTS[bearing]}`;
}

/** `told` is to be read aloud, and sounds the same whether it is true or false. `truth` is for the referee. */
export interface RumourWords {
  told: string;
  truth: string;
}

export function sayRumour(
  { hex, name, known, truth, instead, from }: Rumour,
  picker: Picker,
  targetOf: (hex: HexLabel) => string,
): RumourWords {
  const said = instead ?? truth;
  const where = `${sayWay(said)} of here${said.land ? `, ${LANDS[said.land]}` : ''}`;
  const firstSentence = plainText(known.description).split(/(?<=\p{L}{4}[.!?]) (?=\p{Lu})/u)[0];
  const seen = firstSentence || plainText(known.name) || oneOf(picker, UNNAMED);
  const lead = oneOf(picker, TELLINGS)(oneOf(picker, TELLERS), where);
  const place = `${plainText(name) || 'Something unnamed'}, in [[${targetOf(hex)}]]`;
  return {
    told: sentence(`${capitalised(lead)}: ${uncapitalised(seen)}`),
    truth: instead ? `False. It is ${place}, ${sayWay(truth)} of [[${targetOf(from)}]].` : `True. It is ${place}.`,
  };
}

export function sayHeard({ told, truth }: RumourWords): Happening {
  return { kind: 'roll', title: 'A rumour', text: `${told} Referee: ${truth}` };
}
