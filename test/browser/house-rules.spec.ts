import { readFile } from 'node:fs/promises';
import { expect, test } from './phone';
import { referee } from './referee';

const open = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);
const procedure = (page) => page.getByRole('combobox', { name: 'Procedure' });

test('a check written in the editor shows its odds, refuses bad input, and is thrown in play', async ({ page }) => {
  const { tap, button, goTo, useOwnDice, throws, result } = referee(page);
  await useOwnDice();
  await open(page, 'rules');
  await procedure(page).selectOption('Knave 2e');
  await page.getByRole('switch', { name: 'Hazard check' }).uncheck();
  await tap('Add a check');
  const field = (name) => page.getByRole('dialog').getByLabel(name, { exact: true });
  await field('Faces of result 1').selectOption('1–2');
  // Three watches of travel: 1 − (4/6)³.
  await expect(field('Chance of an encounter')).toContainText('70.4% in any terrain');

  await field('Faces of result 1').selectOption('1–5');
  await field('Sides of the die').fill('4');
  await expect(field('Faces of result 1')).toHaveAccessibleDescription('A d4 has no 5.');
  await field('Sides of the die').fill('');
  await expect(field('Sides of the die')).toHaveAccessibleDescription(/2 to 100/);
  await field('Sides of the die').fill('8');
  await field('When').selectOption('Every…');
  await field('Period').fill('0');
  await expect(field('Period')).toHaveAccessibleDescription(/A period/);
  await field('Period').fill('1');
  await field('Unit').selectOption('minutes');
  await expect(field('Period')).toHaveAccessibleDescription(/limit is 1,000/);
  await expect(button('Save')).toBeDisabled();

  await field('When').selectOption('Every watch');
  await tap('rest');
  await tap('Save');
  await expect(page.getByText('Every watch of travel or rest, roll d8; on 1–5, an encounter.')).toBeVisible();
  await goTo('Play');
  await tap('Rest');
  await tap('One watch');
  await throws('Event d8: 5');
  await expect(result).toContainText('Encounter');
});

test('a procedure comes back from its file, and a damaged file changes nothing', async ({ page }) => {
  const { tap } = referee(page);
  await open(page, 'rules');
  await procedure(page).selectOption('Mausritter');
  await page.getByText('Share the procedure').tap();
  await page.getByLabel('Its name').fill('Mice');
  await tap('Save as a file');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(/^Save$/)]);
  const buffer = await readFile(await download.path());
  const file = { name: download.suggestedFilename(), mimeType: 'application/json', buffer };
  await procedure(page).selectOption('B/X');

  const input = page.getByLabel('Import from a file');
  await input.setInputFiles({ ...file, buffer: buffer.subarray(0, 500) });
  await expect(input).toHaveAccessibleDescription(/cut short/);
  await expect(procedure(page)).toHaveValue('B/X');
  await input.setInputFiles(file);
  await expect(procedure(page)).toHaveValue('Mice');
  await expect(page.getByText('Forage takes a watch.')).toBeVisible();

  await procedure(page).selectOption('B/X');
  await open(page, 'campaign');
  await page.getByLabel('Import file').setInputFiles(file);
  await tap(/^Import$/);
  await expect(page.getByRole('dialog')).toBeHidden();
  await open(page, 'rules');
  await expect(procedure(page)).toHaveValue('Mice');
});

test('the cheat sheet of every preset fits a page, with only the numbers that it uses', async ({ page }) => {
  const columns = {
    'B/X': 'N Lost',
    'Cairn 2e': 'Lost',
    Mausritter: '',
    'Knave 2e': '',
    Dolmenwood: 'N Lost',
    Hexwatch: 'N Checks',
  };
  for (const [name, used] of Object.entries(columns)) {
    await open(page, 'rules');
    await procedure(page).selectOption(name);
    await open(page, 'print/cheat-sheet');
    await expect(page.getByText(`· ${name} ·`)).toBeVisible();
    await expect(page.getByRole('row', { name: `Terrain MP ${used} Wildness` })).toBeVisible();
    await expect(page.getByText('Wilderlands Specials')).toBeVisible();
    expect((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g), name).toHaveLength(1);
  }
});

test('a timer rolls its table and comes round again', async ({ page }) => {
  const { tap, goTo, result } = referee(page);
  await open(page, 'supplies');
  await tap('Add a timer');
  await page.getByLabel('What falls due').fill('Patrol');
  await page.getByLabel('In', { exact: true }).fill('1');
  await page.getByLabel('Then repeat every').fill('2');
  await page.getByLabel('Table to roll').selectOption('Wilderlands Specials');
  await tap('Set the timer');
  await goTo('Play');
  await tap('+1 hour');
  await expect(result).toContainText('Patrol');
  await open(page, 'supplies');
  await expect(page.getByText('in 2 days · every 2 days · rolls Wilderlands Specials')).toBeVisible();
});
