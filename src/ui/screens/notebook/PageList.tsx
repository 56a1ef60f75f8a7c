import { Ear, Eye, Plus, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Answers } from '../../../worker/queries';
import { addressOf, EntryWords } from '../../shared/notebook/entry';
import { Find } from '../../shared/notebook/Find';
import { useSettledQuery } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { NewPageSheet } from './NewPageSheet';

/** The screen is made anew for each page, and the list beside it should neither blink nor jump. */
let last: { campaign: string; pages?: Answers['pageList'] | undefined; scrollTop: number } | undefined;

export function PageList({ current }: { current: string | undefined }): JSX.Element {
  const [sheet, setSheet] = useState<'find' | 'new'>();
  const list = useRef<HTMLElement>(null);
  if (last?.campaign !== view.id.value) last = { campaign: view.id.value, scrollTop: 0 };
  const kept = last;
  kept.pages = useSettledQuery('pageList', undefined) ?? kept.pages;
  useLayoutEffect(() => list.current?.scrollTo(0, kept.scrollTop), []);

  return (
    <div class="notebook-list stack">
      <div class="page-head">
        <h1>Notebook</h1>
        <button type="button" class="quiet" onClick={() => setSheet('find')}>
          <Search /> Find
        </button>
      </div>
      <div class="row">
        <button type="button" onClick={() => setSheet('new')}>
          <Plus /> New page
        </button>
        <button type="button" onClick={() => act({ type: 'hearRumour' })}>
          <Ear /> Hear a rumour
        </button>
      </div>
      <nav ref={list} aria-label="Pages" onScroll={({ currentTarget }) => (kept.scrollTop = currentTarget.scrollTop)}>
        {kept.pages?.map((page) => (
          <a key={page.id} class="entry" href={addressOf(page)} aria-current={page.id === current && 'page'}>
            <EntryWords entry={page} />
            {page.shared && <Eye role="img" aria-hidden={false} aria-label="Shared" />}
          </a>
        ))}
        {kept.pages?.length === 0 && (
          <p class="notebook-empty">
            Give a page to anything that is not a hex: a person, a faction, a plot. Title one “Goblin” and put its
            statistics on the first line, and that line shows whenever goblins are met.
          </p>
        )}
      </nav>
      {sheet === 'find' && <Find onClose={() => setSheet(undefined)} />}
      {sheet === 'new' && <NewPageSheet onClose={() => setSheet(undefined)} />}
    </div>
  );
}
