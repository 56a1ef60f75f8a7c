import { readFileSync } from 'node:fs';
import { guide, openSample } from './everywhere';
import { expect, openApp, test } from './phone';

/** The sample's hexes lie between 2525 and 3535, give or take. A year or a sum of money does not read like this. */
const FOUR_DIGITS = /.{0,30}\b(2[5-9]|3\d)[23]\d\b.{0,30}/g;

/** Runs in the page. Everything that can be read or heard, with what the canvases have written since the last look. */
function everyWord() {
  const attributes = [...document.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
  );
  const typed = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
  const texts = document.evaluate('//body//text()', document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const words = Array.from({ length: texts.snapshotLength }, (_, at) => texts.snapshotItem(at).data);
  return [...words, ...attributes, ...typed, ...window.drawn.splice(0)].join('\n');
}

function noteCanvasText() {
  window.drawn = [];
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  }
}

test('a lettered campaign shows no four-digit label in any screen or export', async ({ context, server }) => {
  await context.addInitScript(noteCanvasText);
  const page = await openApp(context, server.url);
  await openSample(page);
  let seen = '';
  const { tap, fill, stop, go, screen, inSheet, sheet } = guide(page, async (name) => {
    seen = await page.evaluate(everyWord);
    expect.soft(seen.match(FOUR_DIGITS) ?? [], name).toEqual([]);
  });

  // This move and this note are logged before the style changes.
  await tap('Travel north to 3029');
  await go('log');
  await fill('New note', 'Back to [[3030]]');
  await tap('Add note');
  await go('map');
  await tap('Options');
  await tap('Grid');
  await page.getByLabel('Labels are written like').selectOption('B3');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute('title', 'Undo changing the labels');
  await page.evaluate(() => window.drawn.splice(0));
  await inSheet('Grid');

  await screen('', 'AD29');
  await tap('More');
  await fill('Move to a hex, with no rolls or time', 'ad30');
  await tap('Place party');
  await stop('Play', 'AD30');
  expect(seen).toContain('Travel north to AD29');
  await tap('More');
  await tap('Odds');
  await inSheet('Odds', 'AD29');
  await tap('More');
  await tap('Hear a rumour');
  await stop('a rumour', 'A rumour');

  await screen('map/AE32', 'Journey here');
  expect(seen.split('\n')).toContain('AE31');
  await tap('Journey here');
  await stop('a journey', 'Journey to AE32');
  await page.reload();
  await screen('map', 'Options');
  await tap('Find');
  await fill('Label, name or any word of the notes', 'ae32');
  await inSheet('Find', 'AE32');
  await tap('Options');
  await sheet('Generate land', 'Generate a wilderness');
  await tap('Key');
  await stop('the key', 'By label');
  await screen('hex/3030', 'Round about');
  await screen('print', 'AD30');
  await screen('print/booklet', 'Peppercorn');
  await screen('party', 'AD30');
  await screen('saves', 'Restore points');
  await screen('tables', 'Household pests');
  await tap('Landmark');
  await stop('a generated place', 'Add to this hex, AD30');
  await screen('notebook', 'New page');
  await page.getByRole('link', { name: /^Rumours/ }).tap();
  await stop('a page', 'Delete page');

  await screen('log', 'Into AD29');
  await fill('Find in the log', 'ad30');
  await expect(page.getByText('Into AD29')).toBeHidden();
  await stop('a search of the log', 'Back to');
  await tap('End the evening');
  await stop('the recap', 'Left off in AD30');

  await go('campaign');
  for (const title of ['Hex key', 'Referee’s copy', 'Handout', 'Players’ page']) {
    await tap(title);
    const download = page.waitForEvent('download');
    await inSheet(title, /\d [kM]B/, 'Save');
    // Tags, styles and anchors are not read.
    const text = readFileSync(await (await download).path(), 'utf8').replace(/<style.*?<\/style>|<[^>]*>/gs, ' ');
    expect(text, title).toContain('AD30');
    expect.soft(text.match(FOUR_DIGITS) ?? [], title).toEqual([]);
  }

  await tap('Player view');
  await tap('Show the party');
  await page.getByRole('application').press('ArrowUp');
  await stop('the player view', 'AD30');
});
