import { stat } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from './phone';
import { referee } from './referee';

test('the sample’s page is read on a small phone with no script and no request', async ({ page, browser }, info) => {
  const { tap, goTo } = referee(page);
  await goTo('Campaign');
  await tap('Open sample campaign');
  await tap('Travel north to');
  await goTo('Campaign');
  await tap('Players’ page');
  const story = 'The Rent Party set out from Castle Quarterday';
  await expect(page.getByRole('region', { name: 'What the players get' })).toContainText(story);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await tap('Copy as text');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(story);
  // Over plain HTTP there is no clipboard.
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await tap('Copy as text');
  await expect(page.getByRole('textbox', { name: 'The report' })).toHaveValue(new RegExp(story));

  const [download] = await Promise.all([page.waitForEvent('download'), tap('Save')]);
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  expect((await stat(file)).size).toBeLessThan(300_000);

  const theirs = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 360, height: 640 } });
  const requests = [];
  theirs.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
  await theirs.goto(pathToFileURL(file).href);
  await expect(theirs.locator('#story')).toContainText(story);
  await expect(theirs.locator('body')).not.toContainText(/Referee|Osric/);
  await theirs.locator('.map').getByRole('link', { name: '3029' }).click();
  await expect(theirs.locator(':target').getByRole('heading', { name: 'The Rent Wagon' })).toBeInViewport();
  expect(await theirs.evaluate(() => [document.documentElement.scrollWidth, document.scripts.length])).toEqual([
    360, 0,
  ]);
  expect(requests).toEqual([pathToFileURL(file).href]);
  await theirs.close();
});
