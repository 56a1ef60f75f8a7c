import { expect, readyOffline, test } from './phone';
import { referee } from './referee';

test('a whole day is played with no server, and is all there after a reload', async ({ page, server }) => {
  const { tap, goTo, throws, useOwnDice, clock, result, button } = referee(page);
  await readyOffline(page);
  await server.stop();
  await page.reload();
  await useOwnDice();

  await tap('Travel north to 5049');
  await tap('Woods');
  await throws('Travel d6: 1', 'Travel d6: 5', 'Travel d6: 4', 'Delay d8: 3');
  await expect(result.getByRole('heading', { name: 'Encounter' })).toBeVisible();
  await expect(clock).toContainText('08:00');
  await tap('Continue');
  await expect(clock).toContainText('10:00');

  await tap('Explore');
  await throws('Explore d10: 7');
  await expect(result.getByRole('img', { name: 'Explore d10: 7' })).toBeVisible();

  await tap('More');
  await tap('Split');
  await page.getByLabel('PCs in search party 1').selectOption('3');
  await expect(page.getByRole('alert')).toContainText('have 5 PCs, but the party has only 4');
  await page.getByLabel('PCs in search party 2').selectOption('1');
  await page.getByLabel('Where search party 1 goes').selectOption('2');
  await tap('Start the search');
  await throws('Content d6: 2', 'Searched d6: 5', 'Concealment d6: 4', 'Check d10: 8', 'Search d6: 4', 'Search d6: 1');
  await expect(result).toContainText('Rolled 4 + 3 PCs = 7, needing 7');
  const find = await result.getByRole('heading', { name: /^Found: / }).innerText();

  await tap('Rest');
  await tap('Until dawn');
  await throws('Night d10: 9');
  await expect(clock).toContainText('Day 2 · 06:00');

  await page.reload();
  await expect(clock).toContainText('Day 2 · 06:00');
  await tap('More');
  await expect(page.getByRole('dialog')).toContainText('explored 1 h · searched 4 h');
  await tap('Close');
  await expect(button('Subsection 5, searched 1 time')).toBeVisible();
  await goTo('Log');
  await expect(page.getByRole('main')).toContainText(find);
  for (const name of ['Travel d6: 5', 'Delay d8: 3', 'Explore d10: 7', 'Concealment d6: 4', 'Night d10: 9']) {
    await expect(page.getByRole('main').getByRole('img', { name, exact: true })).toBeAttached();
  }
  await tap('Undo');
  await expect(clock).toContainText('Day 1 · 15:00');
  await page.reload();
  await tap('Redo');
  await expect(clock).toContainText('Day 2 · 06:00');
});

test('Lazybones whittles a hex down, from any screen', async ({ page }) => {
  const { tap, goTo, throws, useOwnDice, clock, result } = referee(page);
  await useOwnDice();
  await goTo('Log');
  await tap('Lazybones');
  await throws('Content d6: 4', 'Searched d6: 4', 'Concealment d6: 6', 'Search d6: 4');
  await expect(result).toContainText('Stays hidden');
  await tap('Spend the watch');
  await expect(clock).toContainText('10:00');
  await tap('Subsection 4');
  await tap('Lazybones');
  await throws('Search d6: 5');
  await expect(result).toContainText('Found');
  await expect(result).toContainText('Search 2 of this hex');
  await tap('New hex');
  await tap('Roll for me');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(result).toContainText('Where it is');
  await expect(result).not.toContainText(/Search \d of this hex/);
});

test('Lazybones shows why as two pairs, and What is it? names the find without touching the map', async ({ page }) => {
  const { tap, throws, useOwnDice, result } = referee(page);
  await useOwnDice();
  await tap('Lazybones');
  await throws('Content d6: 5', 'Searched d6: 5', 'Concealment d6: 5', 'Search d6: 6');
  await expect(result.getByRole('heading')).toHaveText('Found');
  await expect(result.locator('.pair > b')).toHaveText(['5 = 5', '8 < 10']);
  const colours = await result.locator('.die-shape').evaluateAll((dice) => dice.map((it) => getComputedStyle(it).fill));
  expect(new Set(colours).size).toBe(4);

  await tap('What is it');
  await expect(result).toContainText('It is not on the map');
  await expect(result.getByRole('img', { name: 'Search d6: 6' })).toBeVisible();
  await tap('How it was rolled');
  await expect(page.getByRole('dialog', { name: 'How it was rolled' })).toContainText('Concealment Score (CS)');
});

test('Lazybones spends a watch on each roll when it is set to', async ({ page }) => {
  const { tap, goTo, clock } = referee(page);
  await goTo('Dice');
  await page.getByLabel('Each roll spends a watch').check();
  await tap('Lazybones');
  await expect(clock).toContainText('10:00');
});

test('a search that adds a place says so, and one tap leaves it off', async ({ page }) => {
  const { tap, throws, useOwnDice, result, clock } = referee(page);
  const marks = page.locator('.diagram .feature-mark');
  await useOwnDice();
  await tap('Search');
  await throws('Content d6: 2', 'Searched d6: 2', 'Concealment d6: 1', 'Check d10: 10', 'Search d6: 6');
  await expect(result).toContainText('Added to this hex');
  await expect(marks).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText(/\b(CS|MP|N) \d|\d MP/);
  await tap('Leave it off');
  await expect(marks).toHaveCount(0);
  await expect(clock).toContainText('10:00');
});

test('the first card leads into the sample, where a note takes two taps and the night has a lookout', async ({
  page,
}) => {
  const { tap, goTo, throws, useOwnDice, result, button } = referee(page);
  await tap('Try the sample campaign');
  await expect(button('Travel north to')).toHaveText(/Arrears Ford.*Hills.*2 h/);
  await tap('More');
  await page.getByPlaceholder('Write a note').fill('Ask about the oranges');
  await tap('Add note');
  await expect(page.getByRole('dialog')).toBeHidden();

  await useOwnDice();
  await tap('Travel north to');
  await throws('Travel d6: 6', 'Travel d6: 6');
  await expect(result.locator('.story').first()).toContainText('A painted wagon on its side');
  await expect(result.locator('.secret')).toContainText('Six goblins');
  await tap('Rest');
  await tap('Until dawn');
  const dice = page.getByRole('dialog', { name: 'Enter dice' });
  await expect(dice).toContainText('Night d10');
  await dice.getByRole('button', { name: '1', exact: true }).tap();
  await expect(dice).toContainText('Delay');
  await tap('Roll for me');
  await expect(result).toContainText(/(Anwen|Brother Cato|Kesi|Old Marek) is on watch/);
  await goTo('Log');
  await expect(page.getByRole('main')).toContainText('Ask about the oranges');
});

test('Lazybones keeps its split through a restart, and shares out new PCs', async ({ page }) => {
  const { tap, goTo } = referee(page);
  const size = (number) => page.getByLabel(`PCs in search party ${number}`).locator('option:checked');
  const pcs = page.getByRole('textbox', { name: 'PCs', exact: true });
  await goTo('Dice');
  await pcs.fill('3');
  await page.getByLabel('Split the party').tap();
  await expect(size(2)).toHaveText('1 PC');
  await page.reload();
  await expect(size(1)).toHaveText('2 PCs');
  await pcs.fill('6');
  await expect(size(1)).toHaveText('3 PCs');
  await expect(size(2)).toHaveText('3 PCs');
  await pcs.fill('1');
  await tap('Fewer: PCs');
  await expect(pcs).toHaveValue('1');
});

test('Play tells of low torches before they are lit, and of the dark', async ({ page }) => {
  const { tap, goTo, result } = referee(page);
  await tap('More');
  await goTo('Supplies and timers');
  await tap('Add Torches');
  await page.getByRole('textbox', { name: 'Amount of Torches' }).fill('1');
  await goTo('Play');
  await expect(result).toContainText('Torches: 1 left');
  await tap('More');
  await tap('Enter a site');
  await tap('Light');
  await tap('+1 hour');
  await expect(result).toContainText('The party is in the dark');
  await tap('+1 turn');
  await expect(result).toContainText('In the dark');
});

test('an encounter stays on Play until the party moves on', async ({ page }) => {
  const { tap, result } = referee(page);
  await tap('More');
  await tap('Roll an encounter now');
  await tap('Edit the encounter');
  await page.getByLabel('Who or what', { exact: true }).fill('a heron in a hat');
  await tap('Close');
  await tap('Lazybones');
  await expect(result).toContainText('Where it is');
  await expect(page.getByText('A heron in a hat').first()).toBeVisible();
  await tap('Rest');
  await tap('One watch');
  await expect(page.getByRole('heading', { name: 'Encounter' })).toBeHidden();
});

test('Cancel and the phone’s Back close a sheet and change nothing', async ({ page }) => {
  const { tap, useOwnDice, clock, button } = referee(page);
  await useOwnDice();
  await tap('Explore');
  await tap('Cancel');
  await tap('Rest');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button('Search')).toBeVisible();
  await expect(clock).toContainText('06:00');
  await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Dice notation' })).toBeVisible();
});

test('the dice tray rolls notation and favourites, and says what is wrong beside the field', async ({ page }) => {
  const { tap, goTo, result, button } = referee(page);
  await goTo('Dice');
  const notation = page.getByRole('textbox', { name: 'Dice notation' });
  for (const [typed, message] of [
    ['2d6+', 'is not dice notation'],
    ['1001d6', 'at most 1,000 dice'],
  ]) {
    await notation.fill(typed);
    await notation.press('Enter');
    await expect(notation).toHaveAccessibleDescription(new RegExp(message));
  }
  await expect(button('Undo')).toBeDisabled();
  await notation.fill('3D1x10');
  await tap('Favourites');
  await page.getByLabel('Name, if you like').fill('Coins');
  await tap('Save favourite');
  await page.reload();
  await tap('Coins');
  await expect(result.getByRole('heading')).toHaveText('30');
});

test('a refused number leaves nothing of itself behind', async ({ page }) => {
  const { goTo, tap } = referee(page);
  await goTo('Campaign');
  await page.getByRole('link', { name: /^Party/ }).tap();
  const pcs = page.getByRole('textbox', { name: 'PCs', exact: true });
  await pcs.clear();
  await pcs.pressSequentially('120');
  await expect(pcs).toHaveAccessibleDescription(/from 1 to 99/);
  await goTo('Play');
  await tap('More');
  await expect(page.getByRole('dialog')).toContainText('4 PCs');
  await tap('Close');
});

test.describe('on a 360×640 screen', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('Play needs no scrolling, and every control is 44 px', async ({ page }) => {
    const { tap, throws, useOwnDice, button } = referee(page);
    const overflow = () => page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight);
    await useOwnDice();
    await tap('Travel north to');
    await tap('Woods');
    await throws('Travel d6: 1', 'Travel d6: 5', 'Travel d6: 1', 'Delay d8: 3', 'Delay d8: 8');
    await expect(button('Continue')).toBeInViewport({ ratio: 1 });
    expect(await overflow()).toBe(0);
    await tap('Stop');
    await expect(button('Rest')).toBeInViewport({ ratio: 1 });
    expect(await overflow()).toBe(0);
    for (const control of await page.getByRole('button').or(page.getByRole('link')).all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height), await control.evaluate((it) => it.outerHTML)).toBeGreaterThanOrEqual(44);
    }
  });
});
