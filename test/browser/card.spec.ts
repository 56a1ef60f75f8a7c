import { expect, test } from './phone';
import { referee } from './referee';

async function openSample(page) {
  await referee(page).tap('Try the sample campaign');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Castle Quarterday');
}

test('each secret of a hex shows its first line, and a tap on the card shows it whole', async ({ page }) => {
  const { result } = referee(page);
  await openSample(page);
  const last = result.locator('.secret p').filter({ hasText: 'The Doormat:' });
  const isCutShort = () => last.evaluate(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
  await expect(last).toBeInViewport();
  expect(await isCutShort()).toBe(true);
  await last.tap();
  await expect.poll(isCutShort).toBe(false);
  await expect(last).toBeInViewport({ ratio: 1 });
});

test('a rumour is not listed among the earlier rolls', async ({ page }) => {
  const { tap, goTo, result } = referee(page);
  await openSample(page);
  await tap('More');
  await tap('Hear a rumour');
  await expect(result).toContainText('A rumour');
  await goTo('Dice');
  await tap('2d6');
  await tap('3d6');
  await expect(page.getByRole('list', { name: 'Earlier rolls' }).locator('li')).toHaveText([/^2d6/]);
});

async function playCairn(page) {
  const { goTo, useOwnDice } = referee(page);
  await goTo('Campaign');
  await goTo('House rules');
  await page.getByRole('combobox', { name: 'Procedure' }).selectOption({ label: 'Cairn 2e' });
  await useOwnDice();
}

test('a long crossing offers camp once, on Play and on the map, and is finished in the morning', async ({ page }) => {
  const { tap, goTo, throws, button, clock } = referee(page);
  await playCairn(page);
  for (const name of ['Travel north to', 'Plains', 'Travel north to 5048', 'Mountains']) await tap(name);
  await throws('Event d6: 6');
  await tap('Continue');
  await throws('Event d6: 6');
  await expect(clock).toContainText('22:00');
  await expect(button('Camp until dawn')).toBeVisible();
  await goTo('Map');
  await expect(button('Paint')).toBeVisible();
  await expect(button('Camp until dawn')).toHaveCount(1);
  await tap('Camp until dawn');
  await throws('Event d6: 6');
  await expect(button('Finish crossing · 4 h')).toBeVisible();
});
