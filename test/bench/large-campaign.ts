import { BUILT_IN_TABLES } from '../../src/content';
import { newCampaign } from '../../src/core/campaign/new-campaign';
import { allCommands } from '../../src/core/commands';
import { read } from '../../src/core/engine/world';
import { labelOf, neighbour } from '../../src/core/geometry/hex';
import { BUILT_IN_TERRAINS, blankHex } from '../../src/core/hexes/terrain';
import { step } from '../../src/core/step';
import { tableId } from '../../src/core/tables/tables';
import { lineOf } from '../../src/storage/backups/lines';
import { FORMAT, newHead } from '../../src/storage/head';
import { stepOf, swap } from '../../src/storage/history';
import { keys } from '../../src/storage/keys';
import { RecordCache } from '../../src/storage/record-cache';
import { applyChanges } from '../core/changes';
import { seededDice } from '../core/seeded-dice';
import { workbook } from '../formats/files';

const SIDE = 100;
const LOG_LENGTH = 100_000;
const PLAYED = 2000;

const dice = seededDice(1);
const cells = Array.from({ length: SIDE * SIDE }, (_, index) => ({ col: index % SIDE, row: Math.floor(index / SIDE) }));

/** Patches of land, a few hexes across. */
const terrainAt = ({ col, row }) =>
  BUILT_IN_TERRAINS[((col >> 2) * 7 + (row >> 2) * 5 + ((col * row) % 7 === 0)) % 9].name;

const KEY_HEADER = ['Hex', 'Terrain', 'Name', 'Description'];
const keyRows = () =>
  cells.map((cell, index) => [
    labelOf(cell),
    terrainAt(cell),
    `Place ${index}`,
    `A ford, a mill and ${index % 40} geese. The miller owes money to the toll-keeper.`,
  ]);

/** A hex key of 10,000 rows, as a spreadsheet saves it. */
export function largeHexKey() {
  return [KEY_HEADER, ...keyRows().map((row) => row.with(3, `"${row[3]}"`))].join('\r\n');
}

/** The same key as an .xlsx file. */
export function largeWorkbook() {
  return workbook({ Key: [KEY_HEADER, ...keyRows()] });
}

/** The same key with a heading for each hex. */
export function largeProseKey() {
  return keyRows()
    .map(([label, terrain, name, text]) => `## ${label} ${name} (${terrain})\n\n${text}\n\n- Geese\n- A ledger\n`)
    .join('\n');
}

function newGame(name) {
  const records = newCampaign(name);
  const world = { records, builtInTables: new Map(BUILT_IN_TABLES.map((table) => [tableId(table.name), table])) };
  const play = (command) => {
    const outcome = step(allCommands, world, command, dice);
    if (outcome.status !== 'done') throw new Error(JSON.stringify(outcome));
    applyChanges(records, outcome.changes);
    return outcome;
  };
  return { records, world, play };
}

/** The bytes of JSON in the undo history after 200 strokes of 40 points on one hex, and again once all are undone. */
export function undoHistorySizes() {
  const { records, play } = newGame('Drawn');
  const point = () => [dice({ sides: 1000 }) / 1000, dice({ sides: 1000 }) / 1000];
  const steps = Array.from({ length: 200 }, () => {
    const stroke = { ink: 'black', points: Array.from({ length: 40 }, point) };
    return stepOf(play({ type: 'drawStroke', hex: '5050', stroke }).changes, undefined);
  });
  const undone = steps.toReversed().map((step) => {
    const changes = swap(step, records);
    applyChanges(records, changes);
    return stepOf(changes, undefined);
  });
  return [steps, undone].map((history) => JSON.stringify(history).length);
}

/**
 * The text of a backup of 10,000 stocked hexes. Its log is a note that says `oldestWord`, and then 2,000 commands of
 * real play, repeated to 100,000 entries.
 */
export function largeBackup(oldestWord: string) {
  const { records, world, play } = newGame('Large');
  const note = play({ type: 'addNote', text: oldestWord, shared: false }).events;
  for (const cell of cells) records.hex.set(labelOf(cell), { ...blankHex(labelOf(cell)), terrain: terrainAt(cell) });
  play({ type: 'stock', hexes: [...records.hex.keys()], style: 'westmarch' });
  play({ type: 'placeParty', hex: '5050' });

  const turns = [
    { type: 'search' },
    { type: 'explore', hours: 1 },
    { type: 'lazybones' },
    { type: 'rest', until: 'dawn' },
  ];
  const played = Array.from({ length: PLAYED }, (_, turn) => {
    const { party, campaign } = read(world);
    const onward = { type: 'travel', to: neighbour(party.hex, dice({ sides: 6 }) - 1, campaign.layout) };
    return play(party.activity ? { type: 'continue' } : (turns[turn % 7] ?? onward)).events;
  });
  play({ type: 'placeParty', hex: '5050' });

  const cache = new RecordCache('');
  const added = Object.entries(records).flatMap(([kind, byId]) =>
    [...byId].map(([id, after]) => ({ kind, id, after })),
  );
  const log = Array.from({ length: LOG_LENGTH }, (_, number) => ({
    key: keys.log('', number),
    value: { number, at: 0, events: number > 0 ? played[number % PLAYED] : note },
  }));
  const head = { key: keys.head(''), value: { ...newHead(), logLength: LOG_LENGTH } };
  const entries = [head, ...cache.prepare(added).entries, ...log];
  return [
    `${JSON.stringify({ hexwatch: 'backup', format: FORMAT, name: 'Large', hexes: records.hex.size, tables: 0 })}\n`,
    ...entries.map(lineOf),
    `${JSON.stringify({ hexwatch: 'end', entries: entries.length })}\n`,
  ].join('');
}
