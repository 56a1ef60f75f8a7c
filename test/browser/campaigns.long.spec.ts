import { expect, openApp, test } from './phone';
import { referee } from './referee';
import { database, exportWith, importBackup } from './storage';

async function openList(page) {
  await referee(page).goTo('Campaign');
  await page.getByRole('link', { name: 'Switch, start or go back' }).tap();
}

test('the sample is exported, and restored on another phone', async ({ page, browser, server }) => {
  const { tap, goTo, clock } = referee(page);
  await goTo('Campaign');
  await tap('Open sample campaign');
  await expect(referee(page).button('Explore')).toBeVisible();
  await tap('+1 hour');
  await expect(clock).toContainText('07:00');
  await goTo('Campaign');
  await expect(page.getByText('Never exported')).toBeVisible();
  const file = await exportWith(page, 'Export campaign');
  expect(file.name).toMatch(/^The-Rented-March-\d{4}-\d\d-\d\d\.hexwatch$/);
  await expect(page.getByText('Last exported just now.')).toBeVisible();

  const other = await openApp(await browser.newContext(), server.url);
  await importBackup(other, file);
  await expect(referee(other).clock).toContainText('07:00');
  await referee(other).tap('Undo');
  await expect(referee(other).clock).toContainText('06:00');
  await other.context().close();
});

test('a campaign is deleted, got back, and taken back to a restore point', async ({ page }) => {
  const { tap, clock, button } = referee(page);
  await tap('+1 hour');
  await expect.poll(async () => (await database(page)).some(({ value }) => value.slices)).toBe(true);
  await tap('+1 hour');
  await openList(page);
  await tap('Delete My campaign');
  await expect(clock).toContainText('06:00');
  await tap('Get back My campaign');
  await expect(button('Open My campaign')).toBeVisible();
  await tap('Delete My campaign 2');
  await tap('Erase My campaign 2');
  await tap('Erase for good');
  await expect(page.getByRole('heading', { name: 'Deleted' })).toBeHidden();
  await expect(clock).toContainText('08:00');

  await tap('Open a copy');
  await expect(clock).toContainText('07:00');
  await openList(page);
  await button('Open My campaign').tap();
  await expect(clock).toContainText('08:00');
});

test('after an export from the list of campaigns, Campaign tells of later changes', async ({ page }) => {
  const { tap, goTo, button } = referee(page);
  await goTo('Campaign');
  await tap('Open sample campaign');
  await expect(button('Explore')).toBeVisible();
  await openList(page);
  await exportWith(page, 'Export My campaign');
  await tap('Open My campaign');
  await expect(button('Explore')).toBeVisible();
  await goTo('Campaign');
  await expect(page.getByText('Last exported just now.')).toBeVisible();
  await tap('+1 hour');
  await expect(page.getByText('Last exported just now, and changed since.')).toBeVisible();
});

test.describe('installed on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148' });

  test('the backup is shared, and a cancelled share does not count', async ({ context, server }) => {
    await context.addInitScript(() => {
      const { matchMedia } = window;
      window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (window.shared.push(files[0].name) === 1) throw new DOMException('', 'AbortError');
      };
    });
    const page = await openApp(context, server.url);
    const { tap, goTo } = referee(page);
    await goTo('Campaign');
    await tap('Export campaign');
    await tap('Save');
    await expect(page.getByText('That was cancelled')).toBeVisible();
    await expect(page.getByText('Never exported')).toBeAttached();
    await tap('Save');
    await expect(page.getByText('Last exported just now.')).toBeVisible();
    expect(await page.evaluate(() => window.shared)).toHaveLength(2);
  });
});
