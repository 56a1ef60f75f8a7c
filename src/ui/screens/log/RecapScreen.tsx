import type { JSX } from 'preact';
import type { LogEvent } from '../../../core/records/log';
import type { Recap, RecapList } from '../../../worker/log/recap';
import { Page, Section } from '../../kit/Page';
import { href, type ScreenProps } from '../../kit/route';
import { EventList } from '../../shared/log/EventList';
import { ReadingStatus } from '../../shared/log/ReadingStatus';
import { ExportButton, SendButton } from '../../shared/saves/ExportButton';
import { useQueryState } from '../../shared/session/ask';
import { LogExport } from './LogExport';
import { OutingSection } from './OutingSection';
import { realDate } from './real-date';
import './recap.css';

/** For this long after an evening ends, the reminder to export comes before the story. */
const JUST_ENDED_MS = 3 * 60 * 60 * 1000;

const LISTS: [RecapList, string][] = [
  ['met', 'Met'],
  ['found', 'Found'],
  ['sites', 'Sites'],
  ['due', 'Fell due'],
  ['notes', 'Notes'],
];

function Story({ recap }: { recap: Recap }): JSX.Element {
  const { entry, lastEnded, outings, lists, partyNames, cutTo } = recap;
  const partyOf = ({ party }: LogEvent): string | undefined => partyNames && (partyNames[party] ?? 'A former party');
  const justEnded = Date.now() - lastEnded < JUST_ENDED_MS;
  const exportReminder = (
    <div class="panel stack">
      <p class="soft">The campaign lives only on this device. Export a backup, and keep it somewhere else.</p>
      <ExportButton />
      <SendButton />
    </div>
  );
  return (
    <>
      {justEnded && exportReminder}
      {outings.map((outing) => (
        <OutingSection key={outing.id} outing={outing} />
      ))}
      {LISTS.filter(([list]) => lists[list].length > 0).map(([list, title]) => (
        <Section key={list} title={title}>
          <EventList events={lists[list]} brief partyOf={partyOf} />
        </Section>
      ))}
      {cutTo && <p class="soft">These are the last {cutTo} of each. The log has the rest.</p>}
      <Section title="This evening as a file">
        <LogExport ending={entry} />
      </Section>
      {!justEnded && exportReminder}
    </>
  );
}

/** `#/recap` is the last evening that was ended, and `#/recap/41` the one that log entry 41 ended. */
export function RecapScreen({ path: [entry = ''] }: ScreenProps): JSX.Element {
  const ending = /^\d+$/.test(entry) ? Number(entry) : undefined;
  const { answer: recap, ...reading } = useQueryState('recap', { ending });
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
      <ReadingStatus {...reading} />
      <p class="soft">
        {recap && `The evening of ${realDate(recap.firstEnded)}`}
        {recap === null && 'No evening has been ended yet. You can end one from the log.'}
      </p>
      {recap && <Story recap={recap} />}
    </Page>
  );
}
