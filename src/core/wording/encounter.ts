import { capitalised, sentence, splitSecret } from '../common/words';
import type { Encounter } from '../records/party';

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

/** "Wary (6) · 120 yards · nobody surprised". `placeNotes` are those of the feature that it turned up. */
export function smallPrint(encounter: Encounter, placeNotes = ''): string {
  const { early, by, reaction, distance, surprise } = encounter;
  const secret = `${placeNotes} ${secretOf(encounter)}`.trim();
  return [
    early && 'Early, as they leave',
    by && `Met by ${by}`,
    reaction,
    distance,
    surprise,
    secret && `Referee: ${secret}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
