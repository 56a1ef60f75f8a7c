import type { Locator, Page } from '@playwright/test';

/**
 * Taps with a real touch, through Chromium's input pipeline. Each touch carries its own time, so the app measures the
 * pause that was asked for however busy the machine is.
 */
export async function fingerOn(page: Page) {
  const cdp = await page.context().newCDPSession(page);
  let time = 0;

  async function tapAt(point, pauseMs) {
    time = pauseMs === undefined ? Math.max(Date.now(), time + 1) : time + pauseMs;
    await new Promise((resolve) => setTimeout(resolve, time - Date.now()));
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp: time / 1000 });
    time += 10;
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: time / 1000 });
  }

  /** Taps two points, `pauseMs` apart, as something new: the app first forgets any earlier touch. */
  async function tapTwo(first, second, pauseMs) {
    await page.evaluate(() => dispatchEvent(new PointerEvent('pointercancel')));
    await tapAt(first);
    await tapAt(second, pauseMs);
  }

  return {
    tapTwo,
    async doubleTap(control: Locator, pauseMs) {
      const { x, y } = await middleOf(control);
      await tapTwo({ x, y }, { x: x + 3, y: y + 2 }, pauseMs);
    },
  };
}

export async function middleOf(control: Locator) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
