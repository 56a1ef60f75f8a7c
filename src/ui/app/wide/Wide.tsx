import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { replaceRoute, route } from '../../kit/route';
import { MapScreen } from '../../screens/map/MapScreen';
import { selected } from '../../screens/map/state/tools';
import { WorksheetScreen } from '../../screens/worksheet/WorksheetScreen';
import { view } from '../../shared/session/view';
import { sharesWithMap } from './layout';
import './wide.css';

function showsWorksheet([screen]: string[]): boolean {
  return screen === 'map' || screen === 'hex';
}

/** While a worksheet is beside the map, the address and the selection name the same hex. */
function MapPane(): JSX.Element {
  useLayoutEffect(() => {
    let last = selected.peek();
    return selected.subscribe((hex) => {
      if (hex !== last && showsWorksheet(route.peek())) replaceRoute(...(hex ? ['hex', hex] : ['map']));
      last = hex;
    });
  }, []);
  return (
    <section
      class="map-pane"
      aria-label="Map and key"
      data-beside={showsWorksheet(route.value) ? 'worksheet' : (route.value[0] ?? 'play')}
    >
      <MapScreen key={view.id.value} path={showsWorksheet(route.value) ? route.value.slice(1) : []} inPane />
    </section>
  );
}

/** What Map and the worksheet both show beside the map: the hex in the address, the selected one or the party's. */
export function SelectedWorksheet({ path: [hex = selected.value] }: { path: string[] }): JSX.Element {
  return <WorksheetScreen path={hex ? [hex] : []} />;
}

/** What a tablet or a laptop adds to the phone's shell. */
export function Wide(): JSX.Element {
  return (
    <>
      <p class="bar-title" aria-hidden>
        {view.campaign.value.name}
      </p>
      {sharesWithMap(route.value[0] ?? '') && <MapPane />}
    </>
  );
}
