import type { JSX } from 'preact';
import { LinkRow, Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { ExportButton, SendButton } from '../../shared/saves/ExportButton';
import { ago, useLibrary } from '../../shared/saves/library';
import { openCampaign } from '../../shared/saves/open';
import { view } from '../../shared/session/view';

function LastExport(): JSX.Element {
  const { campaigns, problem } = useLibrary();
  const exported = campaigns?.find(({ id }) => id === view.id.value)?.exported;
  if (!campaigns && !problem) return <small>&nbsp;</small>;
  if (!exported) return <small>{problem ?? 'Never exported from this device.'}</small>;
  const since = exported.revision < view.revision.value ? ', and changed since' : '';
  return <small>{`Last exported ${ago(exported.at)}${since}.`}</small>;
}

export function CampaignsSection(): JSX.Element {
  return (
    <Section title="Backups and campaigns">
      <div class="row">
        <ExportButton />
        <SendButton />
        <button type="button" onClick={() => openCampaign({ begin: 'sample' })}>
          Open sample campaign
        </button>
      </div>
      <LastExport />
      <LinkRow
        to={href('saves')}
        title="Switch, start or go back"
        hint="All that is on this device, and restore points"
      />
    </Section>
  );
}
