import type { JSX } from 'preact';
import { offline } from './status';

export function DeviceSection(): JSX.Element {
  return <section aria-label="This device">{offline.value === 'ready' && <p>Ready offline</p>}</section>;
}
