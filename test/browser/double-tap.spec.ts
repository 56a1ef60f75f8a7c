import { fingerOn, middleOf } from './double-tapping';
import { expect, test } from './phone';
import { referee } from './referee';
import { database, within, workerOf } from './storage';

test.describe.configure({ mode: 'parallel' });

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

test('a double tap on a bin deletes one row, and not the row that moves up', async ({ page }) => {
  const { tap, goTo } = referee(page);
  await goTo('Dice');
  for (const dice of ['2d4', '3d4', '4d4']) {
    await tap('Favourites');
    await page.getByLabel('Dice', { exact: true }).fill(dice);
    await tap('Save favourite');
  }
  await tap('Favourites');
  const bins = page.getByRole('dialog').getByRole('button', { name: /^(Delete|Remove)/ });
  await expect(bins).toHaveCount(3);
  const start = await revisionOf(page);
  await (await fingerOn(page)).doubleTap(bins.nth(1), 150);
  await expect(bins).toHaveCount(2);
  await page.keyboard.press('Escape');
  expect(await commandsSince(page, start)).toBe(1);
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
