import { capitalised, sentence, splitSecret } from '../common/words';
import type { FactsOf } from '../records/facts';
import type { Happening } from '../records/log';
import type { Encounter } from '../records/party';
import { toldAs } from './players';

type Words = Pick<Encounter, 'who' | 'about'>;

/** "5 charcoal burners, dragging something heavy." What a table keeps for the referee is left to the small print. */
export function sayEncounter(encounter: Words): string {
  const [who, about] = [splitSecret(encounter.who).seen, splitSecret(encounter.about ?? '').seen];
  const joint = `${who}${about}`.includes(',') ? ' – ' : ', ';
  return sentence(capitalised(about ? who.replace(/\.$/, '') + joint + about : who));
}

export function secretOf({ who, about = '' }: Words): string {
  return `${splitSecret(who).notes} ${splitSecret(about).notes}`.trim();
}

/** "Wary (6) · 120 yards · nobody surprised". */
export function smallPrint(encounter: Encounter): string {
  const { early, signed, by, reaction, distance, surprise } = encounter;
  const secret = secretOf(encounter);
  return [
    early && 'Early, as they leave',
    signed && 'They left the sign',
    by && `Met by ${by}`,
    reaction,
    distance,
    surprise,
    secret && `Referee: ${secret}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** "Wary (6)" */
export function sayReaction({ text, total }: { text: string; total: number }): string {
  return `${capitalised(text)} (${total})`;
}

/** Each side's row of the Surprise table, or nothing for a side that is ready. */
export function saySurprise(party: string | undefined, others: string | undefined): string {
  if (party === others) return party === undefined ? 'nobody surprised' : `both sides ${party}`;
  return [party && `party ${party}`, others && `they are ${others}`].filter(Boolean).join(', ');
}

/** The players are told who or what was met, and none of the details. */
function toldOf({ who, own, unrolled, feature, placed }: Encounter): Partial<Happening> {
  if (feature && placed !== 'pinned') return { players: placed ? 'Came upon' : 'Came back to', place: feature };
  return unrolled ? {} : toldAs('Met', who, own);
}

export function sayMeeting(facts: FactsOf<'encounter'>, encounter: Encounter): Happening {
  return {
    kind: 'encounter',
    facts,
    title: 'Encounter',
    text: sayEncounter(encounter),
    working: [facts.onWatch && `${facts.onWatch} is on watch`, smallPrint(encounter)].filter(Boolean).join(' · '),
    ...toldOf(encounter),
    subject: encounter.id,
    found: encounter.placed !== undefined && encounter.placed !== 'pinned',
  };
}
