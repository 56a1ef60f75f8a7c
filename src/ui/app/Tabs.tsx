import type { JSX } from 'preact';
import { href, route } from '../kit/route';
import { lazybones } from '../shared/search/selection';

function Tab({ name, path }: { name: string; path: string }): JSX.Element {
  return (
    <a href={href(path)} aria-current={(route.value[0] ?? '') === path ? 'page' : undefined}>
      {name}
    </a>
  );
}

export function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label="Screens">
      <Tab name="Play" path="" />
      <Tab name="Map" path="map" />
      <button type="button" class="primary" data-repeats onClick={() => lazybones()}>
        Lazybones
      </button>
      <Tab name="Dice" path="dice" />
      <Tab name="Log" path="log" />
    </nav>
  );
}
