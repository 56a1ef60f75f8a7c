import { fingerOn, middleOf } from './double-tapping';
import { expect, test } from './phone';
import { referee } from './referee';
import { database, within, workerOf } from './storage';

test.describe.configure({ mode: 'parallel' });

const open = (page, route) => page.evaluate((hash) => location.assign(hash), `#/${route}`);

/** How many commands have been saved, as the campaign's revision tells. */
async function revisionOf(page) {
  return within(await database(page), 'head')[0].value.revision;
}

/** Commands are played in order, so once a later one has been saved, no stray tap can still be on its way. */
async function commandsSince(page, revision) {
  const { tap, result } = referee(page);
  await referee(page).goTo('Dice');
  await tap('d30');
  const ownDice = page.getByRole('button', { name: 'Roll for me' });
  await expect(ownDice.or(result.getByRole('img', { name: /d30/ }))).toBeVisible();
  const wasSaved = await ownDice.isHidden();
  if (!wasSaved) await tap('Cancel');
  return (await revisionOf(page)) - revision - Number(wasSaved);
}

for (const pause of [30, 260]) {
  test(`${pause} ms apart, a second tap neither repeats an act nor presses what has taken its place`, async ({
    page,
  }) => {
    const { button, tap, goTo, clock, result, throws, useOwnDice } = referee(page);
    const finger = await fingerOn(page);
    const twice = (name) => finger.doubleTap(button(name), pause);

    const start = await revisionOf(page);
    await tap('Lazybones');
    await twice('Spend the watch');
    await expect(clock).toContainText('10:00');

    await useOwnDice();
    await tap('Travel north to');
    await twice('Woods');
    await throws('Travel d6: 1', 'Travel d6: 1', 'Travel d6: 6', 'Delay d8: 2', 'Delay d8: 3');
    await expect(clock).toContainText('11:00');
    await twice('Continue');
    await expect(clock).toContainText('12:00');
    await expect(result).toContainText('Encounter');
    await twice('Stop');
    await expect(button('Explore')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();

    await goTo('Dice');
    await tap('Favourites');
    await page.getByLabel('Dice', { exact: true }).fill('2d4');
    await twice('Save favourite');
    await expect(button('2d4')).toHaveCount(1);
    await expect(page.getByRole('dialog')).toBeHidden();
    // Lazybones, the watch, own dice, the journey, Continue, Stop and the favourite.
    expect(await commandsSince(page, start)).toBe(7);
  });

  test(`${pause} ms apart, the controls that repeat count both taps`, async ({ page }) => {
    const { button, tap, clock, result, useOwnDice } = referee(page);
    const finger = await fingerOn(page);
    for (const [name, time] of [
      ['+1 hour', '08:00'],
      ['+1 watch', '16:00'],
      ['Undo', '08:00'],
      ['Redo', '16:00'],
    ]) {
      await finger.doubleTap(button(name), pause);
      await expect(clock).toContainText(time);
    }

    await useOwnDice();
    await tap('Lazybones');
    const four = await middleOf(page.getByRole('button', { name: '4', exact: true }));
    // The worker is kept busy, so that the second tap comes before the second die is asked for.
    await workerOf(page).evaluate(() => {
      setTimeout(() => {
        for (const end = Date.now() + 600; Date.now() < end; );
      });
    });
    await finger.tapTwo(four, four, pause);
    await expect(page.getByRole('dialog')).toContainText('Concealment d6');
    await tap('Roll for me');
    await expect(result.getByRole('img', { name: 'Searched d6: 4' })).toBeVisible();
    await expect(result.getByRole('img', { name: 'Content d6: 4' })).toBeVisible();
  });
}

test('a double tap on Import, Journey here, Camp until dawn or Turn back is one act', async ({ page }) => {
  const { button, tap, goTo, clock, result, throws, useOwnDice } = referee(page);
  const finger = await fingerOn(page);
  const twice = (name) => finger.doubleTap(button(name), 260);
  const key = ['Hex,Terrain,Name', '5050,Plains,Here', '5051,Woods,Near', '5052,Woods,Far', '5053,Woods,Furthest'];
  await useOwnDice();
  await goTo('Campaign');
  const start = await revisionOf(page);
  const buffer = Buffer.from(key.join('\n'));
  await page.getByLabel('Import file').setInputFiles({ name: 'key.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('dialog')).toContainText('4 hexes');
  await twice(/^Import$/);
  await expect(page.getByRole('dialog')).toBeHidden();

  await open(page, 'map/5053');
  await twice('Journey here');
  await expect(page.getByRole('heading', { name: 'Journey to 5053' })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await tap('Set out');
  await throws(...Array(6).fill('Travel d6: 6'));
  await expect(clock).toContainText('14:00');

  await goTo('Play');
  await twice('Camp until dawn');
  await throws('Night d10: 10');
  await expect(clock).toContainText('Day 2 · 06:00');

  await tap('Travel south to');
  await throws('Travel d6: 1', 'Travel d6: 6', 'Travel d6: 6', 'Delay d8: 2');
  await expect(result).toContainText('Encounter');
  await twice('Turn back');
  await expect(result).toContainText('Back to 5052');
  await expect(clock).toContainText('08:00');
  // The import, the journey, the camp, the step south and turning back.
  expect(await commandsSince(page, start)).toBe(5);
});

test('a double tap on Add Rations adds one row, and on Set the timer rolls nothing', async ({ page }) => {
  const { button, tap } = referee(page);
  const finger = await fingerOn(page);
  await open(page, 'supplies');
  const start = await revisionOf(page);
  await finger.doubleTap(button('Add Rations'), 30);
  await expect(page.getByRole('textbox', { name: 'Amount of Rations' })).toHaveCount(1);
  await tap('Add a timer');
  await finger.doubleTap(page.getByRole('dialog').getByRole('button', { name: 'Set the timer' }), 260);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await commandsSince(page, start)).toBe(2);
});

/** For each list: its screen, and how to add a row. */
const LISTS = {
  favourites: [
    'dice',
    async (page, count) => {
      if (await page.getByRole('dialog').isHidden()) await referee(page).tap('Favourites');
      await page.getByLabel('Dice', { exact: true }).fill(`${count + 1}d4`);
      await referee(page).tap('Save favourite');
      await expect(page.getByRole('dialog')).toBeHidden();
      await referee(page).tap('Favourites');
    },
  ],
  timers: [
    'supplies',
    async (page) => {
      await referee(page).tap('Add a timer');
      await referee(page).tap('Set the timer');
    },
  ],
  parties: ['party', (page) => referee(page).tap('Add a party')],
  campaigns: [
    'saves',
    async (page) => {
      await referee(page).tap('New campaign');
      await expect(referee(page).button('New campaign')).toBeHidden();
      await open(page, 'saves');
    },
  ],
};

for (const [list, [route, add]] of Object.entries(LISTS)) {
  test(`a double tap on a bin deletes one of the ${list}, and not the row that moves up`, async ({ page }) => {
    const bins = page.getByRole('button', { name: /^(Delete|Remove) / });
    await open(page, route);
    const rows = list === 'parties' || list === 'campaigns' ? [2, 3, 4] : [1, 2, 3, 4];
    for (const count of rows) {
      await add(page, count);
      await expect(bins).toHaveCount(count);
    }
    await (await fingerOn(page)).doubleTap(bins.nth(1), 260);
    await expect(bins).toHaveCount(3);
    // Commands are played in order, so a second deletion would show by the time that this row does.
    await add(page, 5);
    await expect(bins).toHaveCount(4);
  });
}

test('a second tap that lands after the reload into the player view opens nothing and leaves it locked', async ({
  page,
}) => {
  const { button, goTo } = referee(page);
  await goTo('Campaign');
  const { x, y } = await middleOf(button('Player view'));
  const start = await revisionOf(page);
  // Measuring the button pressed it, and the app must not take the first tap for a second.
  await page.evaluate(() => dispatchEvent(new PointerEvent('pointercancel')));
  await page.touchscreen.tap(x, y);
  await expect(page.getByRole('application')).toBeVisible();
  await page.touchscreen.tap(x, y);
  // The tap did land: all that it can do is select a hex of the players' own map.
  await expect(page.getByRole('region', { name: /^Hex / })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button('Leave player view')).toBeVisible();
  expect(await revisionOf(page)).toBe(start);
});

test('a quick tap elsewhere, a later tap, a quick key and a double click on a word all work', async ({ page }) => {
  const { button, goTo, clock } = referee(page);
  const finger = await fingerOn(page);
  await finger.tapTwo(await middleOf(button('+1 hour')), await middleOf(button('+1 watch')), 30);
  await expect(clock).toContainText('11:00');

  await finger.doubleTap(button('More'), 30);
  await expect(page.getByRole('dialog', { name: 'More' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();

  const clockButton = await middleOf(button('Set the time'));
  await finger.tapTwo(clockButton, clockButton, 400);
  // The first tap opened the sheet, and the second was on its backdrop.
  await expect(page.getByRole('dialog')).toBeHidden();

  await goTo('Log');
  const note = page.getByPlaceholder('Write a note');
  await note.fill('mastiffs bark');
  await note.dblclick({ position: { x: 30, y: 20 } });
  expect(await note.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd).trim())).toBe('mastiffs');
});
