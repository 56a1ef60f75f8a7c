import { expect, test } from 'vitest';
import { linkFollower } from '../../src/core/hexes/page-links';
import { linksRestyled } from '../../src/core/hexes/restyled-links';
import { labelsHolding } from '../../src/core/map/hex-search';
import { suggestLinks } from '../../src/core/notebook/suggestions';
import { withLabels } from '../../src/core/wording/labels';
import { tableTop } from '../core/table-top';
import { journal, said } from './log-journal';

const restyle = (style) => ({ type: 'setLabelStyle', style });

test('links lead where they did through every style, and dice stay dice', () => {
  const top = tableTop();
  top.play({ type: 'addPage', title: 'A1' });
  top.setHex('0101', { notes: '[[0203|ford]] [[01-02]] [[0003]] [[0406]] [[d6]] [[0101]] [[A1]]' });
  const notesIn = (style) => top.play(restyle(style)) && top.hex('0101').notes;
  expect(notesIn('lettered')).toBe('[[B3|ford]] [[01-02]] [[0003]] [[D-6]] [[d6]] [[01.01]] [[A1]]');
  expect(linkFollower(top.reader)('D-6').hex).toBe('0406');
  expect(suggestLinks(top.reader, 'd6')[0].target).toBe('D-6');
  expect(notesIn('twos-even')).toBe('[[B07|ford]] [[01-02]] [[0003]] [[D-13]] [[d6]] [[A02]] [[A1]]');
  expect(notesIn('dashed')).toBe('[[02-03|ford]] [[01--02]] [[00-03]] [[04-06]] [[d6]] [[01-01]] [[A1]]');
  expect(notesIn('plain')).toBe('[[0203|ford]] [[01-02]] [[0003]] [[0406]] [[d6]] [[0101]] [[A1]]');
});

test('Undo, refusals and Find use the style', () => {
  const top = tableTop();
  top.play(restyle('lettered'));
  top.setHex('0203', { name: 'Mill' });
  expect(top.try({ type: 'setHome', hex: '0203' }).name).toBe('making B3 home');
  expect(top.try({ type: 'travel', to: '0505' }).message).toBe('E5 is not next to A1.');
  expect(labelsHolding(top.reader, 'mill b3')).toEqual(['0203']);
});

test('the log follows a change of style, and a note’s links are read in the style of their day', async () => {
  const { play, note, mend, read } = await journal();
  const placed = await play({ type: 'placeParty', hex: '0102' });
  expect(withLabels(placed, 'lettered').title).toBe('Placed in A2 Harrow Mill');
  await play(restyle('dashed'));
  const ford = await note('Ford at [[02-03]], 0102 gp');
  await play(restyle('lettered'));
  expect(linksRestyled(ford.text, ford, 'lettered')).toBe('Ford at [[B3]], 0102 gp');
  expect(said(await read({ words: 'b3' }))).toEqual([ford.text]);
  expect(await read({ words: 'in hex a2' })).toHaveLength(2);

  await mend(ford, 'Ford at [[B4]]');
  const [{ event }] = await read({ words: 'ford' });
  expect(linksRestyled(event.text, event, undefined)).toBe('Ford at [[0204]]');
});
