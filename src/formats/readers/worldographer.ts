import type { TNode } from 'txml/txml';
import { counted } from '../../core/common/words';
import { cellAt, type HexLabel, labelOf, ROOT3 } from '../../core/geometry/hex';
import type { IncomingFeature } from '../../core/hexes/incoming';
import type { Layout } from '../../core/records/campaign';
import { emptyHex, type FoundHex, type FoundMap } from '../map/found-map';
import { decodeEntities, withoutHtml } from '../text/entities';
import { checkHexCount, doubtful, ignored, quoted, type Remark, skipped, Unreadable } from '../text/remarks';
import { attribute, elements, rawText } from '../text/xml';
import type { Reader } from './reader';

/** Half of a hex's width or height, in the units that place things on the map. */
const HALF = 150;
/** A feature that only the referee may see is hidden as well as a typical one: d6 + 3, rounded up. */
const SECRET_CS = 7;
const SETTLEMENT = /\b(?:settlement|capital|city|town|village|hamlet|castle|keep|fort)\b/i;

/** A map from Worldographer or Hexographer 2. */
export const worldographer: Reader = {
  name: 'A Worldographer map',
  fit: ({ xml }) => (xml ? 1 : 0),
  read: ({ xml }) => (xml ? { map: readMap(xml) } : {}),
};

function isSecret(node: TNode | undefined): boolean {
  return attribute(node, 'isGMOnly') === 'true';
}

/** Without the name of its set of icons, such as "Classic/". */
function shortName(name: string): string {
  return name.slice(name.indexOf('/') + 1).trim();
}

function readMap(xml: TNode): FoundMap {
  const remarks: Remark[] = [];
  const [[numbering], [tiles]] = [elements(xml, 'gridandnumbering'), elements(xml, 'tiles')];
  const [firstCol = 0, firstRow = 0] = ['numberFirstCol', 'numberFirstRow'].map((name) =>
    Number(/^-?\d{1,5}$/.exec(attribute(numbering, name))?.[0] ?? 0),
  );
  const orientation = attribute(xml, 'hexOrientation');
  if (!tiles || (orientation !== 'COLUMNS' && orientation !== 'ROWS'))
    throw new Unreadable('This Worldographer map has no hexes.');
  const tops = orientation === 'ROWS' ? 'pointy' : 'flat';
  // The file's odd lines are shifted. Its first label decides whether those have odd or even numbers.
  const layout: Layout = { tops, shifted: (tops === 'flat' ? firstCol : firstRow) % 2 === 0 ? 'odd' : 'even' };
  const labelAt = (col: number, row: number): HexLabel => labelOf({ col: col + firstCol, row: row + firstRow });

  const pairs = decodeEntities(rawText(elements(xml, 'terrainmap')[0])).split('\t');
  const terrains = new Map(
    pairs.flatMap((name, at) => (at % 2 === 0 ? [[pairs[at + 1]?.trim(), shortName(name)]] : [])),
  );
  const hexes = new Map<HexLabel, FoundHex>();
  for (const [col, column] of elements(tiles, 'tilerow').entries()) {
    for (const [row, line] of (rawText(column).match(/\S.*/g) ?? []).entries()) {
      const terrain = terrains.get(line.split('\t', 1)[0]);
      const hex = { ...emptyHex(labelAt(col, row), 0), terrain: terrain === 'Blank' ? undefined : terrain };
      checkHexCount(hexes.set(hex.label, hex).size);
    }
  }

  /** The hex whose centre is nearest. */
  function hexUnder(place: TNode | undefined, what: string): FoundHex | undefined {
    const [x = 0, y = 0] = ['x', 'y'].map((axis) => (Number.parseFloat(attribute(place, axis)) - HALF) / HALF);
    const point = tops === 'flat' ? { x, y: (y * ROOT3) / 2 } : { x: (x * ROOT3) / 2, y };
    const { col, row } = cellAt(point, { tops, shifted: 'odd' });
    const onLevel = [attribute(tiles, 'viewLevel'), ''].includes(attribute(place, 'viewLevel'));
    const hex = onLevel && Number.isFinite(x + y) ? hexes.get(labelAt(col, row)) : undefined;
    if (!hex)
      remarks.push(skipped(0, `${quoted(what)} is ${onLevel ? 'off the map' : 'on another level of the map'}.`));
    return hex;
  }

  const labelText = (label: TNode | undefined): string => decodeEntities(rawText(label)).replace(/\s+/g, ' ').trim();
  for (const label of elements(xml, 'labels', 'label').filter(labelText)) {
    const text = labelText(label);
    const hex = hexUnder(elements(label, 'location')[0], text);
    if (!hex || text === hex.name) continue;
    if (isSecret(label)) hex.notes.push(`Referee: ${text}`);
    else if (hex.name) hex.notes.push(text);
    else hex.name = text;
  }
  for (const node of elements(xml, 'features', 'feature')) {
    const [label] = elements(node, 'label');
    const feature = featureOf(shortName(attribute(node, 'type')), labelText(label), isSecret(node), isSecret(label));
    const hex = hexUnder(elements(node, 'location')[0], feature.name);
    hex?.features.push(feature);
    if (hex && !hex.name && !isSecret(node) && !isSecret(label)) hex.name = labelText(label);
  }
  for (const note of elements(xml, 'notes', 'note')) {
    const html = rawText(elements(note, 'notetext')[0]);
    const text = [attribute(note, 'title'), withoutHtml(html)].filter(Boolean).join('\n');
    if (text) hexUnder(note, text)?.notes.push(isSecret(note) ? `Referee: ${text}` : text);
  }

  const shapes = elements(xml, 'shapes', 'shape').length;
  if (shapes > 0)
    remarks.push(ignored(0, `Rivers, roads and other drawings are not read. The map has ${counted(shapes, 'shape')}.`));
  if (elements(xml, 'informations', 'information').length > 0)
    remarks.push(ignored(0, 'The World Info pages are not read.'));
  if (attribute(numbering, 'numberOrder') === 'ROW_COL') {
    remarks.push(doubtful(0, 'The map prints the row before the column. Hexwatch always puts the column first.'));
  }
  if (
    tops === 'pointy' &&
    [...hexes.values()].some(({ name, notes, features }) => name || notes.length + features.length > 0)
  ) {
    remarks.push(
      doubtful(0, 'On a map with pointy tops, check that its features, labels and notes are in the right hexes.'),
    );
  }
  return { hexes: [...hexes.values()], paths: [], layout, remarks };
}

/** It is named by its label, or else by its icon: "Building Church" is a church. */
function featureOf(icon: string, label: string, secret: boolean, secretLabel: boolean): IncomingFeature {
  const thing = icon.replace(/^(?:Building|Settlement|Military|Natural|Resource|Symbol|Other) /, '') || 'Feature';
  const named = label !== '' && (secret || !secretLabel);
  return {
    name: named ? label : thing,
    kind: SETTLEMENT.test(icon) ? 'settlement' : 'landmark',
    description: named ? `${thing}.` : '',
    notes: named ? '' : label,
    concealment: secret ? SECRET_CS : 0,
    status: 'hidden',
    ...(!label && !secret && { symbol: true }),
  };
}
