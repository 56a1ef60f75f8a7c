import { fingersOn, mapScale } from './fingers.mjs';
import { expect, test } from './phone';
import { referee } from './referee';

/** Opens the map on the party's hex, 5050. `south(n)` is the pixel in the middle of the hex n rows below it. */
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
  await expect(card).toContainText('5052');

  await fingers.drag([south(-0.5), south(0.5)], [south(-1), south(1)]);
  expect(await mapScale(page)).toBeCloseTo(scale * 2, 0);
  await touch(south(-2));
  await expect(card).toContainText('5051');

  await fingers.down([south(0)]);
  await fingers.down([south(0), south(-1)]);
  await fingers.up();
  await mapScale(page);
  await expect(card).toContainText('5051');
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
  await expect(card).toContainText('5048 Settled');
  await touch(south(1));
  await expect(card).toContainText('5051 Blank');
  await tap('Journey here');
  await expect(page.getByRole('alert')).toContainText('No route to 5051');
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
  await expect(page.locator('.map-view [aria-live]')).toHaveText('5151, Hills, unseen');
  await tap('Undo');
  await expect(page.locator('.map-view [aria-live]')).toHaveText('5151, blank, unseen');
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
  // A block is a third of a column wider than its columns, and that doubles too.
  const doubled = before * 2 + 1 / 3;
  await expect.poll(columns).toBeCloseTo(doubled, 1);
  await page.reload();
  await tap('Options');
  await tap('Your own map');
  await button('Line it up').tap();
  expect(await columns()).toBeCloseTo(doubled, 1);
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

test('a picture takes its true columns and rows, follows a pinch, and keeps its place when corrected', async ({
  page,
}) => {
  const { south, fingers, tap } = await openMap(page);
  const [columns, rows] = [page.getByLabel('Columns across'), page.getByLabel('Rows down')];
  const lifted = () => page.locator('.map-lifted').boundingBox();
  async function choose(width, height) {
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width, height } });
    await tap('Options');
    await tap('Your own map');
    await page.getByLabel(/picture$/i).setInputFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  }
  const written = await page.evaluateHandle(() => {
    const [texts, { prototype }] = [new Set(), OffscreenCanvasRenderingContext2D];
    const { fillText } = prototype;
    prototype.fillText = function (text, ...at) {
      texts.add(text);
      fillText.call(this, text, ...at);
    };
    return texts;
  });
  await choose(250, 294);
  await expect.poll(() => written.evaluate((texts) => [...texts]), 'a blank hex’s label').toContain('5151');
  await columns.fill('8');
  await rows.fill('8');
  // Eight flat-topped columns span 12.5 radii, and eight rows 8.5 hexes of √3 each.
  const radii = async (side) => (await lifted())[side] / (await mapScale(page));
  await expect.poll(() => radii('width')).toBeCloseTo(12.5, 1);
  await expect.poll(() => radii('height')).toBeCloseTo(8.5 * Math.sqrt(3), 1);

  await fingers.drag([south(-1.5), south(-0.5)], [south(-2), south(0)]);
  await expect.poll(async () => Number(await rows.inputValue())).toBeCloseTo(16.5, 0);
  const pinched = await rows.inputValue();
  await page.mouse.move(...south(0));
  await page.mouse.wheel(0, 100);
  await expect(rows).not.toHaveValue(pinched);

  await tap('Show the whole map');
  await expect.poll(async () => (await lifted()).width).toBeLessThan(390);
  const linedUp = await lifted();
  expect(linedUp.x).toBeGreaterThanOrEqual(0);
  const buttons = await page.locator('.map-camera').boundingBox();
  expect(linedUp.x + linedUp.width < buttons.x || linedUp.y + linedUp.height < buttons.y, 'clear of the buttons').toBe(
    true,
  );
  const counts = [await columns.inputValue(), await rows.inputValue()];
  await tap('Done');
  await tap('Options');
  await tap('Your own map');
  await page.getByLabel('Fit for the players').check();
  await expect(page.getByLabel('Fit for the players')).toBeChecked();
  await page.keyboard.press('Escape');
  await choose(250, 294);
  await expect(columns).toHaveValue(counts[0]);
  await expect(rows).toHaveValue(counts[1]);
  await expect.poll(async () => (await lifted()).x).toBeCloseTo(linedUp.x, 0);
});

test('each kind of find has a mark of its own', async ({ page }) => {
  const { tap } = await openMap(page);
  await tap('Options');
  await tap('Key to the signs');
  const kinds = page.getByRole('listitem').filter({ hasText: /Adventure|Wonder|Settlement|Lair|Landmark|Any other/ });
  await expect(kinds).toHaveCount(6);
  const marks = await kinds.locator('canvas').evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  expect(new Set(marks).size).toBe(6);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 375, height: 667 } });

  /** Paints a column of hexes south of the party, and plans a journey to the last. */
  async function planSouthward(page, terrain, length) {
    const table = await openMap(page);
    const map = page.getByRole('application', { name: 'Hex map' });
    await table.tap('Paint');
    await table.tap(terrain);
    await map.press('ArrowDown');
    for (let row = 0; row < length; row++) for (const key of ['ArrowDown', 'Enter']) await map.press(key);
    await table.tap('Done');
    await table.tap('Journey here');
    await expect(page.locator('.map-figures')).toContainText(`${length} hexes`);
    return { ...table, map };
  }

  test('a plan outlasts a visit to Dice, and the day’s end offers one camp', async ({ page }) => {
    const { goTo, tap, button, clock } = await planSouthward(page, 'Settled', 5);
    await goTo('Dice');
    await goTo('Map');
    await expect(page.getByRole('heading', { name: 'Journey to 5055' })).toBeVisible();
    await tap('Set out');
    // Each hex may turn out to hold something obvious, which stops the march.
    await expect(async () => {
      if (await button('Continue on').isVisible()) await tap('Continue on');
      await expect(clock).toContainText('14:00', { timeout: 500 });
    }).toPass();
    await expect(button('Camp until dawn')).toHaveCount(1);
    await tap('Close the result');
    await expect(button('Camp until dawn')).toHaveCount(1);
  });

  test('an encounter leaves a map to read, with its buttons whole', async ({ page }) => {
    await referee(page).useOwnDice();
    const { tap, throws, result, map, button } = await planSouthward(page, 'Plains', 2);
    await tap('Set out');
    await throws('Travel d6: 1', 'd8: 1');
    await expect(result).toContainText('Encounter');
    expect((await map.boundingBox()).height).toBeGreaterThan(200);
    await map.press('ArrowDown');
    await map.press('ArrowDown');
    await tap('Journey here');
    for (const name of ['Set out', 'Show the party', 'Continue'])
      await expect(button(name)).toBeInViewport({ ratio: 1 });
  });
});
