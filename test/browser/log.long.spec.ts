import { expect, openApp, test } from './phone';

const button = (page, name) => page.getByRole('button', { name });
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a note is kept, mended and found, and the app reopens on the recap until play resumes', async ({
  page,
  server,
}) => {
  await button(page, '+1 watch').tap();
  await link(page, 'Log').tap();
  await page.getByLabel('New note').fill('Teh ferry at [[0902]] <b>leaks</b>');
  await page.reload();
  await expect(page.getByLabel('New note')).toHaveValue('Teh ferry at [[0902]] <b>leaks</b>');
  await button(page, 'Add note').tap();
  await expect(link(page, '0902')).toHaveAttribute('href', '#/hex/0902');
  await expect(page.getByLabel('New note')).toHaveValue('');

  await button(page, 'Edit note').tap();
  await page.getByLabel('What it says').fill('The ferry <b>leaks</b>');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();
  const lines = page.getByRole('main').getByRole('listitem');
  await expect(lines).toHaveText([/The ferry <b>leaks<\/b>/, /\+1 watch/]);
  await page.getByRole('searchbox').fill('FERRY');
  await expect(lines).toHaveText([/The ferry/]);

  await page.getByLabel('New note').fill('Half a thought');
  await button(page, 'End the evening').tap();
  await expect(button(page, 'Export campaign')).toBeVisible();

  await page.goto(server.url);
  await expect(page.getByRole('heading', { name: 'Recap' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Time spent: 4 h' })).toBeVisible();
  await expect(lines).toHaveText([/The ferry/, /Half a thought/]);
  await link(page, 'Back to Play').tap();
  await button(page, '+1 hour').tap();
  await expect(page.getByRole('timer')).toContainText('11:00');
  await page.goto(server.url);
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('+1 hour');
});

test('a timer interrupts a rest, and Undo winds it back with the torches', async ({ page, server }) => {
  await page.goto(`${server.url}#/supplies`);
  await button(page, 'Add Torches').tap();
  await page.getByRole('switch', { name: 'Lit' }).check();
  await button(page, 'Add a timer').tap();
  await page.getByLabel('What falls due').fill('Haste ends');
  await page.getByLabel('In', { exact: true }).fill('-2');
  await button(page, 'Set the timer').tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('1 minute to');
  await page.getByLabel('In', { exact: true }).fill('2');
  await button(page, 'Set the timer').tap();
  await expect(page.getByRole('dialog')).toBeHidden();

  await link(page, 'Play').tap();
  const result = page.getByRole('status', { name: 'Result' });
  await button(page, '+1 hour').tap();
  await expect(result).toContainText('5 left');
  await button(page, /^Rest/).tap();
  await button(page, 'One watch').tap();
  await expect(result.getByRole('heading')).toHaveText('Due: Haste ends');
  await expect(result).toContainText('Lights put out');
  await expect(page.getByRole('timer')).toContainText('08:00');
  await expect(button(page, 'Continue')).toBeVisible();

  await button(page, 'Undo').tap();
  await expect(page.getByRole('timer')).toContainText('07:00');
  await button(page, 'Undo').tap();
  await expect(page.getByRole('timer')).toContainText('06:00');
  await page.goto(`${server.url}#/supplies`);
  await expect(page.getByRole('textbox', { name: 'Amount of Torches' })).toHaveValue('6');
  await expect(button(page, /^Haste ends/)).toContainText('in 2 h');
});

test('two tabs keep both wordings of a note, and a search outlasts a visit to a hex', async ({
  page,
  context,
  server,
}) => {
  await link(page, 'Log').tap();
  await page.getByLabel('New note').fill('The ferry');
  await button(page, 'Add note').tap();
  await button(page, 'Edit note').tap();
  const other = await openApp(context, `${server.url}#/log`);
  await button(other, 'Edit note').tap();
  await other.getByLabel('What it says').fill('The ferry leaks');
  const lines = page.locator('main .log-line');
  await expect(lines).toHaveText([/The ferry leaks/]);
  await page.getByLabel('What it says').fill('The ferry is late');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();
  await expect(lines).toHaveText([/The ferry leaks.*The ferry is late/s]);

  await page.getByRole('searchbox').fill('Day 1, ferry');
  await page.getByRole('link', { name: /^Hex / }).tap();
  await expect(page.getByRole('textbox', { name: 'Notes' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('Day 1, ferry');
  await expect(lines).toHaveCount(1);
});

test('with dates on, a timer, the clock and the recap take and show dates', async ({ page, server }) => {
  await page.goto(`${server.url}#/calendar`);
  await button(page, 'Paste a list of months').tap();
  await page.getByLabel('One month to a line').fill('Thaw, 28\nHaytime\nEmberfall\nFrost');
  await button(page, 'Use these months').tap();
  await expect(page.getByRole('banner')).toContainText('1 Thaw');

  await page.goto(`${server.url}#/supplies`);
  await button(page, 'Add a timer').tap();
  await page.getByLabel('What falls due').fill('Rent');
  await page.getByText('On a day').tap();
  await page.getByLabel('Day or date').fill('2 Haytime');
  await button(page, 'Set the timer').tap();
  await expect(button(page, /^Rent/)).toContainText('Day 30 (2 Haytime), 06:00');

  await button(page, 'Set the time').tap();
  const sheet = page.getByRole('dialog');
  await sheet.getByLabel('Time', { exact: true }).fill('05:00');
  await expect(sheet).toContainText('Day 1 (1 Thaw), 05:00 is 23 h ahead. A day runs from dawn to dawn');
  await sheet.getByLabel('Day or date').fill('1 Haytime');
  await sheet.getByLabel('Time', { exact: true }).fill('09:00');
  await button(page, 'Set the clock').tap();
  await expect(page.getByRole('timer')).toContainText('Day 29 · 09:00');

  await link(page, 'Log').tap();
  await button(page, 'End the evening').tap();
  await expect(page.getByText(/^Left off in/)).toContainText('Day 29 (1 Haytime), 09:00');
});
