import { fingersOn, mapScale } from './fingers.mjs';
import { expect, test } from './phone';
import { referee } from './referee';

/** Opens the map on the party's hex, 0101. `south(n)` is the pixel in the middle of the hex n rows below it. */
async function openMap(page) {
  const table = referee(page);
  await table.goTo('Map');
  const scale = await mapScale(page);
  const box = await page.getByRole('application', { name: 'Hex map' }).boundingBox();
  const south = (rows, right = 0) => [
    box.x + box.width / 2 + right,
    box.y + box.height / 2 + rows * scale * Math.sqrt(3),
  ];
  const fingers = fingersOn(await page.context().newCDPSession(page));
  const touch = (pixel) => fingers.down([pixel]).then(fingers.up);
  return { ...table, scale, south, fingers, touch, card: page.locator('.map-hex-link') };
}

test('one finger pans, two pinch, and a tap only selects', async ({ page }) => {
  const { scale, south, fingers, touch, card, clock, button } = await openMap(page);
  await fingers.drag([south(1)], [south(-1)]);
  await expect(card).toHaveCount(0);
  await touch(south(0));
  await expect(card).toContainText('0103');

  await fingers.drag([south(-0.5), south(0.5)], [south(-1), south(1)]);
  expect(await mapScale(page)).toBeCloseTo(scale * 2, 0);
  await touch(south(-2));
  await expect(card).toContainText('0102');

  await fingers.down([south(0)]);
  await fingers.down([south(0), south(-1)]);
  await fingers.up();
  await mapScale(page);
  await expect(card).toContainText('0102');
  await expect(clock).toContainText('06:00');
  await expect(button('Undo')).toBeDisabled();
});

test('a stroke paints as one step, a second finger cancels one, and the party follows the route', async ({ page }) => {
  const { south, fingers, touch, card, clock, tap, button } = await openMap(page);
  await tap('Paint');
  await tap('Settled');
  await fingers.drag([south(-1)], [south(-3)]);
  await tap('Woods');
  await fingers.down([south(-1)]);
  await fingers.slide([south(-1)], [south(-2)]);
  await fingers.down([south(-2), south(0)]);
  await fingers.up();
  await tap('Done');

  await touch(south(-2));
  await expect(card).toContainText('01-01 Settled');
  await touch(south(1));
  await expect(card).toContainText('0102 Blank');
  await tap('Journey here');
  await expect(page.getByRole('alert')).toContainText('No route to 0102');
  await tap('Cancel the plan');

  await touch(south(-3));
  await tap('Journey here');
  await expect(page.locator('.map-figures')).toHaveText(/3 MP.*6 h.*Day 1, 12:00.*0%/);
  await tap('Set out');
  // Each blank hex may turn out to hold something obvious, which stops the march.
  await expect(async () => {
    if (await button('Continue').isVisible()) await tap('Continue');
    await expect(clock).toContainText('12:00', { timeout: 1000 });
  }).toPass();
});

test('the keys select, announce and paint, and the wheel zooms', async ({ page }) => {
  const { scale, south, tap } = await openMap(page);
  const map = page.getByRole('application', { name: 'Hex map' });
  await tap('Paint');
  await tap('Hills');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter']) await map.press(key);
  await expect(page.locator('.map-view [aria-live]')).toHaveText('0202, Hills, unseen');
  await tap('Undo');
  await expect(page.locator('.map-view [aria-live]')).toHaveText('0202, blank, unseen');
  await page.mouse.move(...south(0));
  await page.mouse.wheel(0, 100);
  await expect.poll(() => mapScale(page)).toBeLessThan(scale);
});

test('a bad picture is refused, and a good one is lined up by touch and kept', async ({ page }) => {
  const { south, fingers, tap, button } = await openMap(page);
  const choose = (buffer) =>
    page.getByLabel('Picture').setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  const picture = await page.screenshot();
  await tap('Options');
  await tap('Your own map');
  await choose(Buffer.from('not a picture'));
  await expect(page.getByRole('alert')).toContainText('could not be read as a picture');
  await choose(Buffer.concat([picture, Buffer.alloc(25 * 2 ** 20)]));
  await expect(page.getByRole('alert')).toContainText('over 25 MB');
  await expect(page.getByRole('button', { name: /^Undo/, includeHidden: true })).toBeDisabled();

  await choose(picture);
  const columns = async () => Number(await page.getByLabel('Columns across').inputValue());
  const before = await columns();
  await fingers.drag([south(-1.5), south(-0.5)], [south(-2), south(0)]);
  await expect.poll(columns).toBeCloseTo(before * 2, 1);
  await page.reload();
  await tap('Options');
  await tap('Your own map');
  await button('Line it up').tap();
  expect(await columns()).toBeCloseTo(before * 2, 1);
});

test('a tap does not fall through to the button that rises under the finger', async ({ page }) => {
  const { south, touch, card, tap, button } = await openMap(page);
  await touch(south(1));
  const { x, y } = await button('Zoom in').boundingBox();
  const before = await mapScale(page);
  await tap('Clear the selection');
  await page.touchscreen.tap(x + 22, y + 22);
  await expect(card).toBeVisible();
  expect(await mapScale(page)).toBe(before);
});
