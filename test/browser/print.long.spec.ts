import { expect, test } from './phone';

test.use({ colorScheme: 'dark' });

async function open(page, route) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, `#/${route}`);
}

/** How many pages it prints on A4, and on Letter. */
async function pages(page) {
  const count = async (format) => (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
  return [await count('A4'), await count('Letter')];
}

test('a worksheet prints on one page, in black, until its notes run on', async ({ page }) => {
  await open(page, 'hex/5050');
  await page.getByRole('button', { name: /^Preparation/ }).tap();
  await page.getByRole('button', { name: 'Stock Westmarch' }).tap();
  await expect(page.getByRole('article')).toHaveCount(2);
  expect(await pages(page)).toEqual([1, 1]);

  await page.getByRole('textbox', { name: 'Notes' }).fill(`${'A line of notes.\n'.repeat(45)}The last line.`);
  await page.getByRole('link', { name: 'Print' }).tap();
  await expect(page.getByRole('article')).toContainText('The last line.');
  expect(await pages(page)).toEqual([2, 2]);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('timer')).toBeHidden();
});

test('the sample prints its notebook, and a hex to a page', async ({ page }) => {
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await page.getByRole('button', { name: 'Open sample campaign' }).tap();
  await expect(page.getByRole('link', { name: /^3030/ })).toBeVisible();
  await open(page, 'print/booklet');
  await page.getByRole('radio', { name: 'All' }).check();
  await expect(page.getByRole('article').first()).toContainText('He rides a grey mare.');
  await page.getByRole('switch', { name: 'Notebook at the front' }).uncheck();
  await expect(page.getByRole('article')).toHaveCount(40);
  expect(await pages(page)).toEqual([40, 40]);
});

test('the blank worksheet is one page, and so is the cheat sheet, which follows the house rules', async ({ page }) => {
  await open(page, 'print/blank');
  await expect(page.getByRole('heading', { name: 'Wandering table' })).toBeVisible();
  expect(await pages(page)).toEqual([1, 1]);

  await open(page, 'rules');
  await page.getByRole('switch', { name: /lost/i }).check();
  // Fourteen terrains are the most that it sets in its larger type.
  for (const name of ['Fen', 'Heath', 'Ice', 'Lava', 'Moor']) {
    await open(page, 'terrains');
    await page.getByRole('button', { name: /terrain$/ }).tap();
    await page.getByRole('dialog').getByRole('textbox').fill(name);
    await page.getByRole('button', { name: 'Create' }).tap();
    await page.waitForURL(new RegExp(`${name}$`));
  }
  await open(page, 'print/cheat-sheet');
  await expect(page.getByText('Wilderlands Specials, d6: 1 Homestead')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Moor 1 1' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Woods 2 3 yes 1–2' })).toBeVisible();
  expect(await pages(page)).toEqual([1, 1]);
});

test('a worksheet with room to spare prints an 11-row table, and marks a call to a missing one', async ({ page }) => {
  const rows = Array.from({ length: 10 }, (_, row) => `a long line of weary pilgrims, number ${row}`);
  await open(page, 'tables/Moor');
  await page.getByRole('button', { name: 'Create it' }).tap();
  await page.getByRole('textbox', { name: 'New rows' }).fill([...rows, '{Gone}'].join('\n'));
  await page.getByRole('button', { name: 'Add 11 rows' }).tap();
  await page.getByRole('button', { name: /^Give it to this hex/ }).tap();
  await expect(page.getByRole('link', { name: /^Hex: / })).toBeVisible();
  await open(page, 'print/hex');
  await expect(page.getByRole('row', { name: '11 Gone (no such table)' })).toBeVisible();
  expect(await pages(page)).toEqual([1, 1]);
});
