import type { JSX } from 'preact';
import type { Card, LogEvent } from '../../core/records/log';
import { sentence } from '../../core/words';
import { DiceRow } from '../kit/Dice';
import { LinkedText } from '../kit/LinkedText';
import { view } from '../session/view';
import { EditEncounters, EncounterWords, meetsOn } from './Encounters';

/** Which event heads the card: the latest of the first of these kinds that it has. */
const LEADS: LogEvent['kind'][][] = [
  ['encounter'],
  ['timer'],
  ['find'],
  ['lazybones', 'roll', 'search', 'explore', 'travel', 'rest', 'passed', 'site'],
];

/** A journey's earlier hexes are left to the log, and so are a long search's earlier watches. */
function latestOf(events: readonly LogEvent[]): LogEvent[] {
  const lastHex = events.findLast(({ kind }) => kind === 'travel')?.hex;
  const lastSearch = events.findLast(({ kind }) => kind === 'search');
  return events.filter(
    (event) =>
      event.kind !== 'evening' &&
      (event.kind !== 'travel' || event.hex === lastHex) &&
      (event.kind !== 'search' || event === lastSearch),
  );
}

/** A table's dice would crowd out its words, so they are left to the log. */
function isFromTable({ kind, text }: LogEvent): boolean {
  return kind === 'encounter' || kind === 'weather' || (kind === 'roll' && text !== undefined);
}

function leadOf(events: readonly LogEvent[]): LogEvent | undefined {
  const lazybones = events.find(({ kind }) => kind === 'lazybones');
  const leads = LEADS.map((kinds) => events.findLast(({ kind }) => kinds.includes(kind)));
  return leads.slice(0, -1).find(Boolean) ?? lazybones ?? leads.at(-1) ?? events[0];
}

function Aside({ event: { kind, title, text, working } }: { event: LogEvent }): JSX.Element {
  return (
    <p class={kind === 'find' ? 'good' : kind === 'warning' || kind === 'timer' ? 'warn' : 'soft'}>
      <b>{sentence(title)}</b> <LinkedText text={[text, working].filter(Boolean).join(' ')} />
    </p>
  );
}

/** The outcome in large type, then the dice as dice, then the arithmetic in words. */
export function Happenings({ card }: { card: Card }): JSX.Element {
  const { met } = view.party.value;
  const meeting = meetsOn(card, met);
  const events = latestOf(card.events);
  const lead = leadOf(events);
  const dice = events.flatMap((event) => (isFromTable(event) ? [] : event.dice));
  const others = events.filter((event) => event !== lead && !(meeting && event.kind === 'encounter'));
  const secret = lead?.kind === 'find' && view.hex.value.features.find(({ id }) => id === lead.subject)?.notes;
  const tone = lead?.kind === 'encounter' || lead?.kind === 'timer' ? 'alarm' : lead?.found ? 'good' : undefined;
  return (
    <>
      {meeting && <EditEncounters />}
      <h2 class={tone}>{lead?.title}</h2>
      {meeting && met.map((encounter) => <EncounterWords key={encounter.id} encounter={encounter} />)}
      {others
        .filter(({ kind }) => kind === 'warning')
        .map((event) => (
          <Aside key={event.title} event={event} />
        ))}
      <DiceRow dice={dice} />
      {!meeting && lead?.working && (
        <p class="soft">
          {lead.working} {lead.kind === 'lazybones' && <b>{lead.text}</b>}
        </p>
      )}
      {!meeting && lead?.kind !== 'lazybones' && lead?.text && (
        <p class="prose">
          <LinkedText text={lead.text} />
        </p>
      )}
      {secret && (
        <p class="soft">
          Referee: <LinkedText text={secret} />
        </p>
      )}
      {others
        .filter(({ kind }) => kind !== 'warning')
        .map((event, index) => (
          <Aside key={index} event={event} />
        ))}
    </>
  );
}
