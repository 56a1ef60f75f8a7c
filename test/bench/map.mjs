import { fingersOn, mapScale } from '../browser/fingers.mjs';

const SCREENS = 5;
const ZOOM = 4;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page. Counts frames, and times each lift of the fingers until the frame after the map is sharp. */
function watchFrames() {
  const map = document.querySelector('.map-canvas');
  const watch = { start: performance.now(), frames: 0, waits: [], lifted: undefined, over: false };
  const lift = ({ timeStamp }) => (watch.lifted = timeStamp);
  map.addEventListener('pointerup', lift);
  requestAnimationFrame(function frame() {
    watch.frames++;
    if (watch.lifted !== undefined && map.dataset.sharp) {
      watch.waits.push(performance.now() - watch.lifted);
      watch.lifted = undefined;
    }
    if (watch.over) map.removeEventListener('pointerup', lift);
    else requestAnimationFrame(frame);
  });
  window.frameWatch = watch;
}

function stopWatching() {
  const { start, frames, waits } = Object.assign(window.frameWatch, { over: true });
  return { fps: (frames * 1000) / (performance.now() - start), sharpMs: Math.max(...waits) };
}

/** Pans five screens, zooms by `factor`, pans five more and zooms back. Every redraw falls inside the count. */
async function round(page, fingers, factor) {
  const box = await page.locator('.map-canvas').boundingBox();
  const [x, y] = [box.x + box.width * 0.42, box.y + box.height / 2];

  // Round a loop, half a screen to a swipe, so that it stays over the land.
  async function pan() {
    const loop = [
      [1, 0],
      [1, 0],
      [0, 1],
      [0, 1],
      [-1, 0],
      [-1, 0],
      [0, -1],
      [0, -1],
      [0, -1],
      [0, 1],
    ];
    for (const [across, down] of loop.slice(0, SCREENS * 2)) {
      const [dx, dy] = [(across * box.width) / 4, (down * box.height) / 4];
      await fingers.drag([[x - dx, y - dy]], [[x + dx, y + dy]], { steps: 14, restMs: 90 });
    }
  }

  async function pinch(by) {
    const before = await mapScale(page);
    const apart = (gap) => [
      [x, y - gap],
      [x, y + gap],
    ];
    const gap = by > 1 ? 40 : 160;
    await fingers.drag(apart(gap), apart(gap * by), { steps: 24, restMs: 0 });
    const zoomed = (await mapScale(page)) / before;
    if (Math.abs(zoomed / by - 1) > 0.1) throw new Error(`A pinch of ${by} zoomed the map by ${zoomed}`);
  }

  await page.evaluate(watchFrames);
  for (const by of [factor, 1 / factor]) {
    await pan();
    await pinch(by);
  }
  return page.evaluate(stopWatching);
}

/**
 * Given a page on #/map, measures frames a second from near (readable names, zooming out) and from far (the whole
 * map, zooming in), and the longest wait for a sharp map after a release. Each is the median of its rounds.
 */
export async function measureMap(page, cdp, { times = 3 } = {}) {
  const fingers = fingersOn(cdp);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function measure(near) {
    const rounds = [];
    for (let count = 0; count < times; count++) {
      await mapScale(page);
      await press('Show the whole map');
      while (near && (await mapScale(page)) < 40) await press('Zoom in');
      await mapScale(page);
      rounds.push(await round(page, fingers, near ? 1 / ZOOM : ZOOM));
    }
    return { fps: median(rounds.map(({ fps }) => fps)), sharpMs: median(rounds.map(({ sharpMs }) => sharpMs)) };
  }
  const [near, far] = [await measure(true), await measure(false)];
  return { nearFps: near.fps, farFps: far.fps, sharpMs: Math.max(near.sharpMs, far.sharpMs) };
}
