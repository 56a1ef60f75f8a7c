import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StockingStyle } from '../../../../core/encounters/stocking';
import { cellOf, type HexLabel, labelOf } from '../../../../core/geometry/hex';
import type { Climate } from '../../../../core/map/wilderness/lands';
import { Choices } from '../../../kit/Choices';
import { Problem } from '../../../kit/Field';
import { Input } from '../../../kit/Input';
import { Sheet } from '../../../kit/Sheet';
import { Switch } from '../../../kit/Switch';
import { readNumber } from '../../../shared/forms/NumberField';
import { boxAround } from '../../../shared/map/draw/hex-index';
import { labelExample, labelText, typedLabel } from '../../../shared/session/labels';
import { view } from '../../../shared/session/view';
import { closeSheet, shown } from '../state/tools';
import { STYLES, useLongCommand } from './Stocking';

const CLIMATES: { value: Climate; label: string }[] = [
  { value: 'temperate', label: 'Temperate' },
  { value: 'arid', label: 'Arid' },
  { value: 'tropical', label: 'Tropical' },
];

const USUAL = { Columns: '20', Rows: '20', 'Top left hex': '' };

/** The top left hex that centres the land on the party, as far as that brings in no negative labels. */
function cornerFor(columns: number, rows: number): HexLabel {
  const { col, row } = cellOf(view.party.value.hex);
  const start = (middle: number, length: number): number =>
    Math.max(middle < 0 ? -Infinity : Math.min(middle, 1), middle - Math.floor(length / 2));
  return labelOf({ col: start(col, columns), row: start(row, rows) });
}

function sideOf(text: string): number | undefined {
  const side = readNumber(text) ?? 0;
  return Number.isInteger(side) && side >= 2 && side <= 100 ? side : undefined;
}

export function GenerateSheet(): JSX.Element {
  const [typed, setTyped] = useState(USUAL);
  const [climate, setClimate] = useState<Climate>('temperate');
  const [coast, setCoast] = useState(true);
  const [stocking, setStocking] = useState<StockingStyle>();
  const { busy, problem, run } = useLongCommand();
  const [columns, rows] = [sideOf(typed.Columns), sideOf(typed.Rows)];
  const usual = cornerFor(columns ?? 0, rows ?? 0);
  const corner = typed['Top left hex'].trim() ? typedLabel(typed['Top left hex']) : usual;

  async function generate(): Promise<void> {
    if (!columns || !rows || !corner) return;
    if (!(await run({ type: 'generateWilderness', corner, columns, rows, climate, coast, stocking }))) return;
    const { col, row } = cellOf(corner);
    const ends = [corner, labelOf({ col: col + columns, row: row + rows })];
    shown.viewport?.fit(boxAround(ends.flatMap((hex) => shown.viewport?.scene.hexes.centre(hex) ?? [])));
    closeSheet();
  }

  const field = (label: keyof typeof typed, error: string | undefined, placeholder?: string): JSX.Element => (
    <Input
      {...{ label, error, placeholder }}
      value={typed[label]}
      inputMode={placeholder ? undefined : 'numeric'}
      onInput={(text) => setTyped({ ...typed, [label]: text })}
    />
  );

  return (
    <Sheet
      title="Generate a wilderness"
      onClose={closeSheet}
      holdsInput={typed !== USUAL}
      footer={
        <button type="button" class="primary" disabled={busy || !columns || !rows || !corner} onClick={generate}>
          {busy ? 'Generating…' : 'Generate'}
        </button>
      }
    >
      <small>Land, rivers, towns and roads. A hex that has a terrain keeps it, and one Undo takes it all back.</small>
      <div class="columns" style={{ '--column': '5.5rem' }}>
        {field('Columns', columns ? undefined : 'A whole number from 2 to 100.')}
        {field('Rows', rows ? undefined : 'A whole number from 2 to 100.')}
        {field('Top left hex', corner ? undefined : labelExample(), labelText(usual))}
      </div>
      <Choices label="Climate" value={climate} options={CLIMATES} onChange={setClimate} />
      <Switch label="A coast" checked={coast} onChange={setCoast} />
      <Choices
        label="Stock it"
        value={stocking}
        options={[{ value: undefined, label: 'Not yet' }, ...STYLES]}
        onChange={setStocking}
      />
      <Problem>{problem}</Problem>
    </Sheet>
  );
}
