import AxeBuilder from '@axe-core/playwright';
import { layoutFaults } from './access-layout';
import { guide, LAPTOP, LEGS, openSample } from './everywhere';
import { expect, test } from './phone';

const SHAPES = {
  '320 px': { width: 320, height: 568, text: '' },
  '320 px with 200% text': { width: 320, height: 640, text: '200%' },
  landscape: { width: 640, height: 360, text: '' },
};

/** A phone's shapes would take the wide layout away, so its stops have shapes of their own. */
const WIDE_SHAPES = { 'the smallest laptop': { width: 900, height: 504 }, laptop: LAPTOP };

async function reshape(page, { width, height, text = '' }) {
  await page.setViewportSize({ width, height });
  await page.evaluate((text) => {
    document.documentElement.style.fontSize = text;
    return new Promise(requestAnimationFrame);
  }, text);
}

async function axeFaults(page) {
  // The legacy mode differs only for frames, of which there are none, and is twice as quick.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Runs in the page. */
function motionFaults() {
  return [...document.querySelectorAll('*')]
    .filter((element) =>
      [null, '::before', '::after'].some((part) => {
        const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element, part);
        return animationName !== 'none' || /[1-9]/.test(transitionDuration) || scrollBehavior === 'smooth';
      }),
    )
    .map((element) => `${element.localName}.${element.className} moves`);
}

async function faultsOf(page) {
  const faults = [];
  const viewport = page.viewportSize();
  const note = (when, found) => faults.push(...found.map((fault) => `${when}: ${fault}`));
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    note(colorScheme, await axeFaults(page));
  }
  note('reduced motion', await page.evaluate(motionFaults));
  for (const [name, shape] of Object.entries(viewport.width === LAPTOP.width ? WIDE_SHAPES : SHAPES)) {
    await reshape(page, shape);
    note(name, await page.evaluate(layoutFaults));
  }
  await reshape(page, viewport);
  return faults;
}

test.describe.configure({ mode: 'parallel' });
test.use({ reducedMotion: 'reduce' });

for (const [name, leg] of Object.entries(LEGS)) {
  test(`${name}: every stop passes axe in both themes, keeps still, and fits every shape of screen`, async ({
    page,
  }) => {
    await openSample(page);
    await leg(guide(page, async (stop) => expect.soft(await faultsOf(page), stop).toEqual([])));
  });
}

test('each of those checks finds a fault that is planted for it', async ({ page }) => {
  await page.getByRole('link', { name: 'Log' }).tap();
  await expect(page.getByText('Every roll, move and note')).toBeVisible();
  await page.evaluate(() => {
    const plant = (tag, textContent, style) => {
      const element = Object.assign(document.createElement(tag), { textContent });
      element.style.cssText = style;
      document.querySelector('main .page').append(element);
    };
    plant('p', 'Inky', 'color: #222');
    plant('p', 'Wide', 'width: 340px');
    plant('p', 'Cropped', 'height: 24px; overflow: hidden');
    plant('p', 'Squeeze', 'width: 90px');
    plant('p', 'Gliding', 'transition: opacity 1s !important');
    plant('button', 'Tiny', 'min-height: 0; height: 40px');
    plant('button', 'Sunk', 'position: fixed; top: 400px');
  });
  const faults = await faultsOf(page);
  const shapesWith = (pattern) => faults.filter((fault) => pattern.test(fault)).map((fault) => fault.split(':')[0]);
  expect(shapesWith(/color-contrast/)).toEqual(['dark']);
  expect(shapesWith(/“Wide” runs off/)).toEqual(['320 px', '320 px with 200% text']);
  expect(shapesWith(/main.* overflows sideways/)).toContain('320 px');
  expect(shapesWith(/“Cropped” is cut off/)).toEqual(['320 px with 200% text']);
  expect(shapesWith(/“Squeeze” breaks a word/)).toEqual(['320 px with 200% text']);
  expect(shapesWith(/“Tiny” is only/)).toHaveLength(3);
  expect(shapesWith(/“Sunk” cannot be reached/)).toEqual(['landscape']);
  expect(shapesWith(/moves/)).toEqual(['reduced motion']);
});
