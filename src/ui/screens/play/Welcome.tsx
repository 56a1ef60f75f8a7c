import { computed } from '@preact/signals';
import { ChevronRight, Dices, Footprints, MapIcon, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { openCampaign } from '../../shared/saves/open';
import { view } from '../../shared/session/view';

/** Nothing has been played yet. */
export const isBeginning = computed(() => view.card.value === undefined);

/** What a stranger needs for the first minute. It is on the card until the first roll. */
export function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <h2>Where does the party go?</h2>
      <p>
        <Footprints />
        <span>
          <b>Tap a neighbouring hex</b> to travel there.
        </span>
      </p>
      <p>
        <Search />
        <span>
          <b>Search</b> combs one part for what is hidden. <b>Explore</b> roams, and meets what comes.
        </span>
      </p>
      <p>
        <Dices />
        <span>
          Paper map? <b>Lazybones</b> rolls a whole search.
        </span>
      </p>
      <button type="button" class="plain" onClick={() => openCampaign({ begin: 'sample' })}>
        <MapIcon /> Try the sample campaign <ChevronRight />
      </button>
    </div>
  );
}
