import { sampleCampaign } from '../../src/content/sample/index';
import { neighbour } from '../../src/core/geometry/hex';
import { layoutFaults } from './access-layout';
import { expect, test } from './phone';
import { referee } from './referee';

/** Runs in the page. Names each two labels of the diagram that cross, as they are really drawn. */
function crossedLabels() {
  const labels = [...document.querySelectorAll('.surroundings text, .neighbour > *, .hex-title > *, .outlook > *')]
    .map((label) => ({ words: label.textContent, box: label.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  if (labels.length < 14) return ['The labels are missing'];
  const shared = (a, b, from, to) => Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]);
  return labels.flatMap((a, index) =>
    labels
      .slice(index + 1)
      .filter((b) => shared(a, b, 'left', 'right') > 1 && shared(a, b, 'top', 'bottom') > 1)
      .map((b) => `${a.words} crosses ${b.words}`),
  );
}

async function placeParty(page, hex) {
  const { tap } = referee(page);
  await tap('More');
  await page.getByLabel('Move to a hex').fill(hex);
  await tap('Place party');
  await expect(page.getByRole('link', { name: new RegExp(`^${hex}`) }).first()).toBeVisible();
}

test('in every hex of the sample no label crosses another, and the first words to read aloud are whole', async ({
  page,
}) => {
  test.setTimeout(170_000);
  const { tap, result } = referee(page);
  const { hex: hexes, campaign } = sampleCampaign();
  await tap('Try the sample campaign');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Castle Quarterday');

  for (const { label, features } of hexes.values()) {
    await placeParty(page, neighbour(label, 3, campaign.get('').layout));
    await tap(`Travel north to ${label}`);
    await expect(page.locator('.hex-title')).toContainText(label);
    await page.evaluate(() => document.fonts.ready);
    expect.soft(await page.evaluate(crossedLabels), label).toEqual([]);

    const inSight = features.filter(({ status, concealment }) => status !== 'hidden' || concealment <= 4);
    for (const { name } of inSight) await expect.soft(result, label).toContainText(name);
    const first = result.locator(inSight.length > 0 ? '.story' : '.story, h2').first();
    await expect.soft(first, label).toBeInViewport({ ratio: 1 });
  }
});

test('a description of 2,000 words and a hex of twelve features stay usable at 320 px', async ({ page }) => {
  const { tap, goTo, button, result } = referee(page);
  const description = `${'The road goes ever on. '.repeat(400)}It ends.`;
  const rows = Array.from({ length: 12 }, (_, index) => `2020,Woods,The Long Named Ruin ${index + 1},0,${description}`);
  await goTo('Campaign');
  await page.getByLabel('Import file').setInputFiles({
    name: 'ruins.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['Hex,Terrain,Feature,CS,Description', ...rows].join('\n')),
  });
  await page.getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.setViewportSize({ width: 320, height: 568 });
  await goTo('Play');
  await placeParty(page, '2021');
  await tap('Travel north to 2020');

  await expect(page.locator('.diagram .feature-mark')).toHaveCount(12);
  expect(await page.evaluate(crossedLabels)).toEqual([]);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expect(button('Travel south to')).toBeInViewport({ ratio: 1 });
  const words = result.locator('.result-words');
  const folded = (await words.boundingBox()).height;
  await words.tap({ position: { x: 8, y: 30 } });
  await expect.poll(async () => (await words.boundingBox()).height).toBeGreaterThan(folded + 150);
  await result.getByRole('heading', { name: /Ruin 12$/ }).scrollIntoViewIfNeeded();
  await expect(button(/^(Search|Continue)/)).toBeInViewport({ ratio: 1 });
});
