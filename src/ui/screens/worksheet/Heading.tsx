import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stretch } from '../../../core/geometry/roads';
import { timesSearched } from '../../../core/hexes/searches';
import { crossingMp } from '../../../core/hexes/terrain';
import { crossingMinutes, formatDuration } from '../../../core/time/clock';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { leave } from '../../kit/route';
import { frameOf, HexPicture } from '../../shared/diagram/HexPicture';
import { landColour, standingOf } from '../../shared/hexes/describing';
import { WordSelect } from '../../shared/hexes/WordSelect';
import { labelText, titleText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { editing } from './HexSettings';
import { NameField } from './NameField';

const CROSS = <X />;

interface Props {
  worksheet: OnScreen;
  ways: Stretch[];
  /** Whether the large diagram is showing. */
  enlarged: boolean;
  onEnlarge(): void;
  onNamed(): void;
}

/** "4 h to cross, 2 h by road", for this party in fair weather. */
function crossingOf({ ground }: OnScreen, ways: Stretch[]): string {
  const [party, rules] = [view.party.value, view.rules.value];
  const time = (road: boolean): string =>
    formatDuration(crossingMinutes(crossingMp(ground.mp, { road, weatherMp: 0 }, rules), party, rules));
  const quicker = ways.some(({ kind }) => kind === 'road') && time(true) !== time(false);
  const how = ground.terrain.like === 'Water' ? ' by boat' : '';
  return `${time(false)} to cross${how}${quicker ? `, ${time(true)} by road` : ''}`;
}

export function Heading({ worksheet, ways, enlarged, onEnlarge, onNamed }: Props): JSX.Element {
  const { hex, strokes } = worksheet;
  const { terrains, grid } = view.rules.value;
  const picture = {
    colour: landColour(worksheet),
    land: hex.terrain ? worksheet.ground.terrain.like : undefined,
    features: hex.features.map(({ kind, point, status }) => ({ name: '', kind, point, status })),
    searched: timesSearched(hex, grid),
    ways,
  };
  const frame = frameOf(2);
  // Typing changes none of this. The strokes are only counted, as they are added and erased but never altered.
  const thumbnail = useMemo(
    () => (
      <svg viewBox={frame} aria-hidden="true">
        <HexPicture {...picture} strokes={strokes} miles={false} />
      </svg>
    ),
    [JSON.stringify(picture), frame, strokes.length, strokes.length > 0 && hex.label],
  );
  return (
    <div class="worksheet-head" style={{ '--land': hex.terrain && landColour(worksheet) }}>
      <h1 class="unseen">{titleText(hex)}</h1>
      <button type="button" class="icon quiet worksheet-close" aria-label="Close" onClick={() => leave()}>
        {CROSS}
      </button>
      <p class="worksheet-place">
        {[labelText(hex.label), ...standingOf(worksheet, view.campaign.value.home)].join(' · ')}
      </p>
      <button
        type="button"
        class="quiet worksheet-thumbnail"
        aria-label="Diagram and drawing"
        aria-expanded={enlarged}
        onClick={onEnlarge}
      >
        {thumbnail}
      </button>
      <div class="worksheet-name">
        <NameField
          key={hex.label}
          label="Name"
          placeholder="Name this hex"
          value={hex.name}
          command={(name) => editing(hex, { name })}
          onEnter={onNamed}
        />
      </div>
      <div class="worksheet-ground">
        <WordSelect
          label="Terrain"
          value={hex.terrain}
          options={[
            { value: undefined, label: 'Blank' },
            ...terrains.map(({ name }) => ({ value: name, label: name })),
          ]}
          onChange={(terrain) => act(editing(hex, { terrain }))}
        />
        {hex.terrain && <span>{crossingOf(worksheet, ways)}</span>}
      </div>
    </div>
  );
}
