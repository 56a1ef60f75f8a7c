import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { guardAgainstDoubleTaps } from '../kit/double-tap';
import { lazy } from '../kit/lazy';
import { route } from '../kit/route';
import { Toast } from '../kit/toast';
import { PlayScreen } from '../screens/play/PlayScreen';
import { EncounterEditor } from '../shared/result/Encounters';
import { asking } from '../shared/session/send';
import { view } from '../shared/session/view';
import { ClockBar } from './ClockBar';
import { FloatingResult } from './FloatingResult';
import { SavingNotice } from './saves/SavingNotice';
import { SCREENS, titleOfScreen } from './screens';

guardAgainstDoubleTaps();

const Questions = lazy(async () => (await import('./Questions')).Questions);
const DeviceNotice = lazy(async () => (await import('./device/DeviceNotice')).DeviceNotice);

/** Becomes true once start-up is over. Code that a first roll does not need waits for it. */
export const settled = signal(false);

function Screen(): JSX.Element {
  const [name = '', ...path] = route.value;
  const Shown = SCREENS.get(name);
  useLayoutEffect(() => {
    document.title = titleOfScreen(name);
  }, [name]);
  return (
    <>
      <main key={`${view.id.value}/${route.value.join('/')}`}>{Shown ? <Shown path={path} /> : <PlayScreen />}</main>
      {Shown && name !== 'dice' && <FloatingResult key={name} />}
    </>
  );
}

function Extras(): JSX.Element {
  return (
    <>
      {(settled.value || asking.value) && <Questions />}
      {settled.value && <DeviceNotice />}
      <EncounterEditor />
    </>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <ClockBar />
      <SavingNotice />
      <Extras />
      <Screen />
      <Toast />
    </>
  );
}
