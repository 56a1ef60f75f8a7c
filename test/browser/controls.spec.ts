import { expect, test } from './phone';
import { referee } from './referee';

test.describe.configure({ mode: 'parallel' });

const open = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

test('Enter dice counts the dice, ignores a tap beside it, and steps back', async ({ page }) => {
  const { tap, button, result, throws, useOwnDice } = referee(page);
  const sheet = page.getByRole('dialog', { name: 'Enter dice' });
  const face = (name) => sheet.getByRole('button', { name, exact: true }).tap();
  await useOwnDice();
  await tap('Travel north to');
  await tap('Woods');
  await expect(sheet).toContainText('1 of 3');
  await expect(button('Back')).toBeDisabled();
  await face('5');
  await expect(sheet).toContainText('2 of 3');
  await face('1');
  await expect(sheet).toContainText('3 of 3');
  await page.touchscreen.tap(20, 200);
  await expect(sheet).toContainText('So far: 5, 1');
  await tap('Back');
  await expect(sheet).toContainText('2 of 3');
  await throws('Travel d6: 4', 'Travel d6: 3');
  for (const shown of [5, 4, 3]) await expect(result.getByRole('img', { name: `Travel d6: ${shown}` })).toBeVisible();
});

test('Reset to the defaults and Undo each clear a refused value and its error', async ({ page }) => {
  const { tap } = referee(page);
  const hours = page.getByLabel('Hours of travel a day');
  await open(page, 'rules');
  // The procedure arrives a moment after the screen, and moves the folds down.
  await expect(page.getByRole('combobox', { name: 'Procedure' })).toBeVisible();
  for (const fold of ['The clock', 'paces, roads']) await page.locator('summary', { hasText: fold }).tap();
  for (const way of ['Reset to the defaults', 'Undo']) {
    await hours.fill('10');
    await hours.blur();
    await expect(referee(page).button('Undo')).toBeEnabled();
    await page.getByLabel('Minutes in a turn').focus();
    await hours.fill('lots');
    await expect(page.getByRole('alert')).toBeVisible();
    await tap(way);
    await expect(hours).toHaveValue('8');
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('a toast over a sheet is inside it, where a screen reader still listens', async ({ page }) => {
  const { tap } = referee(page);
  await tap('+1 hour');
  await tap('Undo');
  await tap('More');
  const announced = page.locator('[aria-live]').getByText('Undid');
  await expect(announced).toHaveCount(1);
  await expect(page.getByRole('dialog').locator(announced)).toBeVisible();
});

test('a link in Help opens its page at its heading', async ({ page }) => {
  await open(page, 'help/formats');
  await page.locator('article a[href$="/the-file"]').first().tap();
  await expect(page.getByRole('heading', { name: 'The file', exact: true })).toBeInViewport();
});

test('a text box grows and shrinks with its text, with no help from field-sizing', async ({ page }) => {
  await open(page, 'hex/5050');
  const notes = page.getByRole('textbox', { name: 'Notes' });
  await notes.evaluate((box) => box.style.setProperty('field-sizing', 'fixed'));
  const hidden = () => notes.evaluate((box) => box.scrollHeight - box.clientHeight);
  const empty = (await notes.boundingBox()).height;
  await notes.fill('The ferryman will not cross after dark. '.repeat(40));
  await expect.poll(hidden).toBe(0);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(hidden).toBe(0);
  await notes.fill('');
  await expect.poll(async () => (await notes.boundingBox()).height).toBe(empty);
});

for (const [browser, lacks] of Object.entries({
  'Chrome 110': 'color-mix',
  'Firefox 120': ':has',
  'iOS 16.3': '1lh',
})) {
  test(`${browser} is told that it is too old, and no campaign is touched`, async ({ context, server }) => {
    await context.addInitScript((lacks) => {
      const { supports } = CSS;
      CSS.supports = (...question) => !question.join().includes(lacks) && supports(...question);
    }, lacks);
    const page = await context.newPage();
    await page.goto(server.url);
    await expect(page.getByRole('alert')).toContainText(/too old.*16\.4, Chrome 111 or Firefox 121/);
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
}
