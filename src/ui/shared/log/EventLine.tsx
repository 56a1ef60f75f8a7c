import {
  AlarmClock,
  Clock,
  CloudSun,
  Compass,
  Dices,
  DoorOpen,
  Footprints,
  Gem,
  type LucideIcon,
  Moon,
  NotebookPen,
  Search,
  Sparkles,
  Swords,
  Tent,
  TriangleAlert,
  Wrench,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { splitSecret } from '../../../core/common/words';
import { sayDie, sayFace } from '../../../core/dice/faces';
import { linksRestyled } from '../../../core/hexes/restyled-links';
import type { Die, LogEvent } from '../../../core/records/log';
import { formatTime } from '../../../core/time/clock';
import { withLabels } from '../../../core/wording/labels';
import type { Line } from '../../../worker/log/corrections';
import { href } from '../../kit/route';
import { DiceRow } from '../dice/Dice';
import { LinkedText } from '../hexes/LinkedText';
import { Secret } from '../result/Secret';
import { labelText } from '../session/labels';
import { view } from '../session/view';
import { runsOf } from './runs';
import './log.css';

const ICONS: Record<LogEvent['kind'], LucideIcon> = {
  travel: Footprints,
  explore: Compass,
  search: Search,
  rest: Tent,
  passed: Clock,
  check: Dices,
  event: Sparkles,
  encounter: Swords,
  find: Gem,
  lazybones: Dices,
  roll: Dices,
  site: DoorOpen,
  timer: AlarmClock,
  weather: CloudSun,
  warning: TriangleAlert,
  note: NotebookPen,
  evening: Moon,
  prep: Wrench,
};

const LAPSES = {
  undone: 'Undone',
  overruled: 'Overruled in a merge',
  changed: 'Changed later',
  'struck out': 'Struck out',
};

const MOST_DRAWN = 30;

/** "Reaction d6: 1, 6". Table rolls and large handfuls of dice are written as text, which takes less room. */
function writtenOut(dice: readonly Die[]): string {
  const faceOf = (die: Die): string => (die.mark ? `${sayFace(die)} (${die.mark})` : sayFace(die));
  return runsOf(dice, (die) => `${die.purpose} ${sayDie(die)}`)
    .map(({ heading, items }) => `${heading}: ${items.map(faceOf).join(', ')}`)
    .join(' · ');
}

interface Props extends Pick<Line, 'event' | 'lapsed'> {
  hideHex?: boolean | undefined;
  /** Leaves out the dice and the arithmetic. */
  brief?: boolean | undefined;
  children?: ComponentChildren;
}

export function EventLine({ event, lapsed, hideHex, brief, children }: Props): JSX.Element {
  const { kind, time, hex, believed, title, working, dice, players } = withLabels(
    event,
    view.campaign.value.labelStyle,
  );
  const text = event.text && linksRestyled(event.text, event, 'dotted');
  const Icon = ICONS[kind];
  // A note is shown as it was typed.
  const { seen, notes } = kind === 'note' ? { seen: text, notes: '' } : splitSecret(text ?? '');
  const fromTable = kind === 'encounter' || kind === 'weather' || (kind === 'roll' && text !== undefined);
  const drawsDice = !fromTable && dice.length <= MOST_DRAWN;
  const remarks = [
    believed && `They thought it was ${labelText(believed)}`,
    kind === 'note' && players !== undefined && 'Players may read this',
  ].filter(Boolean);
  return (
    <li class="log-line" data-kind={kind} data-lapsed={lapsed}>
      <div class="log-when">
        {formatTime(time)}
        <Icon />
      </div>
      <div class="log-what">
        {!hideHex && (
          <a class="log-hex" href={href('hex', hex)} aria-label={`Hex ${labelText(hex)}`}>
            {labelText(hex)}
          </a>
        )}
        <p>
          <b>{kind === 'lazybones' ? `Lazybones: ${title}` : title}</b>{' '}
          {lapsed && <span class="log-lapse">{LAPSES[lapsed]}</span>}
        </p>
        {seen && (
          <div class="prose log-text">
            <LinkedText text={seen} />
          </div>
        )}
        <Secret text={notes} />
        {!brief && drawsDice && <DiceRow dice={dice} all />}
        {!brief && working && <p class="soft">{working}</p>}
        {!brief && !drawsDice && dice.length > 0 && <p class="soft log-faces">{writtenOut(dice)}</p>}
        {remarks.length > 0 && <p class="soft">{remarks.join(' · ')}</p>}
        {children}
      </div>
    </li>
  );
}
