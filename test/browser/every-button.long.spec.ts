/**
 * Double-taps every button. From each starting point it taps whatever it can see, then whatever that brings up, so a
 * new screen, sheet or button is found without being listed here. Only a state that takes typing or certain dice to
 * reach needs a line in STARTS.
 */
import { SCREENS } from '../../src/ui/app/screens';
import { phone } from './chromium.mjs';
import { fingerOn } from './double-tapping';
import { LAPTOP, openSample } from './everywhere';
import { expect, openApp, test } from './phone';
import { referee } from './referee';
import { exportWith } from './storage';

/** The controls that count every tap, as "sheet › name". They are named here so that the app's own marks are checked. */
const REPEATING = new RegExp(
  [
    /› (\+# (hour|watch|turn)|Undo|Redo|Lazybones|Zoom (in|out))$/,
    /› ((More|Fewer):|(Next|Previous) hex) /,
    /› (#?d[#F]|Roll|Roll again|Test roll|(Travel|Exploring) check|Table: .*)$/,
    // The sample's favourite dice.
    /^ › (Morale|Purse|New hireling) \S+$/,
    /^Enter dice › #$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const CLOSING = /› (Close|Cancel|Done|Delete)/;
const PAUSES_MS = [30, 120, 260];

/** Tapping makes new features and tables, each with buttons of its own. A few of each kind stand for them all. */
const MOST_OF_A_KIND = 4;
const kindOf = (key) => /.*› \S*/.exec(key)[0];

const open = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

async function travelOffTheMap(page) {
  const { tap } = referee(page);
  await tap('More');
  await page.getByLabel('Move to a hex').fill('2020');
  await tap('Place party');
  await tap('Travel north to 2019');
  await expect(page.getByRole('dialog')).toContainText('What is');
}

const ROUTES = ['', ...SCREENS.keys(), 'tables/Household pests', 'terrains/Alum waste', 'print/blank'];

/** A start with a `setUp` leaves out the buttons that its route shows anyway. */
const STARTS = [
  ...ROUTES.map((route) => ({ name: `#/${route}`, route })),
  { name: 'a selected hex', route: 'map', setUp: (page) => open(page, 'map/3132') },
  {
    name: 'a recap',
    route: 'recap',
    async setUp(page) {
      await referee(page).tap('+1 hour');
      await open(page, 'log');
      await referee(page).tap('End the evening');
      await page.waitForURL(/recap/);
    },
  },
  { name: 'a blank hex', route: '', setUp: travelOffTheMap },
  {
    name: 'an encounter',
    route: '',
    async setUp(page) {
      const { tap, throws, useOwnDice } = referee(page);
      await useOwnDice();
      await travelOffTheMap(page);
      await tap('Woods');
      await throws('Travel d6: 1', 'Travel d6: 6', 'Travel d6: 6', 'Delay d8: 2');
    },
  },
  {
    name: 'Enter dice',
    route: '',
    async setUp(page) {
      await referee(page).useOwnDice();
      await referee(page).tap('Lazybones');
      await expect(page.getByRole('dialog')).toBeVisible();
    },
  },
  {
    name: 'an import',
    route: 'campaign',
    async setUp(page) {
      const buffer = Buffer.from('Hex,Name,Terrain\n4040,Heron Wood,Woods\n');
      await page.getByLabel('Import file').setInputFiles({ name: 'key.csv', mimeType: 'text/csv', buffer });
      await expect(page.getByRole('dialog')).toContainText('1 hex');
    },
  },
  {
    name: 'a merge',
    route: 'campaign',
    async setUp(page) {
      await page.getByLabel('Import file').setInputFiles(await exportWith(page, 'Export campaign'));
      await expect(page.getByRole('dialog')).toContainText('Nothing new');
    },
  },
  {
    name: 'a page',
    route: 'notebook',
    async setUp(page) {
      await page.getByRole('link', { name: /^What happened/ }).tap();
      await expect(referee(page).button('Delete page')).toBeVisible();
    },
  },
  {
    name: 'the map beside Play',
    route: '',
    async setUp(page) {
      await page.setViewportSize(LAPTOP);
      await expect(referee(page).button('Options')).toBeVisible();
    },
  },
  {
    name: 'the player view',
    withShell: true,
    route: 'campaign',
    async setUp(page) {
      await referee(page).tap('Player view');
      await expect(referee(page).button('Leave player view')).toBeVisible();
    },
  },
];

/** Runs in the page, before the app. It reports presses, the clicks that get through, and commands to the worker. */
function watchPage() {
  const BUTTONS = 'button, [role=button], summary, input[type=checkbox]';
  let pressed = null;
  let changedAt = 0;
  let unanswered = 0;
  const report = (what) => console.debug(`saw ${what}`);

  addEventListener(
    'pointerdown',
    ({ target }) => {
      const control = target.closest(BUTTONS);
      if (control && control === pressed && !control.disabled) report('same control');
      if (window.aimedAt && !window.aimedAt.contains(target)) report('miss');
      window.aimedAt = undefined;
      pressed = control;
    },
    true,
  );
  addEventListener('pointercancel', () => {
    pressed = null;
  });
  // A click counts if the browser makes it, or the app does while a finger's lifting is being dispatched.
  let lift = new Event('touchend');
  addEventListener('touchend', (event) => (lift = event), true);
  document.addEventListener('click', ({ isTrusted }) => (isTrusted || lift.eventPhase > 0) && report('click'), true);
  window.print = () => {};

  const { postMessage } = Worker.prototype;
  const answered = () => {
    unanswered = Math.max(0, unanswered - 1);
    changedAt = performance.now();
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    const command = message.argumentList?.[0]?.value;
    if (command?.request) report(`command ${command.id}`);
    unanswered++;
    this.addEventListener('message', answered);
    postMessage.call(this, message, ...rest);
  };
  new MutationObserver(() => {
    changedAt = performance.now();
  }).observe(document, { subtree: true, childList: true });

  window.untilStill = async () => {
    changedAt = performance.now();
    while (performance.now() - changedAt < (unanswered > 0 ? 500 : 50)) await new Promise(requestAnimationFrame);
  };

  /** The buttons that can be tapped, by "sheet › name", with each number as #. A long list gives its first two rows. */
  window.buttons = (withShell) => {
    const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
    const shapeOf = (it) => (it ? `${shapeOf(it.parentElement)} ${it.localName}.${it.classList[0]}` : '');
    const all = [...(sheet ?? document).querySelectorAll(BUTTONS)].filter(
      (it) => !it.disabled && it.checkVisibility() && (withShell || sheet || !it.closest('#app > :is(header, nav)')),
    );
    const shown = Object.values(Object.groupBy(all, shapeOf)).flatMap((it) => (it.length > 16 ? it.slice(0, 2) : it));
    const nameOf = (it) => (it.ariaLabel ?? it.labels?.[0]?.textContent ?? it.textContent).trim().split(',')[0];
    // A sheet's title may be a name that was just rolled, so its first field stands for it where it has one.
    const title = sheet?.querySelector('.field label')?.textContent ?? sheet?.ariaLabel ?? '';
    const keyOf = (it) => `${title} › ${nameOf(it)}${it.type === 'checkbox' ? ' (box)' : ''}`.replace(/[\d-]*\d/g, '#');
    return new Map(
      shown
        .reverse()
        .map((it) => [keyOf(it), it])
        .reverse(),
    );
  };
}

/** Runs in the page. Scrolls to a button, and gives a point at which a finger would hit it. */
function pointOn(key) {
  const button = window.buttons(true).get(key);
  window.aimedAt = button;
  button?.scrollIntoView({ block: 'center', inline: 'center' });
  const box = button?.getBoundingClientRect();
  const points = [0.5, 0.25, 0.75].flatMap((down) =>
    [0.5, 0.25, 0.75].map((across) => box && { x: box.x + box.width * across, y: box.y + box.height * down }),
  );
  return points.find((point) => point && button.contains(document.elementFromPoint(point.x, point.y)));
}

test.describe.configure({ mode: 'parallel' });
test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

for (const { name, route, setUp, withShell = name === '#/' } of STARTS) {
  test(`from ${name}, a double tap on any button is one act, or two where repeating is meant`, async ({
    context,
    server,
  }) => {
    await context.addInitScript(watchPage);
    const page = await openApp(context, server.url);
    const finger = await fingerOn(page);
    let seen = [];
    page.on('console', (message) => seen.push(message.text()));
    page.on('load', () => seen.push('reloaded'));
    // A tap may reload the page, and the wait then starts again.
    const untilStill = () =>
      page.waitForFunction(() => window.untilStill().then(() => document.querySelector('main > *')));
    const screen = () => new URL(page.url()).hash.split('/')[1] ?? '';
    const isPlayerView = async () => (await page.title()).startsWith('Player view');

    const buttons = () => page.evaluate((withShell) => [...window.buttons(withShell).keys()], withShell);

    async function start() {
      await openSample(page);
      await open(page, route);
      await untilStill();
      const leftOut = setUp ? await buttons() : [];
      await setUp?.(page);
      await untilStill();
      return leftOut;
    }

    const leftOut = await start();
    const home = { url: page.url(), screen: screen(), isPlayerView: await isPlayerView() };
    const isHome = async () => screen() === home.screen && (await isPlayerView()) === home.isPlayerView;

    const visible = async () => ((await isHome()) ? buttons() : []);

    async function closeSheets() {
      while ((await page.locator('dialog[open]').count()) > 0) await page.keyboard.press('Escape');
      await page.evaluate((url) => location.assign(url), home.url.includes('#') ? home.url : '#/');
    }

    async function startAfresh() {
      await page.goto(`${server.url}icon-192.png`);
      await page.evaluate(() => {
        localStorage.clear();
        sessionStorage.clear();
        return new Promise((resolve) => (indexedDB.deleteDatabase('hexwatch').onsuccess = resolve));
      });
      await page.setViewportSize(phone.viewport);
      await page.goto(server.url);
      await start();
    }

    /** Presses, by script, the buttons that led to `key` before. */
    async function reach(key, way) {
      for (const goBack of [closeSheets, startAfresh]) {
        await goBack();
        await untilStill();
        for (const step of way) {
          if ((await visible()).includes(key)) break;
          const click = (step) =>
            window
              .buttons(true)
              .get(step)
              ?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
          await page.evaluate(click, step);
          await untilStill();
        }
        const point = (await isHome()) && (await page.evaluate(pointOn, key));
        if (point) return point;
      }
    }

    /** Each button that has been seen, and the buttons that were pressed to bring it up. */
    const ways = new Map();
    const tried = new Set();
    const missed = [];
    const retried = new Set();
    let way = [];
    for (;;) {
      const here = await visible();
      for (const key of here.filter((it) => !ways.has(it) && !leftOut.includes(it))) {
        const alike = [...ways].filter(([other, steps]) => steps.length > 0 && kindOf(other) === kindOf(key));
        if (alike.length < MOST_OF_A_KIND) ways.set(key, way);
      }
      const waiting = [...ways.keys()].filter((key) => !tried.has(key)).reverse();
      const near = waiting.filter((key) => here.includes(key));
      const key = near.find((it) => !CLOSING.test(it)) ?? near[0] ?? waiting[0];
      if (!key) break;
      tried.add(key);
      way = [...ways.get(key), key];
      const point = (near.length > 0 && (await page.evaluate(pointOn, key))) || (await reach(key, ways.get(key)));
      if (!point) {
        // The dice decide whether some buttons come up a second time. One that a fresh start shows must be in reach.
        if (ways.get(key).length === 0) expect.soft(await visible(), 'buttons out of reach').not.toContain(key);
        missed.push(key);
        continue;
      }

      seen = [];
      await finger.tapTwo(point, point, PAUSES_MS[tried.size % PAUSES_MS.length]);
      await untilStill();
      // A card can grow a moment after it is drawn, and so move its button from under the finger.
      if (seen.includes('saw miss') && !retried.has(key)) {
        retried.add(key);
        tried.delete(key);
        continue;
      }
      // The player view opens by reloading the page, which cannot know of a tap on the page before it.
      if (seen.includes('reloaded')) seen.length = seen.indexOf('saw click') + 1;
      const acts = REPEATING.test(key) && seen.includes('saw same control') ? 2 : 1;
      const commands = new Set(seen.filter((it) => it.startsWith('saw command'))).size;
      expect.soft(seen.filter((it) => it === 'saw click').length, `clicks from ${key}`).toBe(acts);
      expect.soft(commands, `commands from ${key}`).toBeLessThanOrEqual(acts);
      if (key.endsWith('+# hour')) expect(commands, 'commands are being counted').toBe(2);
    }

    console.log(
      `${name}: ${tried.size - missed.length} buttons. Seen once but not again: ${missed.join(', ') || 'none'}`,
    );
    if (name === '#/') expect([...tried]).toContain(' › +# hour');
    if (setUp) expect(tried.size).toBeGreaterThan(0);
  });
}
