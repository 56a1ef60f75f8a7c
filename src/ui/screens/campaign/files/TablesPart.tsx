import type { JSX } from 'preact';
import { counted, grouped, someOf } from '../../../../core/common/words';
import { saySpan } from '../../../../core/dice/spans';
import type { DraftPreview, TablePreview } from '../../../../formats/preview';
import type { ColumnRole } from '../../../../formats/tables/columns';
import type { Shape } from '../../../../formats/tables/drafts';
import type { NameClash } from '../../../../formats/tables/joining';
import { Choices, type Option } from '../../../kit/Choices';
import { Select } from '../../../kit/Select';
import { Fold } from '../../../shared/forms/Fold';
import { ColumnChoices } from './ColumnChoices';
import type { PartProps } from './ImportSheet';

const SHAPES: Record<Shape, string> = {
  one: 'One result to a row',
  columns: 'Matrix: a table for each column',
  inverted: 'Inverted: each column holds ranges',
  skip: 'Leave it out',
};

const ROLES: Option<ColumnRole>[] = [
  { value: 'roll', label: 'Roll' },
  { value: 'weight', label: 'Weight or chance' },
  { value: 'result', label: 'Result' },
  { value: 'detail', label: 'Detail' },
  { value: 'secret', label: 'Referee only' },
  { value: 'group', label: 'A table for each' },
  { value: 'about', label: 'Table of motives' },
  { value: 'nothing', label: 'Leave out' },
];

export function TablesPart(props: PartProps): JSX.Element {
  const { preview, choices, choose } = props;
  const { drafts, draftCount, clashes, tableNames } = preview;
  const rolled = drafts.filter(({ passedOver }) => !passedOver);
  const others = drafts.filter(({ passedOver }) => passedOver);
  return (
    <>
      {clashes.tables.length > 0 && (
        <Choices<NameClash>
          label={`You already have ${someOf(
            clashes.tables.map((name) => `“${name}”`),
            3,
          )}`}
          value={choices.nameClash ?? 'both'}
          options={[
            { value: 'both', label: 'Keep both' },
            { value: 'mine', label: 'Only mine' },
            { value: 'theirs', label: 'Replace mine' },
          ]}
          onChange={(nameClash) => choose({ nameClash, wandering: [] })}
        />
      )}
      {rolled.map((draft) => (
        <DraftPanel key={draft.index} {...props} draft={draft} alone={rolled.length === 1} />
      ))}
      {draftCount > drafts.length && (
        <small>The file has {grouped(draftCount - drafts.length)} more, read the same way.</small>
      )}
      <div>
        {tableNames.length > 0 && <Giving {...props} />}
        {others.length > 0 && (
          <Fold
            title="Not for rolling"
            hint={String(others.length)}
            startsOpen={rolled.length === 0 && !preview.summary}
          >
            {others.map((draft) => (
              <DraftPanel key={draft.index} {...props} draft={draft} alone={false} />
            ))}
          </Fold>
        )}
      </div>
    </>
  );
}

function DraftPanel({
  draft,
  alone,
  choices,
  choose,
}: PartProps & { draft: DraftPreview; alone: boolean }): JSX.Element {
  const { index, line, file, title, shapes, columns, tables } = draft;
  const chosen = choices.tables?.[index];
  const change = (changed: typeof chosen): void =>
    choose({ tables: { ...choices.tables, [index]: { ...chosen, ...changed } } });
  const from = `${file ? `${file}, ` : ''}line ${line}`;
  return (
    <div class="panel files-draft">
      {tables.map((table) => (
        <Rows key={table.name} table={table} startsOpen={alone && tables.length === 1 && table.count <= 12} />
      ))}
      {!(alone && shapes.length === 2) && (
        <Select
          label={tables[0]?.name === title ? `From ${from}` : `“${title}”, from ${from}`}
          value={chosen?.shape ?? draft.shape}
          options={shapes.map((value) => ({ value, label: SHAPES[value] }))}
          onChange={(shape) => change({ shape })}
        />
      )}
      {columns.length > 1 && draft.shape !== 'skip' && (
        <Fold title="Columns" startsOpen={alone && columns.length > 2}>
          <ColumnChoices<ColumnRole>
            columns={columns}
            chosen={chosen?.roles}
            options={ROLES}
            repeatable={['detail', 'result', 'secret', 'nothing']}
            alternatives={['roll', 'weight']}
            onChange={(roles) => change({ roles })}
          />
        </Fold>
      )}
    </div>
  );
}

function Rows({
  table: { name, die, count, rows },
  startsOpen,
}: {
  table: TablePreview;
  startsOpen: boolean;
}): JSX.Element {
  return (
    <Fold title={name} hint={`${die}, ${counted(count, 'row')}`} startsOpen={startsOpen}>
      <dl class="files-rows">
        {rows.map((row, index) => (
          <div key={index}>
            <dt>{saySpan(row)}</dt>
            <dd class="prose">{row.text}</dd>
          </div>
        ))}
      </dl>
      {count > rows.length && <small>And {grouped(count - rows.length)} more.</small>}
    </Fold>
  );
}

function Giving({
  preview: { terrains, tableNames, matches },
  choices: { wandering = [] },
  choose,
}: PartProps): JSX.Element {
  const options = [{ value: '', label: 'No change' }, ...tableNames.map((name) => ({ value: name, label: name }))];

  function give(terrain: string, table: string): void {
    choose({
      wandering: [...wandering.filter((it) => it.terrain !== terrain), ...(table ? [{ terrain, table }] : [])],
    });
  }

  return (
    <Fold title="Give to terrains" hint="as their wandering table" startsOpen>
      {matches.length > 0 && (
        <button type="button" onClick={() => choose({ wandering: matches })}>
          Match by name
        </button>
      )}
      <div class="columns">
        {terrains.map(({ name }) => (
          <Select
            key={name}
            label={name}
            value={wandering.find(({ terrain, table }) => terrain === name && tableNames.includes(table))?.table ?? ''}
            options={options}
            onChange={(table) => give(name, table)}
          />
        ))}
      </div>
    </Fold>
  );
}
