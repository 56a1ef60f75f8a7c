import { announce } from './announce';
import { keepAwake } from './awake';
import { watchForInstall } from './install';
import { goOffline } from './offline';
import { askToPersist } from './persistence';

/** Everything asked of the phone itself. None of it is needed for a roll, so it runs after the first paint. */
export function startDevice(): void {
  announce();
  watchForInstall();
  keepAwake();
  void askToPersist();
  void goOffline();
}
