import { List, MapIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { listed } from './state/tools';

const VIEWS = [
  { name: 'Map', Icon: MapIcon, isList: false },
  { name: 'Key', Icon: List, isList: true },
];

/** Between the map and the same hexes as a list. */
export function ViewSwitch(): JSX.Element {
  return (
    <div class="map-switch">
      {VIEWS.map(({ name, Icon, isList }) => (
        <button key={name} type="button" aria-pressed={listed.value === isList} onClick={() => (listed.value = isList)}>
          <Icon /> {name}
        </button>
      ))}
    </div>
  );
}
