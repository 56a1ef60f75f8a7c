import { expect, test } from './phone';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const diagram = (page) => page.getByRole('img', { name: /^Diagram of/ });
const unfold = (page, title) => page.getByRole('button', { name: new RegExp(`^${title}`) }).tap();
const undo = (page) => page.getByRole('button', { name: /^Undo/ }).tap();

async function open(page, label) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, `#/hex/${label}`);
}

/** The screen's point for one in hex radii from the centre of a flat-topped diagram. */
async function pointOn(svg, x, y) {
  await svg.scrollIntoViewIfNeeded();
  const rim = await svg.locator('.land').boundingBox();
  return { x: rim.x + (rim.width / 2) * (1 + x), y: rim.y + rim.height / 2 + (rim.width / 2) * y };
}

/** A real finger, which the browser may take for scrolling. */
async function swipe(page, from, to) {
  const [a, b] = [await pointOn(diagram(page), ...from), await pointOn(diagram(page), ...to)];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', a);
  for (let step = 1; step <= 8; step++) {
    await touch('touchMove', { x: a.x + ((b.x - a.x) * step) / 8, y: a.y + ((b.y - a.y) * step) / 8 });
  }
  await touch('touchEnd');
}

test('edits a blank hex, refuses a bad number, and keeps it all', async ({ page }) => {
  await open(page, '8.2');
  await field(page, 'Name').pressSequentially('Heron Wood');
  await page.getByLabel('Terrain', { exact: true }).selectOption('Woods');
  await expect(page.getByText('4 h to cross')).toBeVisible();
  await expect(page.getByText('N 3 · 2 MP')).toBeVisible();
  await unfold(page, 'Travel and encounters');
  await field(page, 'N').fill('5');
  await field(page, 'MP').fill('lots');
  await expect(page.getByRole('alert')).toHaveText('Type a number.');
  await unfold(page, 'More settings');
  await page.getByLabel('Fortified').check();
  await unfold(page, 'Travel and encounters');
  await expect(page.getByText('Tamed to 4.')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('heading', { name: '0802 Heron Wood' })).toBeAttached();
  await expect(page.getByText('N 4 · 2 MP · civilized')).toBeVisible();
  await unfold(page, 'Travel and encounters');
  await field(page, 'N').fill('');
  await expect(page.getByText('N 2 · 2 MP')).toBeVisible();

  await open(page, 'nowhere');
  await expect(page.getByRole('alert')).toContainText('“nowhere” is not a hex');
});

test('a feature left blank or rubbed out is gone, and a typed one stays', async ({ page }) => {
  await open(page, '0802');
  await button(page, 'Add a feature').tap();
  await expect(field(page, 'Feature name')).toBeFocused();
  await field(page, 'Notes').tap();
  await expect(page.getByRole('article')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

  for (const [typed, left] of [
    ['Slip', ''],
    ['Bar', 'Barrow'],
  ]) {
    await button(page, 'Add a feature').tap();
    await field(page, 'Feature name').fill(typed);
    await expect(page.getByRole('article', { name: typed })).toBeVisible();
    await field(page, 'Feature name').fill(left);
    await field(page, 'Notes').tap();
    await expect(page.getByRole('article')).toHaveCount(left ? 1 : 0);
  }
  await expect(page.getByRole('article', { name: 'Barrow' })).toBeVisible();
  await page.reload();
  await expect(field(page, 'Feature name')).toHaveValue('Barrow');
});

test('places a feature by touch and by list, and a search finds it there', async ({ page }) => {
  await page.getByRole('link', { name: /^5050/ }).tap();
  await button(page, 'Add a feature').tap();
  await field(page, 'Feature name').fill('Barrow');
  await page.getByLabel('Concealment').selectOption('5');
  await page.getByLabel('Subsection', { exact: true }).selectOption('6');
  await button(page, 'Edit Barrow').tap();
  await expect(field(page, 'CS (0 is obvious)')).toHaveValue('5');
  await expect(page.getByRole('dialog')).toContainText('Subsection 6');
  const sheet = page.getByRole('dialog');
  await sheet.getByLabel('One-mile hex').selectOption('7');
  await expect(sheet).toContainText('Subsection 2, mile 7');
  const twoMilesSouth = await pointOn(sheet.getByRole('img', { name: 'Tap to place it' }), 0, 0.58);
  await page.touchscreen.tap(twoMilesSouth.x, twoMilesSouth.y);
  await expect(sheet).toContainText('Subsection 4, mile 17');
  await button(sheet, 'Close').tap();

  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await page.getByRole('button', { name: /^Subsection 4/ }).press('Enter');
  await button(page, 'Search').tap();
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('Found: Barrow');
});

test('a finger scrolls until Draw is on; then each stroke or erasure is one step', async ({ page }) => {
  await open(page, '5050');
  const inks = () => diagram(page).locator('[data-ink]');
  const scrolled = () => page.getByRole('main').evaluate((main) => main.scrollTop);

  await button(page, 'Diagram and drawing').tap();
  await button(page, 'Draw').tap();
  await swipe(page, [-0.4, 0.5], [-0.4, -0.5]);
  await expect(diagram(page)).toHaveAccessibleName(/1 stroke/);
  await button(page, 'Blue ink').click();
  await swipe(page, [0.4, 0.5], [0.4, -0.5]);
  await expect(diagram(page)).toHaveAccessibleName(/2 strokes/);
  expect(await scrolled()).toBe(0);
  const [line, foot] = [await inks().last().boundingBox(), await pointOn(diagram(page), 0.4, 0.5)];
  expect(Math.abs(line.x + line.width / 2 - foot.x)).toBeLessThan(2);
  expect(Math.abs(line.y + line.height - foot.y)).toBeLessThan(5);

  await button(page, 'Eraser').click();
  await swipe(page, [-0.8, 0], [0, 0]);
  await expect(diagram(page)).toHaveAccessibleName(/1 stroke/);
  await page.reload();
  await button(page, 'Diagram and drawing').tap();
  await expect(inks()).toHaveAttribute('data-ink', 'blue');
  await undo(page);
  await expect(inks()).toHaveCount(2);
  await undo(page);
  await expect(inks()).toHaveCount(1);
  await expect(inks()).toHaveAttribute('data-ink', 'black');

  await swipe(page, [0, 0.5], [0, -0.5]);
  await expect.poll(scrolled).toBeGreaterThan(50);
  await expect(inks()).toHaveCount(1);
});

test('a mouse draws one stroke over another, and selects nothing', async ({ page }) => {
  await open(page, '5050');
  await button(page, 'Diagram and drawing').click();
  await button(page, 'Draw').click();
  for (const strokes of ['1 stroke', '2 strokes']) {
    const [from, to] = [await pointOn(diagram(page), 0.2, 0.2), await pointOn(diagram(page), 0.2, -1.2)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 6 });
    await page.mouse.up();
    await expect(diagram(page)).toHaveAccessibleName(new RegExp(strokes));
  }
  expect(await page.evaluate(() => getSelection().isCollapsed)).toBe(true);
});

test('links lead both ways, and markup stays text', async ({ page }) => {
  await open(page, '0802');
  await field(page, 'Name').fill('<i>Heron</i>');
  await field(page, 'Notes').fill('The trail goes on to [[12.7]].');
  await field(page, 'Notes').blur();
  await page.getByRole('link', { name: '1207' }).tap();
  await expect(page.getByRole('heading', { name: '1207' })).toBeVisible();
  await page.getByRole('navigation', { name: 'Linked from' }).getByRole('link', { name: '0802 <i>Heron</i>' }).tap();
  await expect(field(page, 'Notes')).toHaveValue('The trail goes on to [[12.7]].');
  await unfold(page, 'Round about');
  await page.getByRole('link', { name: 'North 0801' }).tap();
  await expect(page.getByRole('heading', { name: '0801' })).toBeVisible();
});
