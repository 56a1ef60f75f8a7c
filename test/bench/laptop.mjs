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
      performance.mark('answered');
      setTimeout(resolve);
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

/** Runs in the page. Counts its frames, and those in which the rows did not reach the foot of the list. */
function watchRows() {
  const list = document.querySelector('.key-rows');
  window.scrolling = { start: performance.now(), frames: 0, gaps: 0 };
  requestAnimationFrame(function frame() {
    window.scrolling.frames++;
    if (list.querySelector('li:last-child').getBoundingClientRect().bottom < list.getBoundingClientRect().bottom)
      window.scrolling.gaps++;
    requestAnimationFrame(frame);
  });
}

/** The wheel scrolls Key by about a screen in every third of a second. The browser draws that without the page's help. */
async function measureKey({ page, cdp }) {
  await page.getByRole('button', { name: 'Key', exact: true }).click();
  await page.getByText(/^10,?\d{3} hexes$/).waitFor();
  await page.locator('.key-row').first().waitFor();
  const box = await page.locator('.key-rows').boundingBox();
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await page.evaluate(watchRows);
  await cdp.send('Input.synthesizeScrollGesture', {
    x: box.x + box.width / 2,
    y: box.y + box.height / 2,
    yDistance: -SCROLL_PX,
    speed: 2000,
    gestureSourceType: 'mouse',
  });
  const { seconds, frames, gaps, scrolled } = await page.evaluate(() => ({
    ...window.scrolling,
    seconds: (performance.now() - window.scrolling.start) / 1000,
    scrolled: document.querySelector('.key-rows').scrollTop,
  }));
  if (scrolled < SCROLL_PX * 0.9) throw new Error(`Key scrolled only ${scrolled} px`);
  const drawn = JSON.parse(await browser.stopTracing()).traceEvents.filter(({ name }) => name === 'DrawFrame').length;
  const figure = `${(drawn / seconds).toFixed(0)} frames a second, ${(frames / seconds).toFixed(0)} in the page; ${gaps} gaps`;
  report('Key, 10,000 rows', figure, '55; no gap', drawn / seconds >= 55 && gaps === 0);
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
  await measureKey(tab);
  await page.close();
}
