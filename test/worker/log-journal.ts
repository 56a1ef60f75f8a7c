import 'fake-indexeddb/auto';
import { expect } from 'vitest';
import { allCommands } from '../../src/core/commands';
import { read as readWorld } from '../../src/core/engine/world';
import { step } from '../../src/core/step';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { readRecap } from '../../src/worker/log/evenings';
import { readPage } from '../../src/worker/log/pages';
import { seededDice, tableTop } from '../core/table-top';

/** A saved campaign to play in, with its log to read. */
export async function journal() {
  const top = tableTop();
  top.setHex('0100', { terrain: 'Settled', prepared: true });
  top.setHex('0102', { terrain: 'Settled', prepared: true, name: 'Harrow Mill' });
  top.setHex('0101', { terrain: 'Settled', prepared: true });
  const saved = await SavedCampaign.create(crypto.randomUUID(), top.world.records);
  const dice = seededDice(1);

  const reader = () => readWorld({ ...top.world, records: saved.records });

  async function play(command) {
    const outcome = step(allCommands, { ...top.world, records: saved.records }, command, dice);
    expect(outcome.status).toBe('done');
    await saved.commit({ ...outcome, command: crypto.randomUUID() });
    return outcome.events[0];
  }

  async function read(filter = {}, most = 1000, start = undefined) {
    const lines = [];
    let from = start;
    do {
      const page = await readPage(saved, reader(), { filter, from, most });
      lines.push(...page.lines);
      from = page.next;
    } while (from);
    return lines;
  }

  return {
    saved,
    play,
    read,
    reader,
    recap: (ending) => readRecap(saved, ending),
    note: (text, shared = false) => play({ type: 'addNote', text, shared }),
    mend: ({ subject }, text, shared = false, edit = undefined) =>
      play({ type: 'mendNote', subject, text, shared, edit }),
    undo: () => saved.undoOrRedo(crypto.randomUUID(), 'undo'),
  };
}

export const said = (lines) =>
  lines.map(({ event, lapsed }) => [event.text ?? event.title, lapsed].filter(Boolean).join(': '));
