import { Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseLabel } from '../../../core/geometry/hex';
import type { LogEvent } from '../../../core/records/log';
import type { LogFilter } from '../../../worker/log/filter';
import type { Bookmark } from '../../../worker/log/slices';
import { Problem } from '../../kit/Field';
import { Page } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { go } from '../../kit/route';
import { toast } from '../../kit/toast';
import { readPage, useReading } from '../../shared/log/reading';
import { ask, useQuery } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { addDraft, draft } from './draft';
import { Filters } from './Filters';
import { LogDays } from './LogDays';
import { NoteSheet } from './NoteSheet';
import { NoteWriter } from './NoteWriter';

const LINES_TO_A_PAGE = 50;

/** A note still being written goes in first. If nothing has happened since the last ending, that one stands. */
async function endEvening(): Promise<void> {
  const refusal = draft().text.trim() && (await addDraft());
  if (refusal) return toast(refusal);
  const { lines } = await ask('logSlice', { filter: {}, most: LINES_TO_A_PAGE });
  const isEnded = lines.find(({ lapsed }) => !lapsed)?.event.kind === 'evening';
  if (isEnded || (await act({ type: 'endEvening' }))) go('recap');
}

/** `#/log/0802` opens on that hex's history. */
export function LogScreen({ path: [hex = ''] }: ScreenProps): JSX.Element {
  const [filter, setFilter] = useState<LogFilter>({ hex: parseLabel(hex) });
  /** Where each page turned so far began. Only the last page is held. */
  const [turned, setTurned] = useState<Bookmark[]>([]);
  const [mending, setMending] = useState<LogEvent>();
  const [ending, setEnding] = useState(false);
  const from = turned.at(-1);
  const { found, share, failure } = useReading([filter, from], () => readPage(filter, from, LINES_TO_A_PAGE));
  const parties = useQuery('parties', undefined) ?? [];
  const earlier = share === undefined && found?.next;

  function turnTo(pages: Bookmark[]): void {
    setTurned(pages);
    document.querySelector('main')?.scrollTo(0, 0);
  }

  function status(): string {
    if (share !== undefined) return share > 0 ? `Looking further back… ${Math.floor(share * 100)}%` : '';
    if (found?.lines.length !== 0) return '';
    if (from) return 'There is nothing earlier.';
    return Object.values(filter).some(Boolean)
      ? 'Nothing in the log matches.'
      : 'Every roll, move and note will be kept here.';
  }

  function end(): void {
    setEnding(true);
    void endEvening().finally(() => setEnding(false));
  }

  return (
    <Page
      title="Log"
      actions={
        <button type="button" disabled={ending} onClick={end}>
          <Moon /> End the evening
        </button>
      }
    >
      <NoteWriter onAdded={() => setTurned([])} />
      <Filters
        filter={filter}
        parties={parties}
        onChange={(changed) => {
          setFilter(changed);
          setTurned([]);
        }}
      />
      <LogDays lines={found?.lines ?? []} parties={parties} onMend={setMending} />
      <Problem>{failure}</Problem>
      <p class="soft log-status">{status()}</p>
      <div class="row">
        {turned.length > 1 && (
          <button type="button" onClick={() => turnTo([])}>
            Newest
          </button>
        )}
        {from && (
          <button type="button" onClick={() => turnTo(turned.slice(0, -1))}>
            Later
          </button>
        )}
        {earlier && (
          <button type="button" onClick={() => turnTo([...turned, earlier])}>
            Earlier
          </button>
        )}
      </div>
      {mending && <NoteSheet note={mending} onClose={() => setMending(undefined)} />}
    </Page>
  );
}
