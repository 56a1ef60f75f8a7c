import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { RestorePoint } from '../../../storage/backups/restore-points';
import type { ListedCampaign } from '../../../storage/library';
import { Problem } from '../../kit/Field';
import { Section } from '../../kit/Page';
import { toast } from '../../kit/toast';
import { backupFile } from '../../shared/saves/ExportButton';
import { dated } from '../../shared/saves/library';
import { openCampaign } from '../../shared/saves/open';
import { SaveSheet } from '../../shared/saves/SaveSheet';
import { ask, useQueryState } from '../../shared/session/ask';
import { Row } from './CampaignList';
import { CopySheet } from './CopySheet';

function about({ at, hex, hexes, after }: RestorePoint): string {
  return `${dated(at)} · at ${hex}${after ? `, after ${after}` : ''} · ${counted(hexes, 'hex', 'hexes')} on the map`;
}

function Point({ id, point }: { id: string; point: RestorePoint }): JSX.Element {
  const [copying, setCopying] = useState(false);

  async function open(copy: string): Promise<void> {
    setCopying(false);
    if (await openCampaign(copy)) toast('This is a copy. The original is unchanged.');
  }

  return (
    <Row title={`Day ${point.day}, Watch ${point.watch}`} hint={about(point)}>
      <button type="button" aria-label={`Open a copy from ${dated(point.at)}`} onClick={() => setCopying(true)}>
        Open a copy
      </button>
      {copying && <CopySheet campaign={id} at={point.at} onCopied={open} onClose={() => setCopying(false)} />}
    </Row>
  );
}

function BeforeUpdate({ campaign: { id, name }, at }: { campaign: ListedCampaign; at: number }): JSX.Element {
  const [exporting, setExporting] = useState(false);
  const make = async (): Promise<File> =>
    backupFile(await ask('migrationBackup', { id, at }), `${name} before the update`);
  return (
    <Row title="Before the update" hint={`A backup that Hexwatch kept on ${dated(at)}`}>
      <button type="button" aria-label="Export the backup from before the update" onClick={() => setExporting(true)}>
        Export
      </button>
      {exporting && (
        <SaveSheet title="Backup" make={make} onClose={() => setExporting(false)}>
          <p class="soft">This is the campaign as it was before the update. Import the file to open it as a copy.</p>
        </SaveSheet>
      )}
    </Row>
  );
}

/** `whenNone` is said if the campaign has no points; without it, nothing is shown. */
export function RestorePoints(props: {
  campaign: ListedCampaign;
  title: string;
  whenNone?: string;
}): JSX.Element | null {
  const { campaign, title, whenNone } = props;
  const { answer, problem } = useQueryState('restorePoints', { id: campaign.id });
  const { points = [], updates = [] } = answer ?? {};
  if (!problem && points.length + updates.length === 0 && !(answer && whenNone)) return null;
  return (
    <Section title={title}>
      {answer && points.length === 0 && whenNone && <p class="soft">{whenNone}</p>}
      {points.toReversed().map((point) => (
        <Point key={point.at} id={campaign.id} point={point} />
      ))}
      {updates.map((at) => (
        <BeforeUpdate key={at} campaign={campaign} at={at} />
      ))}
      <Problem>{problem}</Problem>
    </Section>
  );
}
