import { withoutLinks } from '../../../src/core/common/link-syntax';
import { handout } from '../../../src/core/players/handout';
import { reportText } from '../../../src/core/players/reports';
import { tickables, ticksIn } from '../../../src/core/players/ticks';
import { writeHandout } from '../../../src/formats/write/handout';
import { standing } from '../../../src/worker/log/evenings';

// The terrains' colours ask the browser for its colour scheme as they load.
globalThis.matchMedia ??= () => ({ matches: false, addEventListener() {} });
const { writePage } = await import('../../../src/ui/shared/players/page/write-page');

/** Keeps the log of all that is played at a table top, and reads it as the handout does. */
export function withLog(top) {
  const entries = [];
  const untracked = top.try;
  top.try = (...given) => {
    const outcome = untracked(...given);
    if (outcome.status === 'done') entries.push({ number: entries.length, at: 0, events: outcome.events });
    return outcome;
  };
  const ticks = () => ticksIn(entries.flatMap(({ events }) => events.filter(({ amends }) => amends)));
  const log = {
    events: () => standing(entries),
    handout: (withMap = true) => handout(top.reader, log.events(), ticks(), withMap),
    text: (withMap = true) => writeHandout(log.handout(withMap)),
    page: (given = log.handout()) => writePage(given),
    /** Each report as it is copied for a chat. */
    reports: () => log.handout().reports.map(reportText),
    /** Every day's weather and paragraphs, run together. */
    story: () =>
      withoutLinks(
        log
          .handout()
          .reports.flatMap(({ days }) => days.flatMap(({ weather, paragraphs }) => [weather || [], paragraphs].flat()))
          .join(' '),
      ),
    tickables: () => tickables(top.reader, log.events(), ticks(), true),
    tickAll: (ticked = true) => top.play({ type: 'tick', ticks: log.tickables().map(({ tick }) => tick), ticked }),
  };
  return log;
}

export const oneRow = (name, text, more = {}) => ({ name, die: 'd1', rows: [{ low: 1, high: 1, text }], ...more });
