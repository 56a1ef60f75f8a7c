import type { JSX } from 'preact';
import { sentence } from '../../../core/common/words';
import type { Card, LogEvent } from '../../../core/records/log';
import { dayOf } from '../../../core/time/clock';
import { DiceRow } from '../dice/Dice';
import { LinkedText } from '../hexes/LinkedText';
import { view } from '../session/view';
import { EditEncounters, EncounterWords, meetsOn } from './Encounters';

/** These head a card before anything else does, in this order. */
const LEADS: LogEvent['kind'][] = ['encounter', 'timer', 'find', 'lazybones'];
const ASIDES: LogEvent['kind'][] = ['find', 'warning', 'weather'];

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
  const first = LEADS.map((lead) => events.find(({ kind }) => kind === lead)).find(Boolean);
  return first ?? events.findLast(({ kind }) => !ASIDES.includes(kind)) ?? events[0];
}

/** Rewording the weather brings up no new card, so today's line is shown in its present words. */
function asReworded(event: LogEvent): LogEvent {
  const isToday = event.day === dayOf(view.party.value.clock, view.rules.value);
  return event.kind === 'weather' && isToday ? { ...event, text: view.weather.value ?? event.text } : event;
}

function Aside({ event: { kind, title, text, working } }: { event: LogEvent }): JSX.Element {
  return (
    <p class={kind === 'timer' ? 'warn' : 'soft'}>
      <b>{sentence(title)}</b> <LinkedText text={[text, working].filter(Boolean).join(' ')} />
    </p>
  );
}

/** What to say aloud, and what the referee alone knows of it. */
function Words({
  event: { kind, title, text, working, subject },
  titled,
}: {
  event: LogEvent;
  titled: boolean;
}): JSX.Element {
  const secret = kind === 'find' && view.hex.value.features.find(({ id }) => id === subject)?.notes;
  return (
    <>
      {(titled || text) && (
        <p class="prose">
          {titled && <b class="good">{sentence(title)} </b>}
          <LinkedText text={text ?? ''} /> {titled && <small>{working}</small>}
        </p>
      )}
      {secret && (
        <p class="soft">
          Referee: <LinkedText text={secret} />
        </p>
      )}
    </>
  );
}

/** A card's events, with the one that matters most as its heading. */
export function Happenings({ card }: { card: Card }): JSX.Element | null {
  const { met } = view.party.value;
  const meeting = meetsOn(card, met);
  const events = latestOf(card.events).map(asReworded);
  const lead = leadOf(events);
  if (!lead) return null;
  const rest = events.filter((event) => event !== lead && !(meeting && event.kind === 'encounter'));
  const [finds = [], warnings = [], weather = []] = ASIDES.map((aside) => rest.filter(({ kind }) => kind === aside));
  const several = lead.kind === 'find' && finds.length > 0;
  const tone = lead.kind === 'encounter' || lead.kind === 'timer' ? 'alarm' : lead.found ? 'good' : undefined;
  const aside = (event: LogEvent, index: number): JSX.Element => <Aside key={index} event={event} />;
  return (
    <>
      {meeting && <EditEncounters />}
      <h2 class={tone}>{several ? `${lead.title}, and ${finds.length} more` : lead.title}</h2>
      {meeting && finds.length > 0 && <p class="soft good">{finds.map(({ title }) => sentence(title)).join(' ')}</p>}
      {meeting && met.toReversed().map((encounter) => <EncounterWords key={encounter.id} encounter={encounter} />)}
      <DiceRow dice={events.flatMap((event) => (isFromTable(event) ? [] : event.dice))} />
      {!meeting && lead.working && (
        <p class="soft">
          {lead.working} {lead.kind === 'lazybones' && <b>{lead.text}</b>}
        </p>
      )}
      {warnings.length > 0 && (
        <p class="soft warn">{warnings.map(({ title, text }) => `${sentence(title)} ${text ?? ''}`).join(' ')}</p>
      )}
      {rest.filter(({ kind }) => !ASIDES.includes(kind)).map(aside)}
      {!meeting && lead.kind !== 'lazybones' && <Words event={lead} titled={false} />}
      {finds.map((find) => (
        <Words key={find.subject} event={find} titled />
      ))}
      {weather.map(aside)}
    </>
  );
}
