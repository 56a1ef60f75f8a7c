import { mapScale } from './fingers.mjs';
import { expect, test } from './phone';

test.use({ viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const map = (page) => page.getByRole('application', { name: 'Hex map' });
const title = (page) => page.getByRole('main').getByRole('heading', { level: 1 });

test('ten hexes are keyed by keyboard alone, with at most two keys between fields', async ({ page, server }) => {
  const { keyboard } = page;
  async function write(keys, name, text) {
    expect(keys.flatMap((chord) => chord.split('+')).length).toBeLessThanOrEqual(2);
    for (const key of keys) await keyboard.press(key);
    await expect(field(page, name)).toBeFocused();
    await keyboard.type(text);
  }
  await page.goto(`${server.url}#/hex/6001`);
  await expect(title(page)).toHaveText('6001');
  for (let hex = 1; hex <= 10; hex++) {
    await write(hex === 1 ? ['e'] : ['Control+Enter'], 'Name', `Fen ${hex}`);
    await write(['Enter'], 'Notes', `Jinn ${hex}?`);
    await write(['Escape', 'h'], 'Feature name', `Nook ${hex}`);
  }
  await expect(page.getByLabel('Concealment')).toHaveValue(/^[4-9]$/);
  await expect(page.getByRole('article', { name: 'Nook 10' })).toBeVisible();

  await page.reload();
  for (let hex = 10; hex >= 1; hex--) {
    await expect(title(page)).toHaveText(`${6000 + hex} Fen ${hex}`);
    await expect(field(page, 'Notes')).toHaveValue(`Jinn ${hex}?`);
    await expect(page.getByRole('article', { name: `Nook ${hex}`, exact: true })).toContainText(/hidden, concealment/);
    await keyboard.press('k');
  }
});

test('keys undo, redo, find and list themselves, but not from a field', async ({ page, server }) => {
  await page.goto(`${server.url}#/hex/0802`);
  await field(page, 'Name').pressSequentially('Heron/?');
  await expect(title(page)).toHaveText('0802 Heron/?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Name')).toHaveValue('');
  await page.keyboard.press('Control+Shift+z');
  await expect(field(page, 'Name')).toHaveValue('Heron/?');
  await page.keyboard.press('j');
  await expect(title(page)).not.toContainText('0802');
  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('heron');
  await page.keyboard.press('Enter');
  await expect(title(page)).toContainText('0802');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('New hidden feature');
});

test('the map stays beside Play and the worksheet, which follows the selection', async ({ page }) => {
  await expect(map(page)).toBeVisible();
  await expect(button(page, 'Explore')).toBeVisible();
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await expect(title(page)).toContainText(/^\d{4}/);
  const party = Number((await title(page).textContent()).slice(0, 4));
  const { width, height } = await map(page).boundingBox();
  await map(page).click({ position: { x: width / 2, y: height / 2 + (await mapScale(page)) * Math.sqrt(3) } });
  await expect(title(page)).toHaveText(String(party + 1).padStart(4, '0'));
  await map(page).press('Escape');
  await expect(title(page)).toContainText(String(party));
});

test('Key filters the hexes and edits them in place, and a row stays while it is typed in', async ({ page }) => {
  await page.getByRole('link', { name: 'Campaign' }).click();
  await button(page, 'Open sample campaign').click();
  await expect(button(page, 'Explore')).toBeVisible();
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await button(page, 'Key').click();
  const rows = page.getByRole('list', { name: 'Hexes' }).getByRole('listitem');
  const all = Number(await rows.first().getAttribute('aria-setsize'));
  expect(await rows.count(), 'only the rows in sight are drawn').toBeLessThan(all / 2);
  await page.locator('.key-rows').evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(rows.last()).toHaveAttribute('aria-posinset', String(all));

  await page.getByRole('searchbox', { name: 'Filter by a word' }).fill('wagon goblins');
  const ford = page.getByRole('textbox', { name: 'Name of 3029' });
  await expect(ford).toHaveValue('Arrears Ford');
  await page.getByRole('searchbox').fill('');
  await page.getByLabel('Show', { exact: true }).selectOption('Unkeyed');
  const name = rows.first().getByRole('textbox', { name: /^Name of/ });
  await expect(name).toHaveValue('');
  await expect(rows.first()).not.toHaveAttribute('aria-setsize', String(all));
  await name.pressSequentially('Larch End');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Wet.');
  await expect(field(page, 'Notes')).toHaveValue('Wet.');
  await expect(title(page)).toContainText('Larch End');
  await expect(name).toHaveValue('Larch End');
});
