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

function wordsOf({ text, shared }: Note): Pick<LogEvent, 'kind' | 'title' | 'text' | 'players'> {
  if (text.length > LONGEST_NOTE) refuse(`A note holds at most ${grouped(LONGEST_NOTE)} characters.`);
  return { kind: 'note', title: 'Note', text, players: shared ? text : undefined };
}

export const logCommands = {
  addNote(game: Game, { text, shared }: Note): string {
    if (!text.trim()) refuse('Write the note first.');
    game.log({ ...wordsOf({ text: text.trim(), shared }), subject: game.newId() });
    return 'the note';
  },

  /** Emptying a note strikes it out. */
  mendNote(game: Game, { subject, ...note }: Note & { subject: string }): string {
    game.log({ ...wordsOf(note), subject, amends: true });
    return note.text.trim() ? 'mending the note' : 'striking out the note';
  },

  endEvening(game: Game): string {
    const { id: party, hex, clock: time } = game.party;
    const standings = game.all('party').map(({ id, name, hex, clock, totals }) => ({ id, name, hex, clock, totals }));
    const when = { time, day: dayOf(time, game.rules), watch: watchOf(time, game.rules) };
    const ending: LogEvent = { kind: 'evening', title: 'The evening ended', party, hex, ...when, dice: [] };
    game.log({ ...ending, standings });
    // It stays on the card until play resumes, which is how the app knows to open on the recap.
    const earlier = game.get('card', party)?.events.filter(({ kind }) => kind !== 'evening') ?? [];
    game.put('card', party, { events: [...earlier, ending] });
    return 'ending the evening';
  },
};
