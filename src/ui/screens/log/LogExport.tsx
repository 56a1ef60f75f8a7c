import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { ExportButtons } from '../../shared/files/ExportButtons';
import { CopyButton } from '../../shared/players/CopyButton';
import { useQuery } from '../../shared/session/ask';

/** The evening that log entry `ending` closed, or else the present one. */
export function LogExport({ ending }: { ending?: number | undefined }): JSX.Element {
  const suffix = ending === undefined ? '' : `-${ending}`;
  const report = useQuery('eveningText', { ending });
  return (
    <>
      <ExportButtons
        offers={[
          {
            title: 'Referee’s copy',
            format: 'Markdown',
            ending: `evening${suffix}-referee.md`,
            about: 'All that happened this evening, with every die and your own notes.',
            wanted: { what: 'evening', audience: 'referee', ending },
          },
          {
            title: 'Handout',
            format: 'Markdown, no secrets',
            ending: `evening${suffix}-players.md`,
            about: 'For the players: only what the party saw and did this evening.',
            wanted: { what: 'evening', audience: 'players', ending },
          },
        ]}
      />
      {report?.text && <CopyButton text={report.text} />}
      {report?.text && (
        <small>
          The story of the evening, for the group’s chat.
          {report.unticked > 0 &&
            ` It leaves out ${counted(report.unticked, 'line')} of your own, which you can tick under Handout.`}
        </small>
      )}
    </>
  );
}
