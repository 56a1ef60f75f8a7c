import { heapOf, openSettled, tap, timeStart } from './phone.mjs';
import { inTurns, report } from './report.mjs';
import { median, percentile, timed } from './stopwatch.mjs';

const STARTS = 11;
const ROUNDS = 3;
const TAPS_A_ROUND = 32;

/** A round of play. An interrupted activity is continued first. */
const PLAY = ['Lazybones', 'Search', 'Travel south to', 'Explore', '+1 hour', 'Undo', 'Lazybones', 'Travel north to'];
const playOn = (tab, turn) => tap(tab, 'Continue', PLAY[turn % PLAY.length], 'Lazybones');

/** Each subject is a phone with its app cached: the floor, a new campaign and the large one. */
export async function measureStarts(subjects) {
  const hosts = new Set(subjects.map(({ host }) => host));
  for (const host of hosts) await host.stop();
  // The browser keeps a script's compiled code only from its third load.
  await inTurns(2, subjects, timeStart);
  const [floor, ...apps] = await inTurns(STARTS, subjects, timeStart);
  for (const host of hosts) await host.start();

  const floorMs = median(floor.map(({ answered }) => answered));
  for (const [index, starts] of apps.entries()) {
    const [campaign, most] = index === 0 ? ['', 1.5] : [', large', 2];
    for (const [moment, name] of Object.entries({ drawn: 'Play drawn', answered: 'first roll answered' })) {
      const ms = median(starts.map((start) => start[moment]));
      const figure = `${ms.toFixed(0)} ms, floor ${floorMs.toFixed(0)} ms: ${(ms / floorMs).toFixed(2)}×`;
      report(`Start, ${name}${campaign}`, figure, `${most}× floor`, ms <= most * floorMs);
    }
  }
}

async function roundOfTaps(subject) {
  const tab = await openSettled(subject);
  const names = [];
  const times = await timed(subject.context.browser(), tab.page, async () => {
    for (let turn = 0; names.length < TAPS_A_ROUND || turn % PLAY.length > 0; ) {
      names.push(await playOn(tab, turn));
      if (names.at(-1) !== 'Continue') turn++;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  });
  await tab.page.close();
  return times.map((ms, index) => ({ ms, name: names[index].replace(/ \w+ to$/, '') }));
}

export async function measureTaps(subjects) {
  const [floor, ...apps] = await inTurns(ROUNDS, subjects, roundOfTaps);
  const floorTimes = floor.map(({ ms }) => ms);
  const floorMs = median(floorTimes);
  // The floor's slow taps show how quiet the machine was.
  console.log(`The floor's taps: 95% of ${floorTimes.length} under ${percentile(floorTimes, 0.95).toFixed(0)} ms`);
  for (const [index, taps] of apps.entries()) {
    for (const kind of [...new Set(taps.map(({ name }) => name))].sort()) {
      const times = taps.filter(({ name }) => name === kind).map(({ ms }) => ms);
      const [ms, slow] = [median(times), percentile(times, 0.95)];
      report(
        `Tap, ${kind}${index === 0 ? '' : ', large'}`,
        `${ms.toFixed(0)} ms, floor ${floorMs.toFixed(0)} ms; 95% of ${times.length} under ${slow.toFixed(0)} ms`,
        'floor + 20 ms; 95% under 100 ms',
        ms <= floorMs + 20 && slow < 100,
      );
    }
  }
}

/** Runs in the page. Nothing is timed here, so it presses by script, which takes half as long as a touch. */
async function pressInTurn({ taps, round }) {
  for (let count = 0, turn = 0; count < taps; count++) {
    await window.press(window.hasButton('Continue') ? 'Continue' : round[turn++ % round.length]);
  }
}

export async function measureMemory(large) {
  const tab = await openSettled(large, { rate: 1 });
  async function heapAfter(taps) {
    await tab.page.evaluate(pressInTurn, { taps, round: PLAY });
    return heapOf(tab);
  }
  // The first 200 fill the undo history and warm the compiler.
  const [before, after] = [await heapAfter(200), await heapAfter(2000)];
  await tab.page.close();
  const figure = `${before.toFixed(1)} MB; ${after.toFixed(1)} MB 2,000 taps later`;
  report('Script memory, large', figure, '50 MB; level within 10%', after <= 50 && after <= before * 1.1);
}
