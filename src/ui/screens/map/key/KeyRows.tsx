import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { HexLabel } from '../../../../core/geometry/hex';
import { typeIn } from '../../../kit/keys';
import { useQuery } from '../../../shared/session/ask';
import type { Chart } from '../state/chart';
import { selected } from '../state/tools';
import { KeyRow } from './KeyRow';

/** Rows drawn beyond each edge of the view. */
const SPARE_ROWS = 4;
/** Records are fetched by pages of this many, with a page to spare each way. */
const PAGE = 10;

/** Every row has one height, so only those in sight are drawn, however many there are. */
export function KeyRows({ labels, chart }: { labels: HexLabel[]; chart: Chart }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [[first, last], setRange] = useState([0, 0]);
  const rowHeight = (): number => (scroller.current?.querySelector('ol')?.offsetHeight ?? 0) / labels.length || 1;

  function measure(): void {
    const { scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    const height = rowHeight();
    const top = Math.floor(scrollTop / height);
    // Both ends go by the top row, so that one row comes and another goes in the same frame.
    const from = Math.max(0, top - SPARE_ROWS);
    const to = Math.min(labels.length, top + Math.ceil(clientHeight / height) + 1 + SPARE_ROWS);
    setRange((range) => (range[0] === from && range[1] === to ? range : [from, to]));
  }

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [labels]);

  const current = selected.value;
  useLayoutEffect(() => {
    const box = scroller.current;
    const index = current ? labels.indexOf(current) : -1;
    if (!box || index < 0) return;
    const [top, bottom] = [index * rowHeight(), (index + 1) * rowHeight()];
    if (bottom <= box.scrollTop || top >= box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 3;
  }, [current]);

  const fetched = labels.slice(Math.max(0, Math.floor(first / PAGE) - 1) * PAGE, (Math.ceil(last / PAGE) + 1) * PAGE);
  const records = useQuery('hexes', { labels: fetched });
  const byLabel = useMemo(() => new Map(records?.map((hex) => [hex.label, hex])), [records]);

  /** Enter in a name goes down the column of names, and Shift+Enter up it. */
  function onKeyDown(event: KeyboardEvent): void {
    const { target, key, shiftKey } = event;
    if (key !== 'Enter' || event.isComposing || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof HTMLInputElement)) return;
    const row = target.closest('li')?.[shiftKey ? 'previousElementSibling' : 'nextElementSibling'];
    row?.scrollIntoView({ block: 'nearest' });
    typeIn(row);
  }

  return (
    <div ref={scroller} class="key-rows" onScroll={measure}>
      <ol aria-label="Hexes" style={{ height: `calc(${labels.length} * var(--row))` }} onKeyDown={onKeyDown}>
        {labels.slice(first, last).map((label, at) => (
          <KeyRow
            key={label}
            {...{ label, chart }}
            hex={byLabel.get(label)}
            index={first + at}
            count={labels.length}
            current={label === current}
          />
        ))}
      </ol>
    </div>
  );
}
