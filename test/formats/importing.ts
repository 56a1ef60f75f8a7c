import { planImport } from '../../src/formats/plan';
import { readSource } from '../../src/formats/source';
import { tableTop } from '../core/table-top';

export function planOf(text, choices = {}, top = tableTop()) {
  return planImport(readSource(text, choices.readAs), 'File', top.reader, choices);
}

/** Imports the text into a campaign, a new one unless given, and returns that campaign. */
export function imported(text, choices = {}, top = tableTop()) {
  top.play({ type: 'importFile', ...planOf(text, choices, top).command });
  return top;
}

/** Each table as `name die`, then its rows as `1-3 text`. */
export function tablesIn(text, choices = {}) {
  return planOf(text, choices).tables.map(({ table: { name, die, rows } }) => [
    `${name} ${die}`,
    ...rows.map(({ low, high, text }) => `${low === high ? low : `${low}-${high}`} ${text}`),
  ]);
}

/** Each hex as `label|terrain|name|notes`. */
export function hexesIn(text, choices = {}) {
  return planOf(text, choices).command.hexes.map(({ label, terrain = '', name, notes }) =>
    [label, terrain, name, notes.join('¶')].join('|'),
  );
}

export function remarksOn(text, choices = {}) {
  return planOf(text, choices).remarks.map(({ line, skipped, reason }) => `${line}${skipped ? '×' : '?'} ${reason}`);
}
