import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { guardAgainstDoubleTaps } from '../kit/double-tap';
import { lazy } from '../kit/lazy';
import { route, type ScreenProps } from '../kit/route';
import { Toast } from '../kit/toast';
import { PlayScreen } from '../screens/play/PlayScreen';
import { OpenedPage } from '../shared/notebook/opened-page';
import { EncounterEditor } from '../shared/result/Encounters';
import { asking } from '../shared/session/send';
import { view } from '../shared/session/view';
import { ClockBar } from './ClockBar';
import { FloatingResult } from './FloatingResult';
import { clickAsFingersLift } from './quick-taps';
import { SavingNotice } from './saves/SavingNotice';
import { SCREENS, titleOfScreen } from './screens';
import { layout, sharesWithMap } from './wide/layout';

guardAgainstDoubleTaps();
clickAsFingersLift();

const Questions = lazy(async () => (await import('./Questions')).Questions);
const DeviceNotice = lazy(async () => (await import('./device/DeviceNotice')).DeviceNotice);
const Keys = lazy(async () => (await import('./Keys')).Keys);
const Wide = lazy(async () => (await import('./wide/Wide')).Wide);
const SelectedWorksheet = lazy<ScreenProps>(async () => (await import('./wide/Wide')).SelectedWorksheet);

/** Becomes true once start-up is over. Code that a first roll does not need waits for it. */
export const settled = signal(false);

function Screen(): JSX.Element {
  const [name = '', ...path] = route.value;
  const Shown = (name === 'map' || name === 'hex') && sharesWithMap(name) ? SelectedWorksheet : SCREENS.get(name);
  // A worksheet stays on screen from one hex to the next, and any other screen starts afresh at each address.
  const address = name === 'hex' || Shown === SelectedWorksheet ? 'hex' : route.value.join('/');
  useLayoutEffect(() => {
    document.title = titleOfScreen(name);
  }, [name]);
  return (
    <>
      <main key={`${view.id.value}/${address}`}>{Shown ? <Shown path={path} /> : <PlayScreen />}</main>
      {Shown && name !== 'dice' && <FloatingResult key={address === 'hex' ? address : name} />}
    </>
  );
}

function Extras(): JSX.Element {
  return (
    <>
      {(settled.value || asking.value) && <Questions />}
      {settled.value && <DeviceNotice />}
      {(settled.value || layout.value !== 'phone') && <Keys />}
      <EncounterEditor />
      <OpenedPage />
    </>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <ClockBar />
      <SavingNotice />
      <Extras />
      {layout.value !== 'phone' && <Wide />}
      <Screen />
      <Toast />
    </>
  );
}
