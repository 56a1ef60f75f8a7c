import { expect, test } from './phone';
import { referee } from './referee';

async function open(page, route) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, `#/${route}`);
}

async function newPage(page, title) {
  await open(page, 'notebook');
  await referee(page).tap('New page');
  await page.getByRole('textbox', { name: 'Title' }).fill(title);
  await page.keyboard.press('Enter');
}

test('a page is written, linked, ticked, renamed, deleted and brought back', async ({ page }) => {
  const { tap, result } = referee(page);
  const text = page.getByRole('textbox', { name: 'Text' });
  await newPage(page, 'Pell');
  await expect(text).toBeFocused();
  await newPage(page, 'PELL');
  await expect(page.getByRole('alert')).toContainText('already a page titled “Pell”');
  await page.getByRole('textbox', { name: 'Title' }).fill('Plot');
  await page.keyboard.press('Enter');
  await expect(text).toBeFocused();

  await page.keyboard.type('- [ ] Hang [[pe\n');
  await expect(text).toHaveValue('- [ ] Hang [[Pell]]');
  await page.keyboard.type('\n<img src=x onerror=alert(1)> 2d6 [[Gault]] [[0101');
  await page.getByRole('option', { name: /^0101/ }).tap();
  await expect(text).toHaveValue(/\[\[Gault\]\] \[\[0101\]\]$/);
  await text.blur();
  await expect(page.locator('.rich-text')).toContainText('<img src=x onerror=alert(1)>');
  await page.getByRole('checkbox', { name: 'Hang Pell' }).check();
  await expect(text).toHaveValue(/^- \[x\]/);
  await tap('Roll 2d6');
  await expect(result).toContainText('2d6');

  await page.getByRole('link', { name: 'Pell', exact: true }).tap();
  await page.getByRole('textbox', { name: 'Title' }).fill('Osric');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Osric');
  await page.getByRole('textbox', { name: 'Title' }).press('Enter');
  await page.getByRole('navigation', { name: 'Linked from' }).getByRole('link', { name: 'Plot' }).tap();
  await expect(text).toHaveValue(/^- \[x\] Hang \[\[Osric\]\]/);

  await page.getByRole('link', { name: 'Gault' }).tap();
  await tap('Make this page');
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Gault');
  await tap('Delete page');
  await expect(page.getByText('Plot still links to it')).toBeVisible();
  await tap('Undo');
  await page.reload();
  await expect(page.getByRole('navigation', { name: 'Pages' }).locator('b')).toHaveText(['Gault', 'Osric', 'Plot']);
});

test('a rumour is heard and found again, and a link on the card opens its page over Play', async ({ page }) => {
  const { tap, goTo, result, useOwnDice, throws } = referee(page);
  await open(page, 'campaign');
  await tap('Open sample campaign');
  await expect(page.getByRole('link', { name: /^3030/ })).toBeVisible();
  await useOwnDice();
  await tap('Travel north to');
  await throws('Travel d6: 6', 'Travel d6: 6');
  await result.getByRole('link', { name: 'goblins' }).tap();
  await expect(page.getByRole('dialog', { name: 'Goblin' })).toContainText('Armour as leather');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();

  await tap('More');
  await goTo('Notebook');
  await tap('Hear a rumour');
  await expect(result).toContainText(/of here.*(True|False)\. It is/s);
  await tap('Find');
  await page.getByRole('searchbox').fill('rumours');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Text' })).toHaveValue(/\n4\. .* of here/);
});

test('an encounter that holds a page’s title shows its first line', async ({ page }) => {
  const { tap, goTo, result } = referee(page);
  await newPage(page, 'Eel');
  await page.getByRole('textbox', { name: 'Text' }).fill('AC 12, bite d4\nIt hates salt.');
  await open(page, 'tables/Fen');
  await tap('Create it');
  await page.getByRole('textbox', { name: 'New rows' }).fill('2d4 bleached eels');
  await tap(/^Add .*row/);
  await tap('Give it to this hex');
  await expect(page.getByRole('link', { name: /^Hex: / })).toBeVisible();
  await goTo('Play');
  await tap('More');
  await tap('Roll an encounter now');
  await result.getByRole('button', { name: 'Eel AC 12, bite d4' }).tap();
  await expect(page.getByRole('dialog', { name: 'Eel' })).toContainText('It hates salt.');
});
