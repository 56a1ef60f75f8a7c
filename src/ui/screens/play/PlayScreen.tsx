import { computed, signal } from '@preact/signals';
import { Ellipsis, Percent, Split } from 'lucide-preact';
import type { JSX } from 'preact';
import { lazy } from '../../kit/lazy';
import { Sheet } from '../../kit/Sheet';
import { LinkedText } from '../../shared/hexes/LinkedText';
import { Lingering, meetsOn } from '../../shared/result/Encounters';
import { Result } from '../../shared/result/Result';
import { search } from '../../shared/search/selection';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { HexTitle } from './HexTitle';
import { Surroundings } from './Surroundings';
import './play.css';

interface Closing {
  onClose(): void;
}

function RestSheet({ onClose }: Closing): JSX.Element {
  function rest(until: 'watch' | 'dawn'): void {
    onClose();
    void act({ type: 'rest', until });
  }
  return (
    <Sheet title="Rest" onClose={onClose}>
      <div class="actions">
        <button type="button" onClick={() => rest('watch')}>
          One watch
        </button>
        <button type="button" class="primary" onClick={() => rest('dawn')}>
          Until dawn
        </button>
      </div>
    </Sheet>
  );
}

const SHEETS = {
  rest: RestSheet,
  odds: lazy<Closing>(async () => (await import('./odds/OddsSheet')).OddsSheet),
  split: lazy<Closing>(async () => (await import('./SplitSheet')).SplitSheet),
  more: lazy<Closing>(async () => (await import('./MoreSheet')).MoreSheet),
};

const sheet = signal<keyof typeof SHEETS>();

const Reminders = lazy(async () => (await import('./Reminders')).Reminders);

const upkept = computed(() => view.party.value.supplies.length + view.party.value.timers.length > 0);
const layout = computed(() => {
  const { activity, met } = view.party.value;
  const lingering = met.length > 0 && !meetsOn(view.card.value, met);
  return `play${activity && met.length > 0 ? ' interrupted' : ''}${lingering ? ' crowded' : ''}`;
});

function open(name?: keyof typeof SHEETS): void {
  sheet.value = name;
}

/** What the referee wrote about a hex is wanted on arriving there. */
function HexNotes(): JSX.Element | null {
  const { notes } = view.hex.value;
  const arrived = view.card.value?.events.some(({ kind }) => kind === 'travel') ?? true;
  return notes && arrived ? (
    <p class="soft prose">
      <LinkedText text={notes} />
    </p>
  ) : null;
}

function OpenSheet(): JSX.Element | null {
  const Open = sheet.value && SHEETS[sheet.value];
  return Open ? <Open onClose={() => open()} /> : null;
}

export function PlayScreen(): JSX.Element {
  return (
    <div class={layout.value}>
      <div>
        <HexTitle />
      </div>
      <div class="stage">
        <Surroundings />
        <button type="button" class="corner quiet odds" onClick={() => open('odds')}>
          <Percent /> Odds
        </button>
        <button type="button" class="corner quiet split" onClick={() => open('split')}>
          <Split /> Split
        </button>
        <button type="button" class="corner quiet more" onClick={() => open('more')}>
          <Ellipsis /> More
        </button>
      </div>
      <div class="outcome">
        <Lingering />
        <Result>
          {upkept.value && <Reminders />}
          <HexNotes />
        </Result>
      </div>
      <div class="actions">
        <button type="button" onClick={search}>
          Search
        </button>
        <button type="button" onClick={() => act({ type: 'explore', hours: 1 })}>
          Explore
        </button>
        <button type="button" onClick={() => open('rest')}>
          Rest
        </button>
      </div>
      <OpenSheet />
    </div>
  );
}
