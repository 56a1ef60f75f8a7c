import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { distance, type HexLabel } from '../../../core/geometry/hex';
import type { Itinerary } from '../../../core/map/itinerary';
import { formatDuration, formatMoment } from '../../../core/time/clock';
import { Problem } from '../../kit/Field';
import { DockHead } from '../../shared/map/DockHead';
import { boxAround } from '../../shared/map/draw/hex-index';
import type { Route } from '../../shared/map/draw/scene';
import { percent } from '../../shared/odds/wording';
import { useSettledQuery } from '../../shared/session/ask';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { CampButton, isTravelUsedUp, underwayOffersCamp } from './LookingDock';
import { avoidWater, justLook, mode, selected, shown } from './state/tools';

type Plan = Itinerary | { problem: string };

/** A new waypoint goes wherever in the order it makes the least detour. */
export function toggleWaypoint(hex: HexLabel): void {
  const plan = mode.value;
  if (plan.is !== 'planning' || hex === plan.to) return;
  const waypoints = plan.waypoints.filter((it) => it !== hex);
  if (waypoints.length === plan.waypoints.length) {
    const { layout } = view.campaign.value;
    const detours = [...waypoints, plan.to].map((next, index) => {
      const last = waypoints[index - 1] ?? view.party.value.hex;
      return distance(last, hex, layout) + distance(hex, next, layout) - distance(last, next, layout);
    });
    waypoints.splice(detours.lastIndexOf(Math.min(...detours)), 0, hex);
  }
  mode.value = { ...plan, waypoints };
}

/** The journey being planned, if one is, and its line on the map. */
export function usePlan(): { plan: Plan | undefined; route: Route | undefined } {
  const planning = mode.value.is === 'planning' ? mode.value : undefined;
  const stops = planning ? [...planning.waypoints, planning.to] : [];
  const plan = useSettledQuery('planJourney', { stops, avoidWater: avoidWater.value });
  const route = useMemo(() => {
    if (!planning) return undefined;
    const found = plan && 'route' in plan ? plan : undefined;
    const hexes = found ? [view.party.value.hex, ...found.route] : [planning.to];
    return { hexes, waypoints: planning.waypoints, camps: found?.camps ?? [] };
  }, [plan, planning]);
  return { plan, route };
}

function Figures({ plan }: { plan: Itinerary }): JSX.Element {
  const { party, rules, calendar } = view;
  const nights = plan.camps.length;
  const notes = [
    nights > 0 && `After ${counted(nights, 'night')} in camp.`,
    plan.inAll > plan.onTheMarch && `Without the nights: ${percent(plan.onTheMarch)}.`,
    plan.byBoat > 0 && `${counted(plan.byBoat, 'hex', 'hexes')} by boat.`,
    party.value.crossing && `Includes ${formatDuration(party.value.crossing.owed)} still owed here.`,
    party.value.waiting.length > 0 && `${counted(party.value.waiting.length, 'encounter')} already waiting.`,
    calendar.value?.weather && (nights > 0 || view.weather.value === undefined) && 'Weather to come may slow them.',
    rules.value.lost !== 'never' && 'If they keep their way.',
  ];
  const figures = {
    [counted(plan.route.length, 'hex', 'hexes')]: `${Number(plan.mp.toFixed(2))} MP`,
    Marching: formatDuration(plan.minutes),
    Arrival: formatMoment(plan.arrival, rules.value),
    'Any encounter': percent(plan.inAll),
  };
  return (
    <>
      <dl class="map-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <small class="map-note">{notes.filter(Boolean).join(' ')}</small>
    </>
  );
}

export function JourneyCard({ to, plan }: { to: HexLabel; plan: Plan | undefined }): JSX.Element {
  const found = plan && 'route' in plan && plan.route.at(-1) === to ? plan : undefined;

  // The route is fitted a frame later, once this card has taken its room from the map.
  useEffect(() => {
    const request = requestAnimationFrame(() => {
      const { viewport } = shown;
      const centres = [view.party.value.hex, ...(found?.route ?? [])].flatMap(
        (hex) => viewport?.scene.hexes.centre(hex) ?? [],
      );
      if (found) viewport?.fit(boxAround(centres), viewport.camera.scale);
    });
    return () => cancelAnimationFrame(request);
  }, [found === undefined]);

  async function setOut(route: HexLabel[]): Promise<void> {
    if (!(await act({ type: 'journey', route }))) return;
    selected.value = undefined;
    justLook();
  }

  return (
    <>
      <DockHead close="Cancel the plan" onClose={justLook}>
        <h2>Journey to {labelText(to)}</h2>
        <small>Tap a hex to add or remove a waypoint.</small>
      </DockHead>
      <div aria-live="polite">{found && <Figures plan={found} />}</div>
      {plan && 'problem' in plan && <Problem>{plan.problem}</Problem>}
      <div class="row">
        {(avoidWater.value || Boolean(found?.byBoat)) && (
          <button type="button" onClick={() => (avoidWater.value = !avoidWater.value)}>
            {avoidWater.value ? 'Allow boats' : 'Avoid water'}
          </button>
        )}
        {found && (
          <button type="button" class={isTravelUsedUp() ? undefined : 'primary'} onClick={() => setOut(found.route)}>
            {isTravelUsedUp() ? 'Push on' : 'Set out'}
          </button>
        )}
        {found && isTravelUsedUp() && (
          <div class={underwayOffersCamp() ? 'map-underway' : undefined}>
            <CampButton />
          </div>
        )}
      </div>
    </>
  );
}
