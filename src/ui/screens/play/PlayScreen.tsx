import { computed } from '@preact/signals';
import { Compass, Ellipsis, Search, Tent } from 'lucide-preact';
import type { JSX } from 'preact';
import { lazy } from '../../kit/lazy';
import { Lingering } from '../../shared/result/Encounters';
import { Result } from '../../shared/result/Result';
import { search } from '../../shared/search/selection';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { HexTitle } from './HexTitle';
import { Outlook } from './Outlook';
import { Surroundings } from './Surroundings';
import { openSheet, sheet } from './sheets';
import { Welcome } from './Welcome';
import './play.css';

interface Closing {
  onClose(): void;
}

const SHEETS = {
  rest: lazy<Closing>(async () => (await import('./RestSheet')).RestSheet),
  odds: lazy<Closing>(async () => (await import('./odds/OddsSheet')).OddsSheet),
  split: lazy<Closing>(async () => (await import('./SplitSheet')).SplitSheet),
  more: lazy<Closing>(async () => (await import('./MoreSheet')).MoreSheet),
};

const Reminders = lazy(async () => (await import('./Reminders')).Reminders);

const hasUpkeep = computed(() => view.party.value.supplies.length + view.party.value.timers.length > 0);
const isInterrupted = computed(() => view.party.value.activity !== undefined && view.party.value.met.length > 0);

function OpenSheet(): JSX.Element | null {
  const Open = sheet.value && SHEETS[sheet.value];
  return Open ? <Open onClose={() => openSheet()} /> : null;
}

function explore(): void {
  const [, name] = view.takenOver.value;
  void act(name ? { type: 'activity', name } : { type: 'explore', hours: 1 });
}

/** While an encounter has stopped the party, the card's Stop and Continue stand where these do. */
function Actions(): JSX.Element {
  return (
    <div class="actions" hidden={isInterrupted.value}>
      <button type="button" onClick={search}>
        <Search color="var(--search)" /> Search
      </button>
      <button type="button" onClick={explore}>
        <Compass color="var(--explore)" /> Explore
      </button>
      <button type="button" onClick={() => openSheet('rest')}>
        <Tent color="var(--rest)" /> Rest
      </button>
    </div>
  );
}

export function PlayScreen(): JSX.Element {
  return (
    <div class="play-frame">
      <div class="play" data-grid={view.rules.value.grid}>
        <div class="play-head">
          <HexTitle />
          <button type="button" class="icon quiet" aria-label="More" onClick={() => openSheet('more')}>
            <Ellipsis />
          </button>
          <Outlook />
        </div>
        <Surroundings />
        <Result empty={<Welcome />} above={<Lingering />}>
          {hasUpkeep.value && <Reminders />}
        </Result>
        <Actions />
        <OpenSheet />
      </div>
    </div>
  );
}
