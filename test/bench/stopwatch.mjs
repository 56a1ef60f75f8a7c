export const THROTTLE = 4;

/**
 * Runs in the page. It marks each tap, and the first frame painted after the result card or the clock changes.
 * With `rollAtStart` it marks the first frame that has all of Play, which for the floor is its one button. It presses
 * Lazybones as soon as that is there, and marks the answer too. Both are timed from the start of navigation.
 */
export function watchTaps({ rollAtStart }) {
  const shown = () =>
    [...document.querySelectorAll('[aria-label=Result], [role=timer]')].map((it) => it.textContent).join();
  const nameOf = (it) => it.getAttribute('aria-label') ?? it.textContent.trim();
  const button = (name) => [...document.querySelectorAll('button')].find((it) => nameOf(it).startsWith(name));
  const isDrawn = () => button(document.title === 'Floor' ? 'Lazybones' : 'Explore');
  let before;
  let onAnswer;

  function markPaint(then) {
    requestAnimationFrame(() => {
      performance.mark('answered');
      if (then) setTimeout(then);
    });
  }

  function expectAnswer(startTime) {
    performance.mark('asked', { startTime });
    before = shown();
    window.answered = new Promise((resolve, reject) => {
      const silence = setTimeout(
        () => reject(new Error(`A tap brought no result: ${document.body.textContent}`)),
        30_000,
      );
      onAnswer = () => resolve(clearTimeout(silence));
    });
    return window.answered;
  }

  /** For a button that a sheet covers, which no finger could reach. */
  window.press = (name, startTime = performance.now()) => {
    const answered = expectAnswer(startTime);
    button(name).click();
    return answered;
  };

  window.hasButton = (name) => button(name) !== undefined;

  addEventListener('pointerup', ({ timeStamp }) => window.timing && expectAnswer(timeStamp), true);

  window.firstAnswer = new Promise((resolve) => {
    new MutationObserver(() => {
      if (rollAtStart && !window.answered && isDrawn()) {
        markPaint();
        resolve(window.press('Lazybones', 0));
      } else if (onAnswer && shown() !== before) {
        performance.mark('received');
        markPaint(onAnswer);
        onAnswer = undefined;
      }
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

/** The outermost tasks of the rules worker's thread, which hold all of its work. */
function workerTasks(events) {
  const threads = events.filter(({ name, args }) => name === 'thread_name' && args.name === 'DedicatedWorker thread');
  const tasks = events.filter(
    ({ ph, pid, tid }) => ph === 'X' && threads.some((it) => it.pid === pid && it.tid === tid),
  );
  let busyUntil = 0;
  return tasks
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur)
    .filter(({ ts, dur }) => {
      if (ts < busyUntil) return false;
      busyUntil = ts + dur;
      return true;
    });
}

/** A frame is laid out and painted in the same task that runs its animation callbacks. */
function endOfTask(events, mark) {
  const around = events.filter(
    ({ ph, pid, tid, ts, dur }) =>
      ph === 'X' && pid === mark.pid && tid === mark.tid && ts <= mark.ts && mark.ts <= ts + dur,
  );
  if (around.length === 0) throw new Error('The trace does not show the end of a frame');
  return Math.max(...around.map(({ ts, dur }) => ts + dur));
}

/**
 * Milliseconds from each `asked` mark to the end of the frame that has its `answered` mark, while `work` runs. The
 * throttle does not reach a worker, so the processor time that the worker used in between, read from a trace, is added
 * three more times. A long job goes on in the worker while the page paints an answer, so for those `workerUntil` is
 * the mark `received`.
 */
export async function timed(browser, page, work, workerUntil = 'answered') {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const tasks = workerTasks(traceEvents);
  if (tasks.length === 0) throw new Error('The trace shows no worker');
  const marks = (name) =>
    traceEvents
      .filter((event) => event.name === name)
      .map((mark) => (name === 'answered' ? endOfTask(traceEvents, mark) : mark.ts))
      .sort((a, b) => a - b);
  const [asked, workerEnds] = [marks('asked'), marks(workerUntil)];
  return marks('answered').map((end) => {
    const start = asked.findLast((ts) => ts < end);
    const workerEnd = workerEnds.findLast((ts) => ts <= end);
    const share = ({ ts, dur }) => Math.max(0, Math.min(workerEnd, ts + dur) - Math.max(start, ts)) / (dur || 1);
    const worker = tasks.reduce((sum, task) => sum + (task.tdur ?? task.dur) * share(task), 0);
    return (end - start + (THROTTLE - 1) * worker) / 1000;
  });
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);
