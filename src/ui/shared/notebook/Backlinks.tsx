import type { JSX } from 'preact';
import { grouped } from '../../../core/common/words';
import type { HexLabel } from '../../../core/geometry/hex';
import { useSettledQuery } from '../session/ask';
import { addressOf, EntryIcon, openInSheet } from './entry';

/** The pages, hexes and tables that link to a hex, or to the page with this id. */
export function Backlinks({ to }: { to: { hex: HexLabel } | { page: string } }): JSX.Element | null {
  const { entries = [], count = 0 } = useSettledQuery('backlinks', to) ?? {};
  if (count === 0) return null;
  return (
    <nav class="backlinks" aria-label="Linked from">
      <small>Linked from</small>
      {entries.map((entry) => (
        <a key={entry.kind + entry.id} href={addressOf(entry)} onClick={(event) => openInSheet(event, entry)}>
          <EntryIcon entry={entry} /> {entry.title}
        </a>
      ))}
      {count > entries.length && <small>and {grouped(count - entries.length)} more</small>}
    </nav>
  );
}
