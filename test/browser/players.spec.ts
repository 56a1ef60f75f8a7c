import 'fake-indexeddb/auto';
import { readFile } from 'node:fs/promises';
import { backUp } from '../../src/storage/backups/export';
import { putFile } from '../../src/storage/files';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { campaignOfSecrets, SECRET } from '../core/players/secrets';
import { mapScale } from './fingers.mjs';
import { expect, test } from './phone';
import { referee } from './referee';

/** Runs in the page. Magenta is the marker: it is everywhere but over the two seen hexes, which are green. */
async function paintPicture() {
  const ink = new OffscreenCanvas(800, 800).getContext('2d');
  ink.fillStyle = '#f0f';
  ink.fillRect(0, 0, 800, 800);
  ink.scale(100, 100);
  ink.fillStyle = '#0f0';
  for (const row of [0.5, 1.5]) {
    ink.beginPath();
    for (let corner = 0; corner < 6; corner++) {
      const angle = (corner * Math.PI) / 3;
      ink.lineTo(3.5 + 1.05 * Math.cos(angle), 2 + row * Math.sqrt(3) + 1.05 * Math.sin(angle));
    }
    ink.fill();
  }
  return [...new Uint8Array(await (await ink.canvas.convertToBlob()).arrayBuffer())];
}

/** Runs in the page. Which of the two colours are in a picture's bytes, or else in every picture that the page has had. */
async function coloursIn(bytes) {
  const images = bytes
    ? [new Blob([new Uint8Array(bytes)])]
    : [...window.blobs, ...document.querySelectorAll('canvas')];
  const found = new Set();
  for (const image of images) {
    const bitmap = await createImageBitmap(image);
    const ink = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    ink.drawImage(bitmap, 0, 0);
    const { data } = ink.getImageData(0, 0, bitmap.width, bitmap.height);
    for (let at = 0; at < data.length; at += 4) {
      const lean = Math.min(data[at], data[at + 2]) - data[at + 1];
      if (lean > 120) found.add('magenta');
      if (data[at + 1] - Math.max(data[at], data[at + 2]) > 120) found.add('green');
    }
  }
  return [...found].sort();
}

/** Runs before the app. Keeps all that the worker sends, and all that is written on a canvas. */
function eavesdrop() {
  Object.assign(window, { heard: [], blobs: [] });
  const keep = (_, value) => (value instanceof Blob ? void window.blobs.push(value) : value);
  window.Worker = class extends Worker {
    constructor(...details) {
      super(...details);
      this.addEventListener('message', ({ data }) => window.heard.push(JSON.stringify(data.value, keep)));
    }
  };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.heard.push(text);
    fillText.call(this, text, ...place);
  };
}

async function openSecrets(page, forPlayers = true, records = campaignOfSecrets()) {
  const saved = await SavedCampaign.create(crypto.randomUUID(), records);
  const file = await putFile(saved, new Uint8Array(await page.evaluate(paintPicture)).buffer);
  const after = { file, type: 'image/png', x: -2, y: -2, width: 8, height: 8, opacity: 1, forPlayers };
  const changes = [{ kind: 'picture', id: '', before: undefined, after }];
  await saved.commit({ command: 'picture', name: 'picture', changes, events: [] });
  const backup = await backUp(saved, () => {});
  const buffer = Buffer.from(await backup.blob.arrayBuffer());
  await referee(page).goTo('Campaign');
  await page.getByLabel('Import file').setInputFiles({ name: 'secrets.json', mimeType: 'application/json', buffer });
  await page.getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
}

const words = async (page) =>
  [await page.content(), page.url(), ...(await page.evaluate(() => window.heard))].join('\n');
const lockOf = (page) => page.getByRole('button', { name: 'Leave player view' });

test('the player view’s data, page and PNG hold no secret', async ({ page, context }) => {
  const { tap } = referee(page);
  await openSecrets(page);
  await context.addInitScript(eavesdrop);
  await page.evaluate(() => (location.hash = '#/map/0101'));
  await page.reload();
  await mapScale(page);
  // The same checks do find the markers on the referee's map.
  expect(await words(page)).toMatch(SECRET);
  expect(await page.evaluate(coloursIn)).toEqual(['green', 'magenta']);

  await tap('Clear the selection');
  await tap('Options');
  await tap('Player view');
  await expect(lockOf(page)).toBeVisible();
  await mapScale(page);
  await tap('Show the party');
  await page.getByRole('application', { name: 'Hex map' }).press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('region', { name: 'Hex 0101' })).toContainText('Old mill described');

  await tap('Make a PNG');
  const [download] = await Promise.all([page.waitForEvent('download'), tap('Save')]);
  expect(await page.evaluate(coloursIn, [...(await readFile(await download.path()))])).toEqual(['green']);
  await page.evaluate(() => (window.print = () => {}));
  await tap('Print');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.map-paper')).toBeVisible();
  expect(await page.evaluate(coloursIn)).toEqual(['green']);
  expect(await words(page)).not.toMatch(SECRET);
});

test('a picture that is not marked fit for the players never reaches them', async ({ page, context }) => {
  await openSecrets(page, false);
  await context.addInitScript(eavesdrop);
  await referee(page).goTo('Campaign');
  await referee(page).tap('Player view');
  await expect(lockOf(page)).toBeVisible();
  await mapScale(page);
  expect(await page.evaluate(coloursIn)).toEqual([]);
});

test('a lost party sees the picture of the hex that it is in, and not of the one that it believes', async ({
  page,
  context,
}) => {
  const records = campaignOfSecrets();
  records.party.delete('b');
  for (const [label, hex] of records.hex) records.hex.set(label, { ...hex, seen: undefined });
  const step = { hex: '0102', believed: '0301' };
  records.party.set('0', { ...records.party.get('0'), ...step, trail: [step] });
  await openSecrets(page, true, records);
  await context.addInitScript(eavesdrop);
  await referee(page).goTo('Campaign');
  await referee(page).tap('Player view');
  await expect(lockOf(page)).toBeVisible();
  await mapScale(page);
  expect(await page.evaluate(coloursIn)).toEqual(['green']);
});

test('the handout holds what its preview shows, and the referee’s words only once ticked', async ({ page }) => {
  const { tap, goTo } = referee(page);
  await tap('More');
  await tap('Roll an encounter now');
  await tap('Edit the encounter');
  await page.getByLabel('Who or what', { exact: true }).fill('A vampire (Referee: the reeve)');
  await tap('Close');
  await goTo('Campaign');
  async function saved() {
    const [download] = await Promise.all([page.waitForEvent('download'), tap('Save')]);
    return readFile(await download.path(), 'utf8');
  }

  const theirs = page.getByRole('region', { name: 'What the players get' });
  await tap('Handout');
  await expect(theirs).toContainText('The party');
  await expect(theirs).not.toContainText('vampire');
  expect(await saved()).not.toContain('vampire');
  await tap('Handout');
  await page.getByRole('switch', { name: 'A vampire' }).check();
  await expect(theirs).toContainText('A vampire');
  const handout = await saved();
  expect(handout).toContain('A vampire.');
  expect(handout).not.toContain('the reeve)');
});

test('only a deliberate gesture leaves the player view', async ({ page, context, server }) => {
  const { tap, goTo, button } = referee(page);
  await goTo('Log');
  await goTo('Campaign');
  await tap('Player view');
  await expect(lockOf(page)).toBeVisible();
  const ways = [
    () => page.reload(),
    () => page.goBack(),
    () => page.goto(`${server.url}#/hex/0101`),
    () => page.goto(server.url),
  ];
  for (const way of ways) {
    await way();
    await expect(lockOf(page)).toBeVisible();
    await expect(button('Lazybones')).toHaveCount(0);
  }
  const second = await context.newPage();
  await second.goto(server.url);
  await lockOf(second).tap();
  await expect(second.getByRole('dialog', { name: 'Back to the referee' })).toBeVisible();
  await second.close();

  await lockOf(page).focus();
  await page.keyboard.down(' ');
  await expect(button('Lazybones')).toBeVisible();
});

test('where the lock cannot be stored, the player view comes and goes in place', async ({ context, server }) => {
  await context.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  const page = await context.newPage();
  await page.goto(server.url);
  const { tap, goTo, clock } = referee(page);
  await tap('+1 hour');
  await goTo('Map');
  await tap('Options');
  await tap('Player view');
  await expect(page.getByRole('link', { name: 'Campaign' })).toHaveCount(0);
  await expect(clock).toContainText('07:00');
  await lockOf(page).tap();
  await page.getByLabel('Or type').fill('Referee');
  await tap('Undo');
  await expect(clock).toContainText('06:00');
});
