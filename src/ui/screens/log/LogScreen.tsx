import { Moon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Line } from '../../../worker/log/corrections';
import type { Bookmark } from '../../../worker/log/walk';
import { Page } from '../../kit/Page';
import { go, type ScreenProps } from '../../kit/route';
import { toast } from '../../kit/toast';
import { NoteWriter } from '../../shared/log/NoteWriter';
import { addDraft, draft } from '../../shared/log/note-draft';
import { ReadingStatus } from '../../shared/log/ReadingStatus';
import { ask, useQuery, useQueryState } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { Filters } from './Filters';
import { LogDays } from './LogDays';
import { NoteSheet } from './NoteSheet';
import { leaveSearch, searchAt } from './search';

const LINES_TO_A_PAGE = 50;

/** A note still being written is added first. If nothing has been logged since the last ending, that one stands. */
async function endEvening(): Promise<void> {
  const refusal = draft().text.trim() && (await addDraft());
  if (refusal) return toast(refusal);
  const { lines } = await ask('logPage', { filter: {}, most: LINES_TO_A_PAGE });
  const isEnded = lines.find(({ lapsed }) => !lapsed)?.event.kind === 'evening';
  if (isEnded || (await act({ type: 'endEvening' }))) go('recap');
}

/** `#/log/0802` opens on that hex's history. */
export function LogScreen({ path: [hex = ''] }: ScreenProps): JSX.Element {
  const [{ filter, pages }, setSearch] = searchAt(hex);
  useEffect(() => () => leaveSearch(hex), [hex]);
  const [editing, setEditing] = useState<Line>();
  const [ending, setEnding] = useState(false);
  const from = pages.at(-1);
  const { answer: page, ...reading } = useQueryState('logPage', { filter, from, most: LINES_TO_A_PAGE });
  const parties = useQuery('parties', undefined) ?? [];
  const earlier = reading.share === undefined && page?.next;

  function turnTo(starts: Bookmark[]): void {
    setSearch({ filter, pages: starts });
    document.querySelector('main')?.scrollTo(0, 0);
  }

  function status(): string {
    if (page?.lines.length !== 0 || reading.share !== undefined) return '';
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
      <NoteWriter onAdded={() => setSearch({ filter, pages: [] })} />
      <Filters filter={filter} parties={parties} onChange={(changed) => setSearch({ filter: changed, pages: [] })} />
      <ReadingStatus {...reading} />
      <LogDays lines={page?.lines ?? []} parties={parties} onEdit={setEditing} />
      <p class="soft log-status">{status()}</p>
      <div class="row">
        {pages.length > 1 && (
          <button type="button" onClick={() => turnTo([])}>
            Newest
          </button>
        )}
        {from && (
          <button type="button" onClick={() => turnTo(pages.slice(0, -1))}>
            Later
          </button>
        )}
        {earlier && (
          <button type="button" onClick={() => turnTo([...pages, earlier])}>
            Earlier
          </button>
        )}
      </div>
      {editing && <NoteSheet line={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
