import { middleOf } from './double-tapping';
import { fingersOn } from './fingers.mjs';
import { expect, test } from './phone';
import { referee } from './referee';

test('a button of play acts once as the finger lifts, and leaves a drag or a field to the browser', async ({
  page,
}) => {
  const { button, tap, clock } = referee(page);
  const fingers = fingersOn(await page.context().newCDPSession(page));
  await page.evaluate(() => {
    window.browsersClicks = 0;
    addEventListener('click', ({ isTrusted }) => isTrusted && window.browsersClicks++, true);
  });

  const { x, y } = await middleOf(button('+1 watch'));
  await fingers.drag([[x, y]], [[x, y + 80]]);
  await tap('+1 hour');
  await tap('Lazybones');
  const pcs = page.getByRole('textbox', { name: 'PCs' });
  await expect(pcs).toBeVisible();
  await expect(clock).toContainText('07:00');
  expect(await page.evaluate(() => window.browsersClicks)).toBe(0);

  await pcs.fill('6');
  await tap('Lazybones');
  await expect(pcs).not.toBeFocused();
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('6 PCs');
});
