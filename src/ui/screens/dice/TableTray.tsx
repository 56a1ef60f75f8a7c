import { signal } from '@preact/signals';
import { ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { useQuery } from '../../shared/session/ask';
import { act } from '../../shared/session/send';
import { ChooseTable } from '../../shared/tables/ChooseTable';

const MOST_AT_HAND = 4;
const OFTEN_WANTED = ['Landmark', 'Person name', 'Reaction', 'What it is about'];

/** Newest first. A table that is at hand already keeps its place, so that buttons stay under the thumb. */
const chosen = signal<string[]>([]);

export function TableTray(): JSX.Element {
  const groups = useQuery('tableGroups', undefined) ?? [];
  const [choosing, setChoosing] = useState(false);
  const names = new Set(groups.flatMap(({ tables }) => tables.map(({ name }) => name)));
  const own = groups.find((group) => group.own)?.tables.filter(({ edited }) => !edited) ?? [];
  const atHand = [...new Set([...chosen.value, ...own.slice(0, 2).map(({ name }) => name), ...OFTEN_WANTED])]
    .filter((name) => names.has(name))
    .slice(0, MOST_AT_HAND);

  function roll(name: string): void {
    if (!atHand.includes(name)) chosen.value = [name, ...chosen.value];
    act({ type: 'rollTable', name });
  }

  return (
    <Section title="Tables">
      <div class="columns">
        {atHand.map((name) => (
          <button
            key={name}
            type="button"
            class="table-at-hand"
            data-repeats
            aria-label={`Table: ${name}`}
            onClick={() => roll(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={() => setChoosing(true)}>
          <ListOrdered /> Any table
        </button>
        <a class="button quiet" href={href('tables')}>
          Edit tables
        </a>
      </div>
      {choosing && <ChooseTable title="Roll on a table" onChoose={roll} onClose={() => setChoosing(false)} />}
    </Section>
  );
}
