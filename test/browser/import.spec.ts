import { readFileSync } from 'node:fs';
import { workbook, worldXml, wxx } from '../formats/files';
import { expect, test } from './phone';

const KEY = 'The Vale\nHex;Terrain;Name;Description\n101;meadow;Home Field;\n100;peat bog;Eel Mere;<b>Deep</b>\nXX;;;';

function choose(page, name, content) {
  return page.getByLabel('Import file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function confirm(page, summary) {
  const preview = page.getByRole('dialog', { name: 'Import preview' });
  await expect(preview).toContainText(summary);
  await preview.getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(preview).toBeHidden();
}

test('travels through an imported key and meets something from a pasted table', async ({ page }) => {
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await choose(page, 'vale.dat', KEY);
  await expect(page.getByRole('dialog')).toContainText('Line 5, skipped: “XX” is not a hex label');
  await confirm(page, '2 hexes');

  await page.getByLabel('Or paste text').fill('Bog things\n\nd6\tResult\n1–6\t3d1 glass eels');
  await page.getByRole('button', { name: 'Preview' }).tap();
  await page.getByRole('combobox', { name: 'peat bog' }).selectOption('Bog things');
  await confirm(page, '1 table');

  await page.getByRole('link', { name: 'Dice' }).tap();
  await page.getByLabel('Roll my own dice').check();
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await page.getByRole('button', { name: 'Travel north to 0100, peat bog' }).tap();
  // A bog has three travel dice. One comes up, and its delay is an hour.
  for (const face of ['1', '6', '6', '1']) {
    const button = page.getByRole('dialog', { name: 'Enter dice' }).getByRole('button', { name: face, exact: true });
    await button.tap();
  }
  await expect(page.getByRole('heading', { name: 'Encounter' })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('3 glass eels');
  await expect(page.getByText('Eel Mere').first()).toBeVisible();
});

test('previews and imports a key with lettered labels', async ({ page }) => {
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await choose(page, 'vale.csv', 'Hex,Terrain,Name\nB3,Woods,Holt\nB4,Hills,Tor\nC3,Swamp,Mere');
  await expect(page.getByRole('dialog')).toContainText(/B3.*Holt/);
  await confirm(page, '3 hexes');
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await expect(page.getByRole('button', { name: 'Travel south to B4' })).toBeVisible();
});

test('refuses a bad file beside the field, undoes an import, and exports what came in', async ({ page }) => {
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await choose(page, 'vale.csv', Buffer.from('Hex,Name\n0101,Forêt', 'latin1'));
  await expect(page.getByLabel('Import file')).toHaveAccessibleDescription(/Save it as UTF-8/);

  async function exportedKey() {
    await page.getByRole('button', { name: 'Hex key' }).tap();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save', exact: true }).tap();
    return readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\r\n')
      .slice(1);
  }

  await choose(page, 'vale.csv', KEY);
  await confirm(page, '2 hexes');
  expect(await exportedKey()).toEqual(['0100,peat bog,Eel Mere,<b>Deep</b>', '0101,meadow,Home Field,']);
  await page.getByRole('button', { name: 'Undo' }).tap();
  expect(await exportedKey()).toEqual(['5050,Plains,,']);
});

test('takes a workbook and notes together, and lets a column be made secret', async ({ page }) => {
  const rows = Array.from({ length: 4000 }, (_, at) => [
    1010 + (at % 50) + 100 * Math.floor(at / 50),
    'Hills',
    `Tor ${at}`,
  ]);
  const files = {
    'vale.xlsx': workbook({
      Key: [['Hex', 'Terrain', 'Name'], ...rows],
      Folk: [
        ['d1', 'Who', 'Truth'],
        [1, 'A monk', 'A spy'],
      ],
    }),
    'Ysolde.md': 'A trapper, 5&deg; north.',
    'world.wxx': wxx(worldXml()),
  };
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await page
    .getByLabel('Import file')
    .setInputFiles(
      Object.entries(files).map(([name, it]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(it) })),
    );
  await page.getByRole('combobox', { name: '“Truth”' }).selectOption('Referee only');
  await expect(page.getByRole('dialog')).toContainText('A monk. Referee: A spy');
  await confirm(page, '4,006 hexes, 1 table and 1 page');
  await page.getByRole('link', { name: 'Notebook' }).first().tap();
  await expect(page.getByText('Ysolde').first()).toBeVisible();
});
