import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Problem } from '../../kit/Field';
import { ask } from '../session/ask';
import { allSent } from '../session/send';
import { sendStorage } from '../session/send-storage';
import { view } from '../session/view';
import { SaveSheet } from './SaveSheet';

function fileName(campaign: string): string {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const words = [...campaign.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, 50).join('');
  return `${words}-${day}.hexwatch`.replace(/^-|(?<=-)-/g, '');
}

export function backupFile(blob: Blob, campaign: string): File {
  return new File([blob], fileName(campaign), { type: 'application/octet-stream' });
}

/** Backs up any campaign on the device, whether or not it will open. Closing the sheet cancels the export. */
export function ExportSheet({ id, toSend, onClose }: { id: string; toSend?: boolean; onClose(): void }): JSX.Element {
  const [partial, setPartial] = useState(false);
  const revision = useRef(0);

  async function make(onProgress: (share: number) => void, signal: AbortSignal): Promise<File> {
    await allSent();
    const backup = await ask('exportCampaign', { id }, onProgress, signal);
    revision.current = backup.revision;
    setPartial(backup.partial);
    return backupFile(backup.blob, backup.name);
  }

  function noteExport(): void {
    // The file is safe even where the date of it cannot be stored.
    if (!partial) sendStorage({ type: 'noteExport', campaign: id, revision: revision.current }).catch(() => undefined);
  }

  return (
    <SaveSheet title="Backup" make={make} sendAtOnce={toSend && !partial} onSaved={noteExport} onClose={onClose}>
      {partial ? (
        <Problem>
          Storage could not be read. The file has the map, the parties and all unsaved work, but not the earlier log or
          the map’s picture.
        </Problem>
      ) : (
        <p class="soft">The whole campaign is in this file. Keep a copy somewhere other than this device.</p>
      )}
    </SaveSheet>
  );
}

export function ExportButton({
  label = 'Export campaign',
  toSend = false,
}: {
  label?: string;
  toSend?: boolean;
}): JSX.Element {
  const [exporting, setExporting] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setExporting(true)}>
        {label}
      </button>
      {exporting && <ExportSheet id={view.id.value} toSend={toSend} onClose={() => setExporting(false)} />}
    </>
  );
}

/** An export that hands the file over as soon as it is made, with no tap on Save. */
export function SendButton(): JSX.Element {
  return <ExportButton label="Send to another device" toSend />;
}
