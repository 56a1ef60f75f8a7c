import { Paintbrush, Search, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { travelMinutesLeft } from '../../../core/time/clock';
import { Act } from '../../shared/forms/Act';
import { Underway } from '../../shared/result/Underway';
import { view } from '../../shared/session/view';
import { mode, openSheet } from './state/tools';

export function isTravelUsedUp(): boolean {
  return travelMinutesLeft(view.party.value, view.rules.value) === 0;
}

/** `Underway` has a Camp button of its own when a journey or a crossing has paused at the end of the day's travel. */
export function underwayOffersCamp(): boolean {
  const kind = view.party.value.activity?.kind;
  return (kind === 'journey' || kind === 'travel') && isTravelUsedUp();
}

export function CampButton(): JSX.Element {
  return (
    <Act request={{ type: 'rest', until: 'dawn' }} look="primary">
      Camp until dawn
    </Act>
  );
}

/** The controls for a journey that is under way. */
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
      {travelling && isTravelUsedUp() && activity?.kind !== 'night' && !underwayOffersCamp() && <CampButton />}
    </>
  );
}

export function MapButtons(): JSX.Element {
  return (
    <div class="row map-buttons">
      <button type="button" onClick={openSheet('find')}>
        <Search /> Find
      </button>
      <button type="button" onClick={() => (mode.value = { is: 'painting' })}>
        <Paintbrush /> Paint
      </button>
      <button type="button" onClick={openSheet('options')}>
        <SlidersHorizontal /> Options
      </button>
    </div>
  );
}
