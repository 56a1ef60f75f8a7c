import { openSettled, tap } from './phone.mjs';
import { report } from './report.mjs';
import { median, percentile, timed } from './stopwatch.mjs';

const LAPTOP = { width: 1440, height: 900 };
const PRESSES = 40;
const SCROLL_PX = 12_000;

/**
 * Runs in the page. Marks each key, and the first frame painted after it has had its effect: a commit, which the app
 * announces to its other tabs, or another hex's worksheet.
 */
function watchKeys() {
  const title = () => document.querySelector('.worksheet h1').textContent.split(' ')[0];
  let before;
  let typing;
  let onAnswer;
  function answer() {
    const resolve = onAnswer;
    onAnswer = undefined;
    if (!resolve) return;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.mark('answered').startTime);
      port2.postMessage(0);
    });
  }
  addEventListener(
    'keydown',
    ({ timeStamp, key }) => {
      typing = key !== 'j';
      performance.mark('asked', { startTime: timeStamp });
      before = title();
      window.answered = new Promise((resolve) => (onAnswer = resolve));
    },
    true,
  );
  window.commits = Object.assign(new BroadcastChannel('hexwatch'), { onmessage: () => typing && answer() });
  new MutationObserver(() => title() !== before && answer()).observe(document.querySelector('main'), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

function timeEach(page, pauseMs, press) {
  return timed(page.context().browser(), page, async () => {
    for (let count = 0; count < PRESSES; count++) {
      await press(count);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
  });
}

/** Frames a second while the wheel scrolls Key, by about a screen in every third of a second. */
async function scrollKey({ page, cdp }) {
  await page.getByRole('button', { name: 'Key', exact: true }).click();
  await page.getByText(/^10,?\d{3} hexes$/).waitFor();
  const box = await page.locator('.key-rows').boundingBox();
  await page.evaluate(() => {
    window.scrolling = { start: performance.now(), frames: 0 };
    requestAnimationFrame(function frame() {
      window.scrolling.frames++;
      requestAnimationFrame(frame);
    });
  });
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await cdp.send('Input.synthesizeScrollGesture', {
    ...middle,
    yDistance: -SCROLL_PX,
    speed: 2000,
    gestureSourceType: 'mouse',
  });
  const { fps, scrolled } = await page.evaluate(() => ({
    fps: (window.scrolling.frames * 1000) / (performance.now() - window.scrolling.start),
    scrolled: document.querySelector('.key-rows').scrollTop,
  }));
  if (scrolled < SCROLL_PX * 0.9) throw new Error(`Key scrolled only ${scrolled} px`);
  return fps;
}

/** Typing, stepping from hex to hex and scrolling Key, in the large campaign, with the map beside the worksheet. */
export async function measureLaptop(floor, large) {
  const floorTab = await openSettled(floor);
  const floorMs = median(await timeEach(floorTab.page, 100, () => tap(floorTab, 'Lazybones')));
  await floorTab.page.close();

  const tab = await openSettled(large, {}, '#/hex/5050');
  const { page } = tab;
  await page.setViewportSize(LAPTOP);
  await page.locator('.map-canvas[data-sharp]:not([data-sharp=""])').waitFor();
  await page.evaluate(watchKeys);
  async function press(key) {
    await page.keyboard.press(key);
    await page.evaluate(() => window.answered);
  }
  const notes = page.getByRole('textbox', { name: 'Notes', exact: true });
  await notes.focus();
  const typing = await timeEach(page, 100, (count) => press('a ford, '[count % 8]));
  await page.keyboard.press('Escape');
  const stepping = await timeEach(page, 400, () => press('j'));
  for (const [name, times] of Object.entries({ Keystroke: typing, 'Change of hex': stepping })) {
    const [ms, slow] = [median(times), percentile(times, 0.95)];
    report(
      `${name}, large`,
      `${ms.toFixed(0)} ms, floor ${floorMs.toFixed(0)} ms; 95% of ${times.length} under ${slow.toFixed(0)} ms`,
      'floor + 20 ms; 95% under 100 ms',
      ms <= floorMs + 20 && slow < 100,
    );
  }
  const fps = await scrollKey(tab);
  await page.close();
  report('Key, 10,000 rows', `${fps.toFixed(0)} frames a second`, '55', fps >= 55);
}
