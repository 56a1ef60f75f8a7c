import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../../core/common/words';
import type { HexLabel } from '../../../../core/geometry/hex';
import type { KeyView } from '../../../../core/map/hex-key';
import type { Option } from '../../../kit/Choices';
import { toast } from '../../../kit/toast';
import { WordSelect } from '../../../shared/hexes/WordSelect';
import { ask } from '../../../shared/session/ask';
import { messageOf } from '../../../shared/session/send';
import { outsideChanges } from '../../../shared/session/tabs';
import type { Chart } from '../state/chart';
import { keyView } from '../state/tools';
import { KeyRows } from './KeyRows';
import './key.css';

const SHOWS: Option<KeyView['show']>[] = [
  { value: 'all', label: 'All hexes' },
  { value: 'unkeyed', label: 'Unkeyed' },
  { value: 'hidden', label: 'With hidden things' },
];

const SORTS: KeyView['sort'][] = ['label', 'name', 'terrain', 'region'];

function change(fields: Partial<KeyView>): void {
  keyView.value = { ...keyView.value, ...fields };
}

/** An edit does not list the hexes again, or a row would move or vanish while it was being typed in. */
function useListing(wanted: KeyView, chart: Chart): { labels: HexLabel[]; by: string } | undefined {
  const [listing, setListing] = useState<{ labels: HexLabel[]; by: string }>();
  const by = JSON.stringify(wanted);
  useEffect(() => {
    const asking = new AbortController();
    ask('hexKey', wanted, undefined, asking.signal).then(
      (labels) => asking.signal.aborted || setListing({ labels, by }),
      (error: unknown) => asking.signal.aborted || toast(messageOf(error)),
    );
    return () => asking.abort();
  }, [by, chart.hexes.byKey.size, outsideChanges.value]);
  return listing;
}

/** The map's hexes as a list. `children` lead back to the map. */
export function HexKey({ chart, children }: { chart: Chart; children: JSX.Element }): JSX.Element {
  const { show, sort, text } = keyView.value;
  const region = chart.regions.find(({ id }) => id === keyView.value.region)?.id;
  const listing = useListing({ show, sort, text, region }, chart);
  return (
    <div class="key">
      <h1 class="unseen">Key</h1>
      <div class="key-head">
        {children}
        <input
          type="search"
          aria-label="Filter by a word"
          placeholder="Any word"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
      </div>
      <div class="key-filters">
        <WordSelect label="Show" value={show} options={SHOWS} onChange={(show) => change({ show })} />
        {chart.regions.length > 0 && (
          <WordSelect
            label="Region"
            value={region}
            options={[
              { value: undefined, label: 'Any region' },
              ...chart.regions.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={(region) => change({ region })}
          />
        )}
        <WordSelect
          label="Sort"
          value={sort}
          options={SORTS.map((value) => ({ value, label: `By ${value}` }))}
          onChange={(sort) => change({ sort })}
        />
        <small aria-live="polite">{listing && counted(listing.labels.length, 'hex', 'hexes')}</small>
      </div>
      {listing?.labels.length === 0 && <p class="soft key-empty">No hex matches.</p>}
      {listing && <KeyRows key={listing.by} labels={listing.labels} chart={chart} />}
    </div>
  );
}
