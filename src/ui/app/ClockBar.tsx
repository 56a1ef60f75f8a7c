import { Menu, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf } from '../../core/time/calendar';
import { dayOf, formatTime, isNight, watchOf } from '../../core/time/clock';
import { lazy } from '../kit/lazy';
import { href } from '../kit/route';
import { toast } from '../kit/toast';
import { act, send } from '../shared/session/send';
import { view } from '../shared/session/view';
import { DayBar } from './DayBar';

const TimeSheet = lazy(async () => (await import('./TimeSheet')).TimeSheet);

function Clock(): JSX.Element {
  const [{ clock }, rules, calendar] = [view.party.value, view.rules.value, view.calendar.value];
  const day = dayOf(clock, rules);
  const date = calendar?.showDates && dateOf(day, calendar);
  const aside = date ? ` · ${date.day} ${date.month}` : isNight(clock, rules) ? ' · night' : '';
  return (
    <div role="timer" aria-label="Clock">
      <b>{`Day ${day} · ${formatTime(clock)}`}</b>{' '}
      <small>{`Watch ${watchOf(clock, rules)} of ${24 / rules.watchHours}${aside}`}</small>
    </div>
  );
}

async function stepThroughHistory(type: 'undo' | 'redo'): Promise<void> {
  const sent = await send({ type });
  if (sent.status === 'done') toast(`${type === 'undo' ? 'Undid' : 'Redid'} ${sent.name}`);
  if (sent.status === 'refused') toast(sent.message);
}

const UNDO_ICON = <Undo2 />;
const REDO_ICON = <Redo2 />;

function HistoryButton({ way }: { way: 'undo' | 'redo' }): JSX.Element {
  const step = view[way].value;
  const name = way === 'undo' ? 'Undo' : 'Redo';
  return (
    <button
      type="button"
      class="icon quiet"
      aria-label={name}
      title={step && `${name} ${step}`}
      data-repeats
      disabled={step === undefined}
      onClick={() => stepThroughHistory(way)}
    >
      {way === 'undo' ? UNDO_ICON : REDO_ICON}
    </button>
  );
}

export function ClockBar(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <header class="clock-bar">
      <div class="clock">
        <Clock />
        <button type="button" class="cover" aria-label="Set the time" onClick={() => setOpen(true)} />
      </div>
      <div class="clock-buttons">
        <HistoryButton way="undo" />
        <HistoryButton way="redo" />
        <a class="button icon quiet" href={href('campaign')} aria-label="Campaign">
          <Menu />
        </a>
      </div>
      <DayBar />
      <div class="clock-buttons">
        <button type="button" data-repeats onClick={() => act({ type: 'passTime', by: 'hour' })}>
          +1 hour
        </button>
        <button type="button" data-repeats onClick={() => act({ type: 'passTime', by: 'watch' })}>
          +1 watch
        </button>
      </div>
      {open && <TimeSheet onClose={() => setOpen(false)} />}
    </header>
  );
}
