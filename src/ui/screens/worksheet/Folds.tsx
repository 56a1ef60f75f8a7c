import { signal } from '@preact/signals';
import { ChevronRight, Map as MapIcon, Printer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { formatDuration } from '../../../core/time/clock';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { href } from '../../kit/route';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { view } from '../../shared/session/view';
import { HexHistory } from './HexHistory';
import { NeighbourLinks } from './HexLinks';
import { PlaceParty, Preparation, RareSettings, TravelSettings } from './HexSettings';
import './folds.css';

/** The title of the fold that is open. It stays open from hex to hex, for setting one thing in many. */
const unfolded = signal<string>();

const CHEVRON = <ChevronRight />;
const PRINTER = <Printer />;

function Fold({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }): JSX.Element {
  const open = unfolded.value === title;
  return (
    <div class="worksheet-fold">
      <button
        type="button"
        class="quiet fold-row"
        aria-expanded={open}
        onClick={() => (unfolded.value = open ? undefined : title)}
      >
        {CHEVRON} <span>{title}</span> <small>{hint}</small>
      </button>
      {open && <div class="stack">{children}</div>}
    </div>
  );
}

/** All of a worksheet that is not its text. */
export function Folds({ worksheet }: { worksheet: OnScreen }): JSX.Element {
  const { hex, ground } = worksheet;
  const n = numbersInUse(view.rules.value).n ? `N\u00a0${ground.n} · ` : '';
  const spent = [
    hex.minutesExplored && `explored ${formatDuration(hex.minutesExplored)}`,
    hex.minutesSearched && `searched ${formatDuration(hex.minutesSearched)}`,
  ];
  return (
    <div class="worksheet-folds">
      <Fold title="Travel and encounters" hint={`${n}${ground.mp}\u00a0MP · ${ground.wildness}`}>
        <TravelSettings key={hex.label} worksheet={worksheet} />
      </Fold>
      <Fold title="Preparation" hint={hex.prepared ? 'prepared' : 'unprepared'}>
        <Preparation key={hex.label} worksheet={worksheet} />
      </Fold>
      <Fold title="History" hint={spent.filter(Boolean).join(' · ')}>
        <HexHistory key={hex.label} hex={hex.label} />
      </Fold>
      <Fold title="Round about">
        <NeighbourLinks neighbours={worksheet.neighbours} />
        <div class="row">
          <a class="button" href={href('map', hex.label)}>
            <MapIcon /> Show on the map
          </a>
          <PlaceParty hex={hex} />
        </div>
      </Fold>
      <Fold title="More settings">
        <RareSettings key={hex.label} worksheet={worksheet} />
      </Fold>
      <a class="button quiet fold-row" href={href('print', 'hex', hex.label)}>
        {PRINTER} Print
      </a>
    </div>
  );
}
