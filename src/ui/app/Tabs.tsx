import { computed } from '@preact/signals';
import { BookOpen, Dices, Hexagon, type LucideIcon, MapIcon, ScrollText } from 'lucide-preact';
import type { JSX } from 'preact';
import { href, route } from '../kit/route';
import { lazybones } from '../shared/search/selection';
import { layout } from './wide/layout';

const currentTab = computed(() => (route.value[0] === 'hex' ? 'map' : (route.value[0] ?? '')));

function Tab({ name, path, Icon }: { name: string; path: string; Icon: LucideIcon }): JSX.Element {
  return (
    <a href={href(path)} aria-current={currentTab.value === path ? 'page' : undefined}>
      <Icon />
      {name}
    </a>
  );
}

export function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label="Screens">
      <Tab name="Play" path="" Icon={Hexagon} />
      <Tab name="Map" path="map" Icon={MapIcon} />
      <button type="button" class="primary" data-repeats onClick={() => lazybones()}>
        Lazybones
      </button>
      {layout.value !== 'phone' && <Tab name="Notebook" path="notebook" Icon={BookOpen} />}
      <Tab name="Dice" path="dice" Icon={Dices} />
      <Tab name="Log" path="log" Icon={ScrollText} />
    </nav>
  );
}
