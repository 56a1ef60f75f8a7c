import { signal } from '@preact/signals';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../core/common/words';
import type { HexLabel } from '../../../core/geometry/hex';
import type { Entry } from '../../../core/notebook/find';
import { Field } from '../../kit/Field';
import { Sheet } from '../../kit/Sheet';
import { ask, useQuery } from '../session/ask';
import { view } from '../session/view';
import { addressOf, EntryIcon, EntryWords, openInSheet } from './entry';

interface Props {
  onClose(): void;
  /** Takes the place of opening a hex's worksheet. */
  onHex?(hex: HexLabel): void;
}

/** Kept, so that the referee can come back for the next match. */
const sought = signal({ campaign: '', text: '' });

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
  if (step === 0) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, .entry')];
  stops[stops.findIndex((stop) => stop.matches(':focus')) + step]?.focus();
}

/** One search of the hexes, the pages and the tables. */
export function Find({ onClose, onHex }: Props): JSX.Element {
  const campaign = view.id.value;
  const text = sought.value.campaign === campaign ? sought.value.text : '';
  const input = useRef<HTMLInputElement>(null);
  const found = useQuery('find', { text });
  const { entries = [], count = 0 } = found ?? {};
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  function open(event: Event, entry: Entry): void {
    event.preventDefault();
    onClose();
    if (entry.kind === 'hex' && onHex) onHex(entry.id);
    else if (!openInSheet(event, entry)) location.hash = addressOf(entry);
  }

  // Enter may come before the matches for the last letter have, so it asks for its own.
  async function openFirst(submit: Event): Promise<void> {
    submit.preventDefault();
    const [first] = (await ask('find', { text: input.current?.value ?? '' })).entries;
    if (first) open(submit, first);
  }

  const tally = count > entries.length ? `${entries.length} of ${grouped(count)} matches.` : '';
  return (
    <Sheet title="Find" onClose={onClose}>
      <form class="stack" onSubmit={openFirst} onKeyDown={moveFocus}>
        <Field label="Label, name or any word of the notes" hint="It looks in hexes, pages and tables.">
          {(control) => (
            <input
              {...control}
              ref={input}
              type="search"
              autocomplete="off"
              enterKeyHint="go"
              value={text}
              onInput={({ currentTarget }) => (sought.value = { campaign, text: currentTarget.value })}
            />
          )}
        </Field>
        <div class="found">
          {entries.map((entry) => (
            <a key={entry.kind + entry.id} class="entry" href={addressOf(entry)} onClick={(it) => open(it, entry)}>
              <EntryIcon entry={entry} />
              <EntryWords entry={entry} />
            </a>
          ))}
          <small aria-live="polite">{found && text.trim() && (count === 0 ? 'Nothing matches.' : tally)}</small>
        </div>
      </form>
    </Sheet>
  );
}
