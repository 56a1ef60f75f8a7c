/**
 * Real touches, by way of Chromium's own input pipeline. A finger is `[x, y]` in page pixels.
 * `cdp` is from `context.newCDPSession(page)`.
 */
export function fingersOn(cdp) {
  const touch = (type, fingers) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });

  async function slide(from, to, steps = 8) {
    for (let step = 1; step <= steps; step++) {
      const along = (finger, index) => finger.map((start, axis) => start + ((to[index][axis] - start) * step) / steps);
      await touch('touchMove', from.map(along));
    }
  }

  const down = (fingers) => touch('touchStart', fingers);
  const up = () => touch('touchEnd', []);

  return {
    down,
    slide,
    up,
    /** A drag or a pinch. It stops for `restMs` before lifting, so that it is not a flick. */
    async drag(from, to, { steps, restMs = 150 } = {}) {
      await down(from);
      await slide(from, to, steps);
      if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
      await up();
    },
  };
}

/** Waits until the map is drawn sharp, and gives its pixels to a hex radius. */
export async function mapScale(page) {
  const sharp = await page.waitForFunction(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return document.querySelector('.map-canvas')?.dataset.sharp;
  });
  return Number(await sharp.jsonValue()) || mapScale(page);
}
