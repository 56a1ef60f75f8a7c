import { keepAwake } from '../../shared/device/awake';
import { watchForInstall } from '../../shared/device/install';
import { goOffline } from '../../shared/device/offline';
import { askToPersist } from '../../shared/device/persistence';
import { announce } from './announce';
import { keepFocus } from './focus';

/** Starts everything that depends on the device. None of it is needed for a roll, so it runs after the first paint. */
export function startDevice(): void {
  keepFocus();
  announce();
  watchForInstall();
  keepAwake();
  void askToPersist();
  void goOffline();
}
