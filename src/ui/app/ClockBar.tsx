import { Menu, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, formatTime, isNight, watchOf } from '../../core/time/clock';
import { lazy } from '../kit/lazy';
import { href } from '../kit/route';
import { toast } from '../kit/toast';
import { act, send } from '../shared/session/send';
import { view } from '../shared/session/view';
import { DayBar } from './DayBar';

const TimeSheet = lazy(async () => (await import('./TimeSheet')).TimeSheet);

/** It is read as "Day 1 · 06:00, Watch 1 of 6", and shown with the time first. */
function Clock(): JSX.Element {
  const [{ clock }, rules] = [view.party.value, view.rules.value];
  return (
    <div role="timer" aria-label="Clock">
      <small>{`Day ${dayOf(clock, rules)}`}</small>
      <span class="unseen"> · </span>
      <b>{formatTime(clock)}</b> <small>{`Watch ${watchOf(clock, rules)}`}</small>
      <span class="unseen">{` of ${24 / rules.watchHours}${isNight(clock, rules) ? ', night' : ''}`}</span>
    </div>
  );
}

export async function stepThroughHistory(type: 'undo' | 'redo'): Promise<void> {
  const sent = await send({ type });
  if (sent.status === 'done') toast(`${type === 'undo' ? 'Undid' : 'Redid'} ${sent.name}`);
  if (sent.status === 'refused') toast(sent.message);
}

const UNDO_ICON = <Undo2 />;
const REDO_ICON = <Redo2 />;

function HistoryButton({ way }: { way: 'undo' | 'redo' }): JSX.Element | null {
  const step = view[way].value;
  if (way === 'redo' && step === undefined) return null;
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
        <button type="button" class="pill" data-repeats onClick={() => act({ type: 'passTime', by: 'hour' })}>
          +1 hour
        </button>
        <button type="button" class="pill" data-repeats onClick={() => act({ type: 'passTime', by: 'watch' })}>
          +1 watch
        </button>
      </div>
      <div class="clock-buttons history">
        {/* Redo comes and goes in the gap before Undo, so that no button moves under a thumb. */}
        <HistoryButton way="redo" />
        <HistoryButton way="undo" />
        <a class="button icon quiet" href={href('campaign')} aria-label="Campaign">
          <Menu />
        </a>
      </div>
      <DayBar />
      {open && <TimeSheet onClose={() => setOpen(false)} />}
    </header>
  );
}
