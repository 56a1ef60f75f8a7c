import 'fake-indexeddb/auto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { marked } from 'marked';
import { sampleCampaign } from '../../src/content/sample/index';
import { backUp } from '../../src/storage/backups/export';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { guide, LEGS } from './everywhere';
import { DIST, startHost } from './host.mjs';
import { test as base, expect, openApp, readyOffline } from './phone';
import { referee } from './referee';
import { exportWith, importBackup } from './storage';

const test = base.extend({
  /** A second server. Every address in the referee's text points at it, and it should never hear a thing. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  elsewhere: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
  /** Lists what was asked for besides the build's own files. The context hears workers and service workers too. */
  strays: async ({ context, server, elsewhere }, use) => {
    const asked = [];
    context.on('request', (request) => asked.push(`${request.method()} ${request.url().split('#')[0]}`));
    context.on('page', (page) => page.on('websocket', (socket) => asked.push(socket.url())));
    const [own, { origin }] = [`GET ${server.url}`, new URL(server.url)];
    const isOwn = (line) =>
      line.startsWith(`GET blob:${origin}/`) ||
      (line.startsWith(own) && existsSync(join(DIST, line.slice(own.length))));
    await use(() => ({
      asked: [...asked, ...server.requests.map((path) => `GET ${origin}${path}`)].filter((line) => !isOwn(line)),
      heard: elsewhere.requests,
    }));
  },
  page: async ({ context, server, strays: _listeningFirst }, use) => {
    const page = await openApp(context, server.url);
    await readyOffline(page);
    await use(page);
  },
});

const NOTHING = { asked: [], heard: [] };
const TAG = '<b data-planted>';
const markupFor = ({ url }) => `${TAG}x</b><img data-planted src="${url}a"> ![y](${url}b) [z](${url}c) ${url}d`;

/** The sample, with markup after every piece of its text. */
async function markedSample(markup) {
  const records = sampleCampaign();
  const TEXT = ['name', 'names', 'notes', 'description', 'faction', 'season', 'text', 'terrain'];
  function mark(value, key = '') {
    if (typeof value === 'string') return TEXT.includes(key) ? `${value} ${markup}` : value;
    if (Array.isArray(value)) return value.map((item) => mark(item, key));
    if (typeof value !== 'object') return value;
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mark(item, name)]));
  }
  for (const [kind, byId] of Object.entries(records)) {
    // Tables keep the names that they are called by. The tour names one of its own.
    for (const [id, record] of byId) byId.set(id, { ...mark(record), ...(kind === 'table' && { name: record.name }) });
  }
  const { blob } = await backUp(await SavedCampaign.create(crypto.randomUUID(), records), () => {});
  return {
    name: 'marked.hexwatch',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(await blob.arrayBuffer()),
  };
}

/** Runs in the page. Whatever the planted markup would become if it were taken for HTML or Markdown. */
function liveMarkup({ html, url }) {
  const within = html ? new DOMParser().parseFromString(html, 'text/html') : document;
  return [...within.querySelectorAll(`[data-planted], [src^="${url}"], [href^="${url}"]`)].map((it) => it.outerHTML);
}

test.describe.configure({ mode: 'parallel' });

for (const [name, leg] of Object.entries(LEGS)) {
  test(`${name}: markup stays text, and only the app’s own files are requested`, async ({
    page,
    elsewhere,
    strays,
  }) => {
    const markup = markupFor(elsewhere);
    await importBackup(page, await markedSample(markup));
    const showing = [];
    async function look(stop) {
      expect(await page.evaluate(liveMarkup, { url: elsewhere.url }), stop).toEqual([]);
      if ((await page.getByRole('main', { includeHidden: true }).innerText()).includes(TAG)) showing.push(stop);
      if (!/^#\/(hex\/\d|print\/(hex|booklet))/.test(stop)) return;
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('.paper').first()).toContainText(markup);
      expect(await page.evaluate(liveMarkup, { url: elsewhere.url }), `${stop} in print`).toEqual([]);
      await page.emulateMedia({ media: 'screen' });
    }
    await leg(guide(page, look, markup, ` ${markup}`));
    expect(showing.length, 'stops that show the markup as it was typed').toBeGreaterThan(1);
    if (name === 'map') expect(showing).toContain('the player view');
    expect(strays()).toEqual(NOTHING);
  });
}

test('markup stays text in every export, and making them requests nothing', async ({ page, elsewhere, strays }) => {
  const { goTo, tap } = referee(page);
  const [markup, { url }] = [markupFor(elsewhere), elsewhere];
  const { fill, choose } = guide(page, async () => {});
  async function exported(name) {
    await tap(name);
    const [download] = await Promise.all([page.waitForEvent('download'), tap('Save')]);
    return readFileSync(await download.path(), 'utf8');
  }
  async function expectInertMarkdown(name) {
    const html = marked.parse(await exported(name));
    expect(await page.evaluate(liveMarkup, { html, url }), name).toEqual([]);
    const read = await page.evaluate(
      (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent,
      html,
    );
    expect(read, name).toContain(markup);
  }
  expect(await page.evaluate(liveMarkup, { html: marked.parse(markup), url }), 'left unescaped').toHaveLength(5);

  await importBackup(page, await markedSample(markup));
  await goTo('Log');
  await fill('New note', markup);
  await page.getByLabel('Let the players read this').check();
  await tap('End the evening');
  for (const name of ['Referee’s copy', 'Handout']) await expectInertMarkdown(name);

  await goTo('Campaign');
  await choose('key.csv', Buffer.from(`Hex,Terrain,Name,Notes\n5050,Woods,=1+1,@SUM(A1)\n5051,Woods,+1+1,-1+1`));
  await page.getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const name of ['Random tables', 'Referee’s copy', 'Handout']) await expectInertMarkdown(name);

  const key = await exported('Hex key');
  expect(key).toContain(markup.replaceAll('"', '""'));
  expect(key).toMatch(/^5050,.*'=1\+1.*'@SUM\(A1\).*\r\n5051,.*'\+1\+1.*'-1\+1/m);
  // Text Mapper copies its input into an SVG.
  const map = await exported('Hex map');
  expect(map).toContain('Castle Quarterday');
  expect(await page.evaluate(liveMarkup, { html: map, url })).toEqual([]);
  const backup = gunzipSync((await exportWith(page, 'Export campaign')).buffer).toString();
  expect(JSON.parse(backup.split('\n')[0]).name).toBe(`The Rented March ${markup}`);
  expect(strays()).toEqual(NOTHING);
});

test('a stray request from either worker would be caught', async ({ page, context, server, elsewhere, strays }) => {
  expect(strays()).toEqual(NOTHING);
  const request = async (address) => void (await fetch(address, { mode: 'no-cors' }));
  await page.workers()[0].evaluate(request, `${elsewhere.url}rules`);
  await context.serviceWorkers()[0].evaluate(request, `${elsewhere.url}offline`);
  await page.workers()[0].evaluate(request, `${server.url}index.html?told=all`);
  expect(elsewhere.requests).toEqual(['/some/path/rules', '/some/path/offline']);
  const lines = [`${elsewhere.url}rules`, `${elsewhere.url}offline`, `${server.url}index.html?told=all`];
  await expect.poll(() => strays().asked).toEqual(expect.arrayContaining(lines.map((line) => `GET ${line}`)));
});
