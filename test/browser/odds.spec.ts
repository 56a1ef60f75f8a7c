import { expect, test } from './phone';

test('the odds follow the advised search, and then the dials', async ({ page }) => {
  async function open() {
    await page.getByRole('button', { name: 'More', exact: true }).tap();
    await page.getByRole('button', { name: 'Odds' }).tap();
  }
  const sheet = page.getByRole('dialog', { name: 'Odds' });

  await open();
  await expect(sheet.getByRole('button', { name: 'All together' })).toContainText('12.0%');
  await expect(sheet).toContainText('Woods, Swamp, Mountains 42.1%');
  await expect(sheet.getByRole('button', { name: 'Singly' })).toContainText('18.5%');
  await sheet.getByRole('button', { name: 'Singly' }).tap();
  await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('10:00');
  await expect(page.getByRole('button', { name: 'Subsection 4, searched 1 time' })).toBeVisible();

  await open();
  await expect(sheet).toContainText('81.5%');
  await expect(sheet.getByRole('listitem')).toHaveText(['100% if in 5 and 6', '72.2% if in 1–4']);
  const secret = /In the right spot|Nothing is hidden/;
  await expect(sheet).not.toContainText(secret);
  await sheet.getByText('What is really there').tap();
  await expect(sheet).toContainText(secret);
  await sheet.getByRole('button', { name: 'Close' }).tap();

  await page.getByRole('link', { name: 'Campaign' }).tap();
  await page.getByRole('link', { name: 'House rules' }).tap();
  await page.getByRole('link', { name: 'Tune the difficulty' }).tap();
  const firstDay = page.getByRole('row', { name: 'After 1 day' }).getByRole('cell');
  await expect(firstDay).toHaveText(['53.7%']);
  await page.getByRole('radio', { name: '12 lozenges' }).tap();
  await expect(firstDay).toHaveText(['35.2%', '53.7%']);
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await expect(page.getByRole('button', { name: 'Subsection 12' })).toBeVisible();
});
