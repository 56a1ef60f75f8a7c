import type { Encounter } from './records/party';
import { capitalised, sentence } from './words';

/** "5 charcoal burners, dragging something heavy." */
export function sayEncounter({ who, about }: Encounter): string {
  const joint = `${who}${about}`.includes(',') ? ' – ' : ', ';
  return sentence(capitalised(about ? who + joint + about : who));
}

/** "Wary (6) · 120 yards · nobody surprised" */
export function smallPrint({ by, reaction, distance, surprise }: Encounter): string {
  return [by && `Met by ${by}`, reaction, distance, surprise].filter(Boolean).join(' · ');
}
