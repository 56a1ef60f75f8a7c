import { Share } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Sheet } from '../../kit/Sheet';
import { view } from '../session/view';
import { isIPhoneOrIPad } from './install';
import { promptInstall } from './install-offer';

/** The installed app starts empty, so a campaign that is under way has to be carried across. */
function IPhoneSteps(): JSX.Element {
  // The first revision is the campaign's creation.
  const begun = view.revision.value > 1;
  return (
    <>
      <p>
        Safari may clear a site that you have not opened for a week. On the Home Screen, Hexwatch is safe from that, but
        it starts empty.
      </p>
      <ol class="install-steps">
        {begun && (
          <li>
            On Campaign, tap <b>Export campaign</b> and save it to Files. Do this for each campaign.
          </li>
        )}
        <li>
          Tap the browser’s <Share /> <b>Share</b>, then <b>Add to Home Screen</b>.
        </li>
        <li>Open Hexwatch from its new icon while you are still online.</li>
        {begun && (
          <li>
            There, on Campaign, tap <b>Import file</b> and choose what you saved.
          </li>
        )}
      </ol>
      {!begun && <small>If you have other campaigns here, export them first and import them there.</small>}
    </>
  );
}

/** Opens the browser's own install dialog if it has offered one, and otherwise says how. */
export function InstallButton(): JSX.Element {
  const [explaining, setExplaining] = useState(false);
  return (
    <>
      <button type="button" onClick={promptInstall.value ?? (() => setExplaining(true))}>
        Install
      </button>
      {explaining && (
        <Sheet title="Install Hexwatch" onClose={() => setExplaining(false)}>
          {isIPhoneOrIPad() ? (
            <IPhoneSteps />
          ) : (
            <p>
              Open the browser’s menu and choose <b>Install app</b> or <b>Add to Home screen</b>. If it has neither,
              Hexwatch works just as well from a bookmark.
            </p>
          )}
        </Sheet>
      )}
    </>
  );
}
