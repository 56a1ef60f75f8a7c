import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Sheet } from '../../kit/Sheet';
import { toast } from '../../kit/toast';
import { ExportButton } from '../../shared/saves/ExportButton';
import { hasUnsavedWork, leaving, switchTo } from '../../shared/saves/open';
import { ask } from '../../shared/session/ask';
import { messageOf } from '../../shared/session/send';
import { sendStorage } from '../../shared/session/send-storage';
import { catchUp } from '../../shared/session/tabs';
import { view } from '../../shared/session/view';

const BETWEEN_TRIES_MS = 5000;

const ADVICE = {
  full: 'Free some space on this device, or erase a deleted campaign. Hexwatch tries again every few seconds, and saves everything as soon as it can.',
  blocked:
    'Check that the browser lets this site store data. Until it does, campaigns saved here before cannot be shown. Hexwatch tries again every few seconds.',
  overtaken:
    'Another tab saved this campaign while this one could not. Keep both, and this tab’s work becomes a campaign of its own.',
};

async function tryAgain(): Promise<void> {
  await catchUp();
  toast(view.notSaved.value ? 'It still cannot be saved.' : 'Everything is saved.');
}

async function keepBoth(): Promise<void> {
  try {
    const { blob, partial } = await ask('exportCampaign', { id: view.id.value }, () => {});
    if (partial) return toast('Storage cannot be read just now. Export, to be safe.');
    await switchTo(await sendStorage({ type: 'restoreBackup', file: blob }));
    toast('This tab now has a campaign of its own.');
  } catch (error) {
    toast(messageOf(error));
  }
}

function warnOnLeaving(event: Event): void {
  if (hasUnsavedWork()) event.preventDefault();
}

/** The ways out of "Not saved". It also keeps trying by itself, for as long as it is shown. */
export function Unsaved(): JSX.Element {
  const [helping, setHelping] = useState(false);
  const [busy, setBusy] = useState(false);
  const failure = view.notSaved.value ?? 'blocked';
  const answer = leaving.value;

  useEffect(() => {
    // This fetches the code for an export while there is still a network, as nothing may be cached either.
    ask('campaigns', {}).catch(() => undefined);
    let trying = false;
    const timer = setInterval(async () => {
      if (trying) return;
      trying = true;
      await catchUp();
      trying = false;
    }, BETWEEN_TRIES_MS);
    addEventListener('beforeunload', warnOnLeaving);
    return () => {
      clearInterval(timer);
      removeEventListener('beforeunload', warnOnLeaving);
      leaving.value?.(!hasUnsavedWork());
    };
  }, []);

  async function mend(): Promise<void> {
    setBusy(true);
    await (failure === 'overtaken' ? keepBoth() : tryAgain());
    setBusy(false);
  }

  return (
    <>
      <ExportButton label="Export now" />
      <button type="button" onClick={() => setHelping(true)}>
        Mend
      </button>
      {helping && (
        <Sheet
          title="Mend saving"
          onClose={() => setHelping(false)}
          footer={
            <button type="button" class="primary" disabled={busy} onClick={mend}>
              {failure === 'overtaken' ? 'Keep both' : 'Try again'}
            </button>
          }
        >
          <p>{ADVICE[failure]}</p>
          <p>You can play on, but the latest work will be lost if the app closes. An export includes it.</p>
        </Sheet>
      )}
      {answer && (
        <Sheet
          title="Unsaved work"
          onClose={() => answer(false)}
          footer={
            <>
              <ExportButton label="Export first" />
              <button type="button" class="danger" onClick={() => answer(true)}>
                Leave it behind
              </button>
            </>
          }
        >
          <p>This campaign has work that could not be stored. Opening another loses it, unless you export first.</p>
        </Sheet>
      )}
    </>
  );
}
