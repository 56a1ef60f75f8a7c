import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Timer } from '../../../core/records/supplies';
import { formatDatedMoment } from '../../../core/time/calendar';
import { Section } from '../../kit/Page';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { formatSpan } from '../../shared/time/span';
import { TimerSheet } from './TimerSheet';

export function Timers(): JSX.Element {
  const { timers, clock } = view.party.value;
  const [open, setOpen] = useState<{ timer?: Timer }>();
  return (
    <Section title="Timers">
      {timers.length === 0 && (
        <small>A spell that ends, a caravan that is due. The clock stops when one comes round.</small>
      )}
      {timers.map((timer) => (
        <div key={timer.id} class="upkeep-head">
          <button type="button" class="quiet grow upkeep-timer" onClick={() => setOpen({ timer })}>
            {timer.name || 'Timer'}{' '}
            <small>
              {`${formatDatedMoment(timer.due, view.rules.value, view.calendar.value)} · in ${formatSpan(timer.due - clock)}`}
              {timer.every && ` · every ${formatSpan(timer.every)}`}
              {timer.table && ` · rolls ${timer.table}`}
            </small>
          </button>
          <button
            type="button"
            class="icon quiet"
            aria-label={`Remove ${timer.name || 'timer'}`}
            onClick={() => act({ type: 'removeTimer', id: timer.id })}
          >
            <Trash2 />
          </button>
        </div>
      ))}
      <button type="button" onClick={() => setOpen({})}>
        <Plus /> Add a timer
      </button>
      {open && <TimerSheet timer={open.timer} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
