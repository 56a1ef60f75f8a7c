import * as v from 'valibot';
import type { HexLabel } from '../../core/geometry/hex';
import type { IncomingFeature } from '../../core/hexes/incoming';
import { featureSchema } from '../../core/records/hex';
import { dieIn } from '../tables/rolls';
import { keyOf } from '../text/guessing';
import { checkHexCount, doubtful, quoted, type Remark, skipped } from '../text/remarks';
import type { Row } from '../text/sheet';
import { emptyHex, type FoundHex, type FoundMap } from './found-map';
import type { KeyColumns, Role } from './key-columns';
import { labelAt, labelReader } from './key-labels';

type Cell = (role: Role) => string;

export function readHexKey(rows: readonly Row[], { first, headers, roles }: KeyColumns): FoundMap {
  const hexes = new Map<HexLabel, FoundHex>();
  const above = rows.slice(0, headers.some(Boolean) ? first - 1 : first);
  const remarks = above.map(({ line, cells }) => skipped(line, `${startOf(cells)} is above the key.`));
  const body = rows.slice(first);
  const places = new Map([...roles.entries()].reverse().map(([at, role]) => [role, at]));
  const readLabel = labelReader(body.map(({ cells }) => cells[places.get('hex') ?? -1] ?? ''));

  if (!headers.some(Boolean))
    remarks.push(doubtful(body[0]?.line ?? 1, 'There is no header, so the columns are guessed.'));
  let inTable = false;

  for (const { line, cells } of body) {
    const cell: Cell = (role) => cells[places.get(role) ?? -1] ?? '';
    // The 1 to 6 of a table kept under the key are not the hexes 0001 to 0006.
    inTable = Boolean(dieIn(cells[0] ?? '')) || (inTable && !/^\d{3}|[.,]/.test(cell('hex')));
    if (inTable) {
      remarks.push(skipped(line, `${startOf(cells)} belongs to a table. Import it by itself.`));
      continue;
    }
    const written = readLabel(cell('hex'));
    const counted = labelAt(cell('x'), cell('y'));
    const label = written?.label ?? counted;
    if (!label) {
      const fault = cell('hex') ? `${quoted(cell('hex'))} is not a hex label such as 0802 or 8,2.` : undefined;
      remarks.push(skipped(line, fault ?? `${startOf(cells)} has no hex label.`));
      continue;
    }
    if (written?.doubt) remarks.push(doubtful(line, written.doubt));
    if (counted && counted !== label) {
      remarks.push(doubtful(line, `Its x and y give ${counted}, but its label is ${label}. The label is used.`));
    } else if (!written && cell('hex')) {
      remarks.push(doubtful(line, `${quoted(cell('hex'))} is not a hex label, so x and y are used: ${label}.`));
    }

    const hex = hexes.get(label) ?? emptyHex(label, line);
    checkHexCount(hexes.set(label, hex).size);
    addRow(hex, cells, headers, roles, (reason) => remarks.push(doubtful(line, reason)));
    const feature = featureIn(cell, line, remarks);
    if (feature) hex.features.push(feature);
  }
  return { hexes: [...hexes.values()], paths: [], remarks };
}

function startOf(cells: string[]): string {
  return quoted(cells.filter(Boolean).slice(0, 8).join(', '));
}

/** Several rows may speak of one hex. The first terrain and name stand, and others go to the notes. */
function addRow(hex: FoundHex, cells: string[], headers: string[], roles: Role[], doubt: (why: string) => void): void {
  const descriptions: string[] = [];
  const others: string[] = [];
  cells.forEach((text, at) => {
    if (!text) return;
    const role = roles[at] ?? 'notes';
    if (role === 'description') descriptions.push(text);
    else if (role === 'notes') others.push(headers[at] ? `${headers[at]}: ${text}` : text);
    else if (role === 'terrain' || role === 'name') {
      const held = hex[role];
      if (!held) hex[role] = text;
      else if (keyOf(held) !== keyOf(text)) {
        others.unshift(`${role === 'name' ? 'Also' : 'Also terrain'}: ${text}`);
        doubt(`${hex.label} already has the ${role} ${quoted(held)}, so ${quoted(text)} goes to its notes.`);
      }
    }
  });
  for (const note of [...descriptions, others.join('\n')]) if (note) hex.notes.push(note);
}

function featureIn(cell: Cell, line: number, remarks: Remark[]): IncomingFeature | undefined {
  const [name, description, notes] = [cell('featureName'), cell('featureDescription'), cell('featureNotes')];
  if (!(name || description || notes || cell('featureCs'))) return undefined;

  function checked<T>(schema: v.GenericSchema<T>, role: Role, value: unknown, otherwise: T, what: string): T {
    if (v.is(schema, value)) return value;
    if (cell(role)) remarks.push(doubtful(line, `${quoted(cell(role))} is not ${what}, so ${otherwise} is used.`));
    return otherwise;
  }

  const { kind, concealment, status } = featureSchema.entries;
  // A CS that cannot be read must not make a secret obvious.
  const unreadCs = cell('featureCs') ? 7 : 0;
  return {
    name,
    description,
    notes,
    kind: checked(kind, 'featureKind', cell('featureKind').toLowerCase(), 'other', 'a kind of feature'),
    concealment: checked(concealment, 'featureCs', Number(cell('featureCs')), unreadCs, 'a CS from 0 to 99'),
    status: checked(status, 'featureStatus', cell('featureStatus').toLowerCase(), 'hidden', 'hidden, found or cleared'),
  };
}
