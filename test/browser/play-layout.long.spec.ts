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

/** Runs in the page. Whether the card's first words to read aloud, or else its heading, show without scrolling. */
function isFirstPassageWhole(card) {
  const words = (card.querySelector('.story') ?? card.querySelector('h2')).getBoundingClientRect();
  const frame = card.querySelector('.result-words').getBoundingClientRect();
  return words.height > 0 && words.top >= frame.top && words.bottom <= Math.min(frame.bottom, innerHeight);
}

async function placeParty(page, hex) {
  const { tap } = referee(page);
  await tap('More');
  await page.getByLabel('Move to a hex').fill(hex);
  await tap('Place party');
  await expect(page.locator('.hex-title')).toContainText(hex);
}

test('in every hex of the sample no label crosses another, and the first words to read aloud are whole', async ({
  page,
}) => {
  test.slow();
  page.setDefaultTimeout(10_000);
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
    expect.soft(await result.evaluate(isFirstPassageWhole), label).toBe(true);

    // The sample's four PCs see whatever has a CS of 4 or less.
    const inSight = features.filter(({ status, concealment }) => status !== 'hidden' || concealment <= 4);
    const told = await result.textContent();
    for (const { name } of inSight) expect.soft(told, label).toContain(name);
  }
});

test('a description of 2,000 words and a hex of twelve features stay usable at 320 px', async ({ page }) => {
  const { tap, goTo, button, result } = referee(page);
  const description = `${'The road goes ever on. '.repeat(400)}It ends.`;
  const rows = Array.from(
    { length: 12 },
    (_, index) => `2020,Settled,The Long Named Ruin ${index + 1},0,${description}`,
  );
  await goTo('Campaign');
  await page.getByLabel('Import file').setInputFiles({
    name: 'ruins.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(['Hex,Terrain,Feature name,Feature CS,Feature description', ...rows].join('\n')),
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
