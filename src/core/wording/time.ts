import { counted, openPart } from '../common/words';
import type { FactsOf } from '../records/facts';
import type { Happening } from '../records/log';
import type { TimeCategory } from '../records/party';
import { formatDuration, formatTime, HOUR } from '../time/clock';
import { toldAs } from './players';

/** "2 hours", "1 hour 30 minutes" */
export function sayDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR];
  return [hours > 0 && counted(hours, 'hour'), (rest > 0 || hours === 0) && counted(rest, 'minute')]
    .filter(Boolean)
    .join(' ');
}

const COUNTED_AS: Record<TimeCategory, string> = {
  travel: ', counted as travel',
  explore: ', counted as exploring',
  search: ', counted as searching',
  rest: ', counted as rest',
  site: ', at the site',
  other: '',
};

export function sayPassed(facts: FactsOf<'passed' | 'recounted'>): Happening {
  const { from, minutes, countedAs } = facts;
  return {
    kind: 'passed',
    facts,
    title: facts.kind === 'passed' ? `+1 ${facts.by}${facts.cutShort ? ', cut short' : ''}` : 'Time counted',
    working: `${formatTime(from)} to ${formatTime(from + minutes)}${COUNTED_AS[countedAs]}`,
  };
}

export function sayClockSet(moment: string): Happening {
  return { kind: 'passed', facts: { kind: 'clockSet' }, title: `Set to ${moment}` };
}

export function saySite(facts: FactsOf<'enteredSite' | 'leftSite'>): Happening {
  const [lead, unnamed] = facts.kind === 'enteredSite' ? ['At', 'a site'] : ['Out of', 'the site'];
  return {
    kind: 'site',
    facts,
    title: `${lead} ${facts.name || unnamed}`,
    working:
      facts.kind === 'enteredSite'
        ? `Time passes in ${facts.turnMinutes}-minute turns`
        : `After ${formatDuration(facts.minutes)}${facts.lightsOut ? ', lights put out' : ''}`,
    players: `${lead} ${openPart(facts.name) || unnamed}`,
  };
}

export function sayTired(facts: FactsOf<'tired'>): Happening {
  const title = `Over ${facts.hours} hours ${facts.of === 'travel' ? 'of travel today' : 'awake'}`;
  return { kind: 'warning', facts, title };
}

/** `rolled` is what its table gave, and `next` the moment at which it comes round again. */
export function sayTimer(facts: FactsOf<'timer'>, rolled: string | undefined, next: string | undefined): Happening {
  return {
    kind: 'timer',
    facts,
    title: `Due: ${facts.name || 'timer'}`,
    text: rolled,
    working: next && `Next: ${next}`,
  };
}

export function sayWeather(facts: FactsOf<'weather'>, text: string, own: boolean | undefined): Happening {
  return { kind: 'weather', facts, title: 'Weather', text, ...toldAs('Weather', text, own) };
}
