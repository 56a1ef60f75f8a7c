import { Paintbrush, Search, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { travelMinutesLeft } from '../../../core/time/clock';
import { Act } from '../../shared/forms/Act';
import { Underway } from '../../shared/result/Underway';
import { view } from '../../shared/session/view';
import { mode, openSheet } from './state/tools';

/** Whether the day's travel is used up. */
export function isSpent(): boolean {
  return travelMinutesLeft(view.party.value, view.rules.value) === 0;
}

/** `Underway` has a Camp button of its own when a journey or a crossing has paused at the end of the day's travel. */
export function underwayOffersCamp(): boolean {
  const kind = view.party.value.activity?.kind;
  return (kind === 'journey' || kind === 'travel') && isSpent();
}

export function CampButton(): JSX.Element {
  return (
    <Act request={{ type: 'rest', until: 'dawn' }} look="primary">
      Camp until dawn
    </Act>
  );
}

/** What a journey that is under way needs. */
export function LookingDock(): JSX.Element {
  const { journey, crossing, activity } = view.party.value;
  const travelling = journey !== undefined || crossing !== undefined;
  return (
    <>
      {travelling && (
        <div class="map-underway">
          <Underway />
        </div>
      )}
      {travelling && isSpent() && activity?.kind !== 'night' && !underwayOffersCamp() && <CampButton />}
    </>
  );
}

export function Doors(): JSX.Element {
  return (
    <div class="row map-doors">
      <button type="button" onClick={openSheet('find')}>
        <Search aria-hidden /> Find
      </button>
      <button type="button" onClick={() => (mode.value = { is: 'painting' })}>
        <Paintbrush aria-hidden /> Paint
      </button>
      <button type="button" onClick={openSheet('options')}>
        <SlidersHorizontal aria-hidden /> Options
      </button>
    </div>
  );
}
