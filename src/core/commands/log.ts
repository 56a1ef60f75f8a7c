import { refuse } from '../common/refusal';
import { grouped } from '../common/words';
import type { Game } from '../engine/game';
import type { LogEvent } from '../records/log';
import { dayOf, watchOf } from '../time/clock';

const LONGEST_NOTE = 20_000;

interface Note {
  text: string;
  /** Whether the players may read it. */
  shared: boolean;
}

function noteEvent({ text, shared }: Note): Pick<LogEvent, 'kind' | 'title' | 'text' | 'players'> {
  if (text.length > LONGEST_NOTE) refuse(`A note holds at most ${grouped(LONGEST_NOTE)} characters.`);
  return { kind: 'note', title: 'Note', text, players: shared ? text : undefined };
}

export const logCommands = {
  addNote(game: Game, { text, shared }: Note): string {
    if (!text.trim()) refuse('Write the note first.');
    game.log({ ...noteEvent({ text: text.trim(), shared }), subject: game.newId() });
    return 'the note';
  },

  /** Emptying a note strikes it out. Without `edit`, the new wording replaces whatever the note says. */
  mendNote(game: Game, { subject, edit, ...note }: Note & Pick<LogEvent, 'edit'> & { subject: string }): string {
    game.log({ ...noteEvent(note), subject, edit, amends: true });
    return note.text.trim() ? 'editing the note' : 'striking out the note';
  },

  /** With no play since the last ending, this one takes its subject, and so supersedes it and extends that evening. */
  endEvening(game: Game): string {
    const subject = game.campaign.endedEvening ?? game.newId();
    game.edit('campaign').endedEvening = subject;
    const { id: party, hex, clock: time } = game.party;
    const standings = game.all('party').map(({ id, name, hex, clock, totals }) => ({ id, name, hex, clock, totals }));
    const when = { time, day: dayOf(time, game.rules), watch: watchOf(time, game.rules) };
    const ending: LogEvent = { kind: 'evening', title: 'The evening ended', subject, party, hex, ...when, dice: [] };
    game.log({ ...ending, standings });
    const earlier = game.get('card', party)?.events.filter(({ kind }) => kind !== 'evening') ?? [];
    game.put('card', party, { events: [...earlier, ending] });
    return 'ending the evening';
  },
};
