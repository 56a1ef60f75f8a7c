import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { subsectionsOf } from '../../../core/geometry/subsections';
import { faultInSplit, type SearchParty } from '../../../core/hexes/searches';
import type { Grid } from '../../../core/records/fields';
import { Problem } from '../../kit/Field';
import { Select } from '../../kit/Select';
import './split.css';

interface Props {
  parties: SearchParty[];
  pcs: number;
  grid: Grid;
  onChange(parties: SearchParty[]): void;
}

/** A new search party takes whoever is in camp, or else half of the largest. */
export function withAnother(parties: SearchParty[], pcs: number): SearchParty[] {
  const spare = pcs - parties.reduce((sum, party) => sum + party.pcs, 0);
  if (spare > 0) return [...parties, { pcs: spare }];
  const largest = parties.reduce((a, b) => (b.pcs > a.pcs ? b : a));
  const half = Math.max(1, Math.floor(largest.pcs / 2));
  return [
    ...parties.map((party) => (party === largest ? { ...party, pcs: Math.max(1, party.pcs - half) } : party)),
    { pcs: half },
  ];
}

export function SplitEditor({ parties, pcs, grid, onChange }: Props): JSX.Element {
  const sizes = Array.from({ length: Math.max(pcs, ...parties.map((party) => party.pcs)) }, (_, index) => index + 1);
  const inCamp = pcs - parties.reduce((sum, party) => sum + party.pcs, 0);
  const change = (index: number, fields: Partial<SearchParty>): void =>
    onChange(parties.map((party, at) => (at === index ? { ...party, ...fields } : party)));
  return (
    <div class="stack">
      {parties.map((party, index) => (
        <div key={index} class="search-party">
          <Select
            label={`PCs in search party ${index + 1}`}
            hideLabel
            value={party.pcs}
            options={sizes.map((value) => ({ value, label: counted(value, 'PC') }))}
            onChange={(size) => change(index, { pcs: size })}
          />
          <Select<number | undefined>
            label={`Where search party ${index + 1} goes`}
            hideLabel
            value={party.subsection}
            options={[
              { value: undefined, label: 'Roll for it' },
              ...subsectionsOf(grid).map((value) => ({ value, label: `Subsection ${value}` })),
            ]}
            onChange={(subsection) => change(index, { subsection })}
          />
          <button
            type="button"
            class="icon quiet"
            aria-label={`Remove search party ${index + 1}`}
            disabled={parties.length === 1}
            onClick={() => onChange(parties.filter((other) => other !== party))}
          >
            <X />
          </button>
        </div>
      ))}
      <Problem>{faultInSplit(parties, pcs, grid)}</Problem>
      {inCamp > 0 && <small>{counted(inCamp, 'PC stays', 'PCs stay')} in camp.</small>}
      <button type="button" disabled={parties.length >= pcs} onClick={() => onChange(withAnother(parties, pcs))}>
        <Plus /> Add a search party
      </button>
    </div>
  );
}
