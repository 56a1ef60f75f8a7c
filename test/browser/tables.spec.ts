import { expect, test } from './phone';
import { referee } from './referee';

async function openTables(page) {
  await referee(page).goTo('Campaign');
  await page.getByRole('link', { name: /^Tables/ }).tap();
}

async function name(page, text) {
  await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(text);
}

async function addRows(page, lines) {
  await page.getByRole('textbox', { name: 'New rows' }).fill(lines);
  await page.getByRole('button', { name: /^Add (row|[\d,]+ rows)$/ }).tap();
}

test('a nested table is given to a hex and met, and its Special is on the worksheet after a reload', async ({
  page,
}) => {
  const { tap, goTo, result } = referee(page);
  const worksheet = page.getByRole('link', { name: /^5050/ });
  await openTables(page);
  await tap('New table');
  await name(page, 'Moor encounters');
  await addRows(page, '{Moor oddments}');
  await expect(page.getByRole('region', { name: 'Faults' })).toContainText('{Moor oddments} names no table.');
  await page.getByRole('link', { name: 'Create “Moor oddments”' }).tap();
  await tap('Create it');
  await tap('Call a table');
  await page.getByRole('button', { name: 'Special by wildness' }).tap();
  await tap('Add row');
  await expect(page.getByRole('button', { name: 'Row 1 {Special} 100%' })).toBeVisible();

  // The referee's own merchants are stalls on the map, so that every borderlands Special is a place.
  await openTables(page);
  await page.getByRole('searchbox').fill('wandering merchant');
  await page.getByRole('link', { name: /^Wandering merchant/ }).tap();
  await page.getByLabel('Its results are').selectOption('Other places');
  await expect(page.getByText('Your copy.')).toBeVisible();

  await goTo('Play');
  await worksheet.tap();
  await tap('Travel and encounters');
  await page.getByLabel('Wandering table').selectOption('Moor encounters');
  await goTo('Play');
  await tap('More');
  await tap('Roll an encounter now');
  await expect(result.getByRole('heading', { name: 'Encounter' })).toBeVisible();
  const [place] = (await result.getByRole('paragraph').first().innerText()).split(/[:,]/);

  await page.reload();
  await worksheet.tap();
  await tap('Travel and encounters');
  await expect(page.getByLabel('Wandering table')).toHaveValue('Moor encounters');
  await expect(page.getByRole('button', { name: `Edit ${place}` })).toBeVisible();
});

test('a long table is pasted, searched, edited, renamed and rolled, and its markup stays text', async ({ page }) => {
  const { tap, goTo, result } = referee(page);
  const heading = page.getByRole('heading', { level: 1 });
  await openTables(page);
  await tap('New table');
  await name(page, 'Odds & ends / 100%');
  await addRows(page, Array.from({ length: 250 }, (_, index) => `<b>thing</b> ${index + 1}`).join('\n'));
  const die = page.getByRole('textbox', { name: 'Die' });
  await expect(die).toHaveValue('d250');
  await page.getByRole('searchbox').fill('7');
  await page.getByRole('button', { name: 'Row 7 <b>thing</b> 7 0.4%' }).tap();
  await page.getByRole('textbox', { name: 'On a roll of' }).fill('8');
  await expect(page.getByRole('region', { name: 'Faults' })).toContainText(/No row for 7.*overlap on 8/);
  await die.fill('lots');
  await expect(page.getByRole('alert')).toContainText('not dice notation');

  await tap('Rename');
  await name(page, 'Things');
  await tap('Undo');
  await expect(heading).toHaveText('Odds & ends / 100%');
  await tap('Redo');
  await expect(heading).toHaveText('Things');
  await tap('Close');
  await expect(heading).toHaveText('Tables');

  await goTo('Dice');
  await tap('Table: Things');
  await expect(result.getByRole('heading')).toHaveText(/^<b>thing<\/b> \d+$/);
});

test('typed rows outlast a rename and a restart, and numbers that could be counts are asked about', async ({
  page,
}) => {
  const { tap } = referee(page);
  const box = page.getByRole('textbox', { name: 'New rows' });
  await openTables(page);
  await tap('New table');
  await name(page, 'Moor');
  await box.fill('2 ogres\n3 trolls');
  await tap('Rename');
  await name(page, 'Heath');
  await page.reload();
  await expect(box).toHaveValue('2 ogres\n3 trolls');
  await tap('Add 2 rows');
  await tap('They are part of the results');
  await expect(box).toHaveValue('');
  await tap('Row 2 3 trolls');

  const range = page.getByRole('textbox', { name: 'On a roll of' });
  await range.clear();
  await range.pressSequentially('9-1', { delay: 80 });
  await expect(page.getByRole('alert')).toHaveText('Put the lower number first.');
  await tap('Done');
  await expect(page.getByRole('button', { name: 'Row 2 3 trolls' })).toBeVisible();
});

test('a test roll says that it is night, and a deleted table’s page is left under all its names', async ({ page }) => {
  const { tap } = referee(page);
  const heading = page.getByRole('heading', { level: 1 });
  for (let watches = 0; watches < 3; watches++) await tap('+1 watch');
  await openTables(page);
  await tap('New table');
  await name(page, 'Swamp Reaction');
  await addRows(page, 'hungry');
  await page.getByLabel('Night version').selectOption('Distance');
  await tap('Test roll');
  await expect(page.getByText('It is night, so this used “Distance”.')).toBeVisible();

  await tap('Rename');
  await name(page, 'Moods');
  await expect(page.getByRole('link', { name: 'Terrain: Swamp' })).toBeVisible();
  await tap('Delete');
  await tap('Delete it anyway');
  await expect(heading).toHaveText('Tables');
});
