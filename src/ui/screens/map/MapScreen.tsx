import './map.css';
import './map-bars.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { HexLabel } from '../../../core/geometry/hex';
import { useKeys } from '../../kit/keys';
import { lazy } from '../../kit/lazy';
import { route, type ScreenProps } from '../../kit/route';
import { toast } from '../../kit/toast';
import { isDark } from '../../shared/hexes/land-colours';
import type { Scene } from '../../shared/map/draw/scene';
import { MapView } from '../../shared/map/view/MapView';
import { READABLE_SCALE, type Viewport } from '../../shared/map/view/viewport';
import { useSettledQuery } from '../../shared/session/ask';
import { addressedLabel, labelExample } from '../../shared/session/labels';
import { view } from '../../shared/session/view';
import { JourneyCard, toggleWaypoint, usePlan } from './JourneyCard';
import { LineUpCard, useLineUp } from './LineUp';
import { LookingDock, MapButtons } from './LookingDock';
import { brushHint, currentBrush, fillAt, paintLens } from './paint/brushes';
import { Palette } from './paint/Palette';
import { describeHex, HexCard } from './sheets/HexCard';
import { MapSheets } from './sheets/MapSheets';
import { type Chart, useChart } from './state/chart';
import { avoidWater, closeSheet, justLook, lens, listed, mode, reachShown, selected, shown } from './state/tools';
import { ViewSwitch } from './ViewSwitch';

interface Props extends ScreenProps {
  /** It shares the screen, and has room for its buttons to lie over it. */
  inPane?: boolean;
}

/** On a large screen the map first opens with this many hex radii across its shorter side. */
const RADII_ACROSS = 15;

const HexKey = lazy<{ chart: Chart; children: JSX.Element }>(async () => (await import('./key/HexKey')).HexKey);

export function MapScreen({ path: [address], inPane = false }: Props): JSX.Element | null {
  const chart = useChart();
  const hex = address === undefined ? undefined : addressedLabel(address);
  useLayoutEffect(() => {
    // On a phone, an address with a hex asks to see it on the map.
    if (hex && !inPane) listed.value = false;
  }, [hex]);
  // The map follows the address a frame behind the worksheet, unless the address has moved on again by then.
  useEffect(() => {
    if (!hex || route.peek()[1] !== address || hex === selected.value || mode.value.is === 'planning') return;
    selected.value = hex;
    shown.viewport?.goTo(hex);
  }, [hex]);
  useKeys({ m: () => shown.viewport?.focus(), l: () => (listed.value = !listed.value) });
  // Only opening the map needs the address, so a step to the next worksheet does not render the map twice.
  const opensOn = useRef(address);
  opensOn.current = address;
  if (!chart) return null;
  return listed.value ? (
    <HexKey chart={chart}>
      <ViewSwitch />
    </HexKey>
  ) : (
    <RefereeMap {...{ chart, opensOn, inPane }} />
  );
}

/** The map opens on the hex in the address; or where it was left, unless the party has moved since. */
function open(viewport: Viewport, address: string | undefined): () => void {
  const [campaign, party] = [view.id.value, view.party.value.hex];
  const hex = address === undefined ? undefined : addressedLabel(address);
  const camera = shown.campaign === campaign ? shown.camera : undefined;
  if (address !== undefined && !hex) toast(`That address names no hex. ${labelExample()}`);
  if (hex || !camera || shown.partyAt !== party) {
    selected.value = mode.value.is === 'planning' ? undefined : hex;
    const scale =
      camera?.scale ?? Math.max(READABLE_SCALE, Math.min(viewport.size.width, viewport.size.height) / RADII_ACROSS);
    viewport.centreOn(hex ?? party, hex ? Math.max(READABLE_SCALE, scale) : scale);
  } else viewport.camera = camera;
  Object.assign(shown, { viewport, campaign, partyAt: party });
  return () => {
    Object.assign(shown, { viewport: undefined, camera: viewport.camera });
    // A plan waits for the referee's return. A brush does not, or the next drag would paint.
    if (mode.value.is !== 'planning') justLook();
    closeSheet();
  };
}

function choose(hex: HexLabel): void {
  if (mode.value.is === 'planning') toggleWaypoint(hex);
  if (mode.value.is === 'painting') fillAt(hex);
  if (mode.value.is === 'looking') selected.value = hex;
}

interface MapProps {
  chart: Chart;
  opensOn: { current: string | undefined };
  inPane: boolean;
}

function RefereeMap({ chart, opensOn, inPane }: MapProps): JSX.Element {
  const { is } = mode.value;
  const { terrains, grid } = view.rules.value;
  const { hex: partyAt, believed, journey } = view.party.value;
  const reach = useSettledQuery('reach', { shown: reachShown.value, avoidWater: avoidWater.value });
  const { plan, route: planned } = usePlan();
  // A lost party follows its route from where it thinks it is.
  const underway = useMemo(
    () => journey && { hexes: [believed ?? partyAt, ...journey], waypoints: [], camps: [] },
    [journey],
  );
  const picture = useMemo(
    () => chart.picture && chart.image && { ...chart.picture, image: chart.image },
    [chart.picture, chart.image],
  );
  const lineUp = useLineUp(is === 'lining up' ? picture : undefined);

  const lastAt = useRef(partyAt);
  useEffect(() => {
    if (lastAt.current !== partyAt) shown.viewport?.bringIntoSight(partyAt);
    lastAt.current = shown.partyAt = partyAt;
  }, [partyAt]);

  // When the dock changes, the focused button goes with it, so the focus moves to the map.
  const docked = `${is} ${selected.value === undefined}`;
  const lastDocked = useRef(docked);
  useEffect(() => {
    if (lastDocked.current !== docked && document.activeElement === document.body) shown.viewport?.focus();
    lastDocked.current = docked;
  }, [docked]);

  const scene: Scene = {
    hexes: chart.hexes,
    edition: chart.token,
    changed: chart.changed,
    regions: chart.regions,
    parties: chart.parties,
    dark: isDark.value,
    terrains,
    grid,
    labelStyle: view.campaign.value.labelStyle,
    reach,
    picture,
    liningUp: lineUp !== undefined,
    lens: is === 'painting' ? paintLens() : lens.value,
    route: is === 'planning' ? planned : underway,
    selected: selected.value,
  };
  const bare = is === 'looking' && !picture && chart.hexes.byKey.size < 2;
  const hint = is === 'painting' ? brushHint() : bare && 'Paint the land, or generate it under Options.';

  function dock(): JSX.Element {
    if (lineUp) return <LineUpCard lineUp={lineUp} />;
    if (is === 'painting') return <Palette regions={chart.regions} />;
    if (mode.value.is === 'planning') return <JourneyCard to={mode.value.to} plan={plan} />;
    if (selected.value) return <HexCard label={selected.value} chart={chart} />;
    return (
      <>
        <LookingDock />
        {!inPane && <MapButtons />}
      </>
    );
  }

  return (
    <div class="map-screen">
      <h1 class="unseen">Map</h1>
      <MapView
        scene={scene}
        onOpen={(viewport) => open(viewport, opensOn.current)}
        onSelect={(hex) => {
          selected.value = hex;
        }}
        onChoose={choose}
        announcement={selected.value ? describeHex(selected.value, chart) : ''}
        brush={is === 'painting' ? currentBrush() : undefined}
        dragTarget={lineUp?.dragTarget}
      >
        {lineUp?.overlay}
        {is === 'looking' && (
          <div class="map-top">
            <ViewSwitch />
            {inPane && <MapButtons />}
          </div>
        )}
        {hint && <p class="map-hint">{hint}</p>}
      </MapView>
      <div class="map-dock" data-mode={is}>
        {dock()}
      </div>
      <MapSheets scene={scene} chart={chart} />
    </div>
  );
}
