import { render } from 'preact';
import { href } from '../../kit/route';
import { toastText } from '../../kit/toast';
import { keepAwake } from '../../shared/device/awake';
import { lockedCampaign, setLock } from '../../shared/players/lock';
import { ask } from '../../shared/session/ask';
import { forget, show, view } from '../../shared/session/view';
import { PlayerScreen } from './PlayerScreen';

const TITLE = 'Player view · Hexwatch';

/** An address such as #/hex/0802 would itself give something away. */
function clearAddress(): void {
  history.replaceState(null, '', href('map'));
}

function restart(): void {
  document.body.hidden = true;
  clearAddress();
  location.reload();
}

/** Start-up comes here, in place of opening the campaign, for as long as the device is locked. */
export function startPlayerView(root: HTMLElement): void {
  function leave(): void {
    setLock(undefined);
    restart();
  }
  document.title = TITLE;
  clearAddress();
  addEventListener('hashchange', clearAddress);
  render(<PlayerScreen campaign={lockedCampaign() ?? ''} onLeave={leave} />, root);
  keepAwake();
}

/** A fresh page has never held a secret. But a reload would lose unsaved work, so then the page is emptied instead. */
export function enterPlayerView(): void {
  const campaign = view.id.value;
  if (setLock(campaign) && view.notSaved.value === undefined) {
    restart();
    return;
  }
  const holder = document.createElement('div');
  holder.style.display = 'contents';
  async function leave(): Promise<void> {
    const referees = await ask('refereeView', undefined);
    setLock(undefined);
    render(null, holder);
    holder.remove();
    show(referees);
  }
  location.replace(href('map'));
  toastText.value = '';
  forget();
  document.title = TITLE;
  document.getElementById('app')?.append(holder);
  render(<PlayerScreen campaign={campaign} onLeave={leave} />, holder);
}
