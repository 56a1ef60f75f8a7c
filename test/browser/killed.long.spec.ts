import fc from 'fast-check';
import { expect, test } from './phone';
import { database, killSwitch, launchProfile, within } from './storage';

const KILLS = 50;
const SEED = 1974;

const rounds = fc.sample(
  fc.record({
    afterResults: fc.noBias(fc.integer({ min: 1, max: 10 })),
    afterMs: fc.noBias(fc.integer({ min: 0, max: 100 })),
    taps: fc.array(fc.constantFrom('Lazybones', 'Lazybones', '+1 hour', 'Explore'), { minLength: 8, maxLength: 8 }),
  }),
  { seed: SEED, numRuns: KILLS },
);

/** Runs in the page: taps without pause, and reports each result as it appears. */
function playOn(taps) {
  const byRole = (name) => document.querySelector(`[aria-label="${name}"]`);
  const shown = () => ({
    clock: byRole('Clock').textContent,
    dice: [...byRole('Result').querySelectorAll('[role=img]')].map((die) => die.ariaLabel),
  });
  let last = JSON.stringify(shown());
  new MutationObserver(() => {
    const now = JSON.stringify(shown());
    if (now !== last) console.info(now);
    last = now;
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  let turn = 0;
  setInterval(() => {
    const name = taps[turn++ % taps.length];
    [...document.querySelectorAll('button')].find((button) => button.textContent.trim().startsWith(name))?.click();
  }, 10);
}

function minutesOn(clock) {
  const [day, hour, minute] = /Day (\d+) · (\d+):(\d+)/.exec(clock).slice(1).map(Number);
  // A day turns over at dawn.
  return ((hour < 6 ? day : day - 1) * 24 + hour) * 60 + minute;
}

/** Every command writes the head, the log, a step, the party and the card together; exploring writes the hex too. */
function expectWhole(entries) {
  const values = (...parts) => within(entries, ...parts).map(({ value }) => value);
  const [[head, ...others], log, [party], [card]] = [
    values('head'),
    [...values('archive').flatMap((page) => Object.values(page)), ...values('log')],
    values('record', 'party'),
    values('record', 'card'),
  ];
  expect(others).toEqual([]);
  expect(log.map(({ number }) => number)).toEqual([...Array(head.revision - 1).keys()]);
  expect(head.logLength).toBe(log.length);
  expect(values('undo')).toHaveLength(Math.min(200, log.length));
  expect(card?.events.at(-1)).toEqual(log.at(-1)?.events.at(-1));
  expect(party.clock).toBe(6 * 60 + Object.values(party.totals).reduce((sum, minutes) => sum + minutes, 0));
  expect(values('hexes')[0]['5050'].minutesExplored ?? 0).toBe(party.totals.explore ?? 0);
  return { log, party };
}

/** The dice shown must be in the log in the order that they were shown. */
function expectKept(shown, log) {
  const labels = ({ events }) =>
    events.flatMap(({ dice }) => dice.map(({ purpose, sides, face }) => `${purpose} d${sides}: ${face}`));
  let at = 0;
  for (const { dice } of shown.filter(({ dice }) => dice.length > 0)) {
    at = log.findIndex((entry, index) => index >= at && dice.every((die) => labels(entry).includes(die)));
    expect(at, `${dice} was shown`).toBeGreaterThanOrEqual(0);
  }
}

test(`killed at ${KILLS} random moments, it keeps every result shown and no half-made command`, async ({ server }) => {
  test.setTimeout(30 * 60_000);
  const profile = test.info().outputPath('profile');
  let shown = [];
  let logged = 0;
  let results = 0;
  for (const round of [...rounds, undefined]) {
    const context = await launchProfile(profile);
    try {
      const [page] = context.pages();
      await page.goto(server.url);
      await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('Day');
      await expect(page.getByText(/Damaged|Not saved/)).toHaveCount(0);
      const { log, party } = expectWhole(await database(page));
      expectKept(shown, log.slice(logged));
      expect(party.clock).toBeGreaterThanOrEqual(Math.max(...shown.map(({ clock }) => minutesOn(clock))));
      expect(minutesOn(await page.getByRole('timer').textContent())).toBe(party.clock);
      results += shown.length;
      [shown, logged] = [[], log.length];
      if (!round) break;

      const kill = await killSwitch(context);
      page.on('console', (message) => message.type() === 'info' && shown.push(JSON.parse(message.text())));
      const playing = page.waitForEvent('console', () => shown.length >= round.afterResults);
      await page.evaluate(playOn, round.taps);
      await playing;
      await page.waitForTimeout(round.afterMs);
      await kill();
    } finally {
      await context.close();
    }
  }
  console.log(`${results} results shown and ${logged} commands saved over ${KILLS} kills`);
  expect(results).toBeGreaterThanOrEqual(KILLS);
});
