import type { JSX } from 'preact';
import type { LogEvent } from '../../../core/records/log';
import type { Bookmark, Slice } from '../../../worker/log/slices';
import { Problem } from '../../kit/Field';
import { Page, Section } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { href } from '../../kit/route';
import { EventList } from '../../shared/log/EventList';
import { type Reading, useReading } from '../../shared/log/reading';
import { ExportButton } from '../../shared/saves/ExportButton';
import { ask } from '../../shared/session/ask';
import { LogExport } from './LogExport';
import { OutingSection } from './OutingSection';
import { MOST_RECALLED, outingsOf, RECAP_KINDS, type Recap, realDate, recall } from './recap';
import './recap.css';

/** For so long after an evening ends, the backup matters more than the story. */
const JUST_ENDED_MS = 3 * 60 * 60 * 1000;

async function* readRecap(ending: number | undefined): AsyncGenerator<Reading<Recap>> {
  let from: Bookmark | undefined = ending === undefined ? undefined : { before: ending + 1, subjects: [] };
  let recap: Recap | undefined;
  for (;;) {
    const slice: Slice = await ask('logSlice', { filter: { kinds: RECAP_KINDS }, from, most: MOST_RECALLED });
    recap = recall(recap, slice.lines);
    from = slice.next;
    if (!from || recap?.before) break;
    yield { found: undefined, share: 1 - from.before / slice.logLength };
  }
  yield { found: recap };
}

function Story({ recap }: { recap: Recap }): JSX.Element {
  const { entry, at, event } = recap.ending;
  const outings = outingsOf(recap);
  const partyOf = ({ party }: LogEvent): string | undefined =>
    outings.length > 1 ? event.standings?.find(({ id }) => id === party)?.name : undefined;
  const lists = { Met: recap.met, Found: recap.found, 'Fell due': recap.due, Notes: recap.notes };
  const justEnded = Date.now() - at < JUST_ENDED_MS;
  const keeping = (
    <div class="panel stack">
      <p class="soft">The campaign lives only on this device. Export a backup, and keep it somewhere else.</p>
      <ExportButton />
    </div>
  );
  return (
    <>
      {justEnded && keeping}
      {outings.map((outing) => (
        <OutingSection key={outing.id} outing={outing} />
      ))}
      {Object.entries(lists).map(
        ([title, events]) =>
          events.length > 0 && (
            <Section key={title} title={title}>
              <EventList events={events.toReversed()} brief partyOf={partyOf} />
            </Section>
          ),
      )}
      {recap.cutShort && <p class="soft">These are the last {MOST_RECALLED} of each. The log has the rest.</p>}
      <Section title="This evening as a file">
        <LogExport ending={entry} />
      </Section>
      {!justEnded && keeping}
    </>
  );
}

/** `#/recap` is the last evening that was ended, and `#/recap/41` the one that log entry 41 ended. */
export function RecapScreen({ path: [entry = ''] }: ScreenProps): JSX.Element {
  const ending = /^\d+$/.test(entry) ? Number(entry) : undefined;
  const { found, share, failure } = useReading(ending, () => readRecap(ending));
  return (
    <Page
      title="Recap"
      parent={ending === undefined ? undefined : ['log']}
      actions={
        <a class="button primary" href={href()}>
          Back to Play
        </a>
      }
    >
      <Problem>{failure}</Problem>
      <p class="soft">
        {found && `The evening of ${realDate(found.ending.at)}`}
        {share ? `Reading the log… ${Math.floor(share * 100)}%` : ''}
        {!found && share === undefined && !failure && 'No evening has been ended yet. You can end one from the log.'}
      </p>
      {found && <Story recap={found} />}
    </Page>
  );
}
