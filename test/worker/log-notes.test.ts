import { describe, expect, test } from 'vitest';
import { PAGE_SIZE } from '../../src/storage/log-pages';
import { journal, said } from './log-journal';

const BOTH = 'The ferry leaks\n\nAlso written, in another tab or on another device:\nThe ferry is late';

test('a struck-out note keeps its last wording, and is private', async () => {
  const { note, mend, read } = await journal();
  const reeve = await note('The reeve is a wolf', true);
  await mend(reeve, 'The reeve is odd', true);
  await mend(reeve, 'The reeve is odd', false);
  await mend(reeve, '', false);
  const [{ event, lapsed }] = await read();
  expect([event.text, event.players, lapsed]).toEqual(['The reeve is odd', undefined, 'struck out']);
});

test('a shared note that is emptied is not marked as shared', async () => {
  const { note, mend, read } = await journal();
  await mend(await note('The reeve is a wolf', true), '', true);
  expect((await read())[0].event.players).toBeUndefined();
});

test('edits apply in order, however far from their note and from each other', async () => {
  const { note, mend, read } = await journal();
  const first = await note('One');
  await mend(first, 'Two');
  for (let count = 0; count < PAGE_SIZE; count++) await note('Filler');
  await mend(first, 'Three');
  expect(said(await read({}, 7)).at(-1)).toBe('Three');
  expect(said(await read({ hex: '0101', words: 'three' }))).toEqual(['Three']);
});

describe('a note that is open in two tabs', () => {
  async function openTwice(shared = false) {
    const log = await journal();
    const note = await log.note('The ferry', shared);
    const open =
      (by, was = 'The ferry', wasShared = shared) =>
      (text, share = wasShared) =>
        log.mend(note, text, share, { by, was, wasShared });
    return { ...log, open, a: open('a'), b: open('b'), shown: async () => (await log.read())[0].event };
  }

  test('keeps the last wording of each', async () => {
    const { a, b, shown, undo } = await openTwice();
    await a('The ferry lea');
    await b('The ferry is la');
    await a('The ferry leaks');
    await b('The ferry is late');
    expect((await shown()).text).toBe(BOTH);
    await undo();
    expect((await shown()).text).toMatch(/^The ferry is la\n.*The ferry leaks$/s);
  });

  test('is one wording again once it is edited with both in view', async () => {
    const { a, b, open, shown } = await openTwice();
    await a('The ferry leaks');
    await b('The ferry is late');
    await open('c', BOTH)('The late ferry sinks');
    expect((await shown()).text).toBe('The late ferry sinks');
  });

  test('is not struck out by the tab that has not seen its new words', async () => {
    const { a, b, read } = await openTwice();
    await a('The ferry leaks');
    await b('');
    expect(said(await read())).toEqual(['The ferry leaks']);
  });

  test('is not shared again by the tab that did not see it made private', async () => {
    const { a, b, shown } = await openTwice(true);
    await a('The ferry', false);
    await b('The ferry is late');
    expect(await shown()).toMatchObject({ text: 'The ferry is late', players: undefined });
  });
});
