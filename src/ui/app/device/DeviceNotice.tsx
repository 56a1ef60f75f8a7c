import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { route } from '../../kit/route';
import { InstallButton } from '../../shared/device/InstallButton';
import { isIPhoneOrIPad } from '../../shared/device/install';
import { promptInstall } from '../../shared/device/install-offer';
import { installed } from '../../shared/device/status';
import '../../shared/device/device.css';

const DISMISSED = 'hexwatch-install-dismissed';

function wasDismissed(): boolean {
  try {
    return localStorage.getItem(DISMISSED) !== null;
  } catch {
    // With storage denied, there is nothing for an installed app to keep.
    return true;
  }
}

function canInstall(): boolean {
  return isSecureContext && (isIPhoneOrIPad() || promptInstall.peek() !== undefined);
}

/** Offers to install the app. It appears only as a screen other than Play opens, so it never moves a button in use. */
export function DeviceNotice(): JSX.Element | null {
  const [dismissed, setDismissed] = useState(wasDismissed);
  const [mountedOn] = useState(route.value);
  const screen = route.value;
  const offered = useMemo(() => screen !== mountedOn && screen.length > 0 && canInstall(), [screen, mountedOn]);
  if (!offered || dismissed || installed.value) return null;

  function dismiss(): void {
    setDismissed(true);
    try {
      localStorage.setItem(DISMISSED, 'yes');
    } catch {
      // The disk is full. The offer comes back next time.
    }
  }

  return (
    <aside class="install-offer" aria-label="Offer to install">
      <small>Your campaigns are safer in the installed app.</small>
      <InstallButton />
      <button type="button" class="icon quiet" aria-label="Not now" onClick={dismiss}>
        <X />
      </button>
    </aside>
  );
}
