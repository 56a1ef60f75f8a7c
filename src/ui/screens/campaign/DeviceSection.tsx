import { CircleAlert, CircleCheck, Info } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { version } from '../../../../package.json';
import { toastText } from '../../kit/toast';
import { InstallButton } from '../../shared/device/InstallButton';
import { isIPhoneOrIPad } from '../../shared/device/install';
import { cacheApp } from '../../shared/device/offline';
import { applyUpdate, installed, offline, persistence, READY_OFFLINE } from '../../shared/device/status';
import { view } from '../../shared/session/view';
import '../../shared/device/device.css';

const ICONS = { good: CircleCheck, warn: CircleAlert, soft: Info };

function Fact(props: { tone: keyof typeof ICONS; title: string; children?: ComponentChildren }): JSX.Element {
  const Icon = ICONS[props.tone];
  return (
    <p class="device-fact">
      <Icon style={{ color: `var(--${props.tone})` }} />
      <span>
        <b>{props.title}</b> {props.children && <small>{props.children}</small>}
      </span>
    </p>
  );
}

function OfflineFact(): JSX.Element {
  switch (offline.value) {
    case 'ready':
      return <Fact tone="good" title={READY_OFFLINE} />;
    case 'checking':
      return <Fact tone="soft" title="Checking this device…" />;
    case 'caching':
      return <Fact tone="soft" title="Downloading for offline play…" />;
    case 'insecure':
      return (
        <Fact tone="warn" title="Hexwatch will not work offline">
          This address is plain HTTP. You can play and save here, but offline play needs one that starts with https.
        </Fact>
      );
    case 'failed':
      return (
        <>
          <Fact tone="warn" title="Hexwatch will not work offline yet">
            Part of it could not be stored. That takes a connection, some free space and a window that is not private.
          </Fact>
          <button type="button" onClick={cacheApp}>
            Try again
          </button>
        </>
      );
  }
}

function PersistenceFact(): JSX.Element | null {
  if (persistence.value === 'asking') return null;
  if (persistence.value === 'granted') {
    return (
      <Fact tone="good" title="Storage is persistent">
        The browser has agreed not to clear your campaigns to make room.
      </Fact>
    );
  }
  return (
    <Fact tone="warn" title="Storage is not persistent">
      The browser may clear your campaigns when space runs short, so export after each evening.
      {persistence.value === 'refused' && !installed.value && ' Installing the app usually changes its answer.'}
    </Fact>
  );
}

function Installation(): JSX.Element | null {
  if (offline.value === 'insecure') return null;
  if (!installed.value) return <InstallButton />;
  return (
    <Fact tone="good" title="Installed">
      {isIPhoneOrIPad() && 'Campaigns begun in Safari stay there until you export them and import them here.'}
    </Fact>
  );
}

function Update(): JSX.Element | null {
  if (!applyUpdate.value) return null;
  const unsaved = view.notSaved.value !== undefined;
  return (
    <>
      <Fact tone="soft" title="A new version is waiting">
        {unsaved
          ? 'Updating now would lose the work that is not saved.'
          : 'It takes over when you next start Hexwatch.'}
      </Fact>
      <button type="button" class="primary" disabled={unsaved} onClick={applyUpdate.value}>
        Update now
      </button>
    </>
  );
}

export function DeviceSection(): JSX.Element {
  // This section says the same as the toast, so the toast is cleared.
  useLayoutEffect(() => {
    if (toastText.peek() === READY_OFFLINE) toastText.value = '';
  }, []);

  return (
    <section class="section" aria-label="This device">
      <h2>This device</h2>
      <div class="panel stack">
        <OfflineFact />
        <PersistenceFact />
        <Installation />
        <Update />
        <small>Hexwatch {version}</small>
      </div>
    </section>
  );
}
