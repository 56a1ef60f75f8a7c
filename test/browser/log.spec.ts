import { expect, test } from './phone';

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
  await page.getByRole('checkbox', { name: 'Lit' }).check();
  await button(page, 'Add a timer').tap();
  await page.getByLabel('What falls due').fill('Haste ends');
  await page.getByLabel('In', { exact: true }).fill('-2');
  await button(page, 'Set the timer').tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('1 minute to');
  await page.getByLabel('In', { exact: true }).fill('2');
  await button(page, 'Set the timer').tap();
  await expect(page.getByRole('dialog')).toBeHidden();

  await link(page, 'Play').tap();
  await button(page, /^Rest/).tap();
  await button(page, 'One watch').tap();
  const result = page.getByRole('status', { name: 'Result' });
  await expect(result.getByRole('heading')).toHaveText('Due: Haste ends');
  await expect(result).toContainText('Torches: 2 used up, 4 left');
  await expect(page.getByRole('timer')).toContainText('08:00');
  await expect(button(page, 'Continue')).toBeVisible();

  await button(page, 'Undo').tap();
  await expect(page.getByRole('timer')).toContainText('06:00');
  await page.goto(`${server.url}#/supplies`);
  await expect(page.getByRole('textbox', { name: 'Amount of Torches' })).toHaveValue('6');
  await expect(button(page, /^Haste ends/)).toContainText('in 2 h');
});
