import { openFiles } from '../../src/formats/files/open';
import { planImport } from '../../src/formats/plan';
import { previewOf } from '../../src/formats/preview';
import { readSource } from '../../src/formats/source';
import { textDocument } from '../../src/formats/text/document';
import { tableTop } from '../core/table-top';

/** Opens files given as `{ name: content }`. Every function here takes the result in place of a text. */
export function opened(files) {
  return openFiles(Object.entries(files).map(([name, content]) => new File([content], name)));
}

/** `choices.name` is the file's name. Without one, the text is as if pasted. */
function read(text, choices, { reader }) {
  const files = typeof text === 'string' ? { documents: [textDocument('File', text)], remarks: [] } : text;
  const source = readSource(files, reader.campaign.labelStyle ?? 'plain', choices);
  return [planImport(source, choices.name, reader, choices), source];
}

export function planOf(text, choices = {}, top = tableTop()) {
  return read(text, choices, top)[0];
}

export function previewOfFile(text, choices = {}, top = tableTop()) {
  return previewOf(...read(text, choices, top), top.reader);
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
