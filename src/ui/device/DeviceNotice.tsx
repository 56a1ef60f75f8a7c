import type { JSX } from 'preact';
import { offline } from './status';

export function DeviceNotice(): JSX.Element | null {
  return offline.value === 'insecure' ? <p role="note">Over plain HTTP, Hexwatch will not work offline.</p> : null;
}
