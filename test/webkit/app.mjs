// WebKit is the engine of every iPhone, and the nearest thing to one that runs here.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startHost } from '../browser/host.mjs';
import { eventually, openWebKit } from './webdriver.mjs';

const named = (tag, name) => `//${tag}[starts-with(@aria-label, "${name}") or text()[normalize-space() = "${name}"]]`;
const field = (label) =>
  `//*[@id = //label[normalize-space() = "${label}"]/@for or (@id and @aria-label = "${label}")]`;
const CLOCK = '//*[@role="timer"]';
const RESULT = '//*[@aria-label="Result"]';

const SCREENS = [...readFileSync('src/ui/app/screens.ts', 'utf8').matchAll(/\['([\w-]+)', screen\(/g)].map(
  ([, name]) => name,
);

async function openApp(t) {
  const host = await startHost();
  t.after(() => host.stop());
  const browser = await openWebKit(t);
  const shows = (xpath, pattern) =>
    eventually(`${pattern} in ${xpath}`, async () => (await browser.text(xpath)).match(pattern)?.[0]);
  const press = (name) => browser.click(`${named('button', name)}[not(@disabled)]`);

  async function open(route) {
    await browser.run((hash) => {
      if (location.hash !== hash) document.querySelector('main').dataset.stale = true;
      location.hash = hash;
    }, `#/${route}`);
    await eventually(`#/${route}`, () => browser.run(() => document.querySelector('main:not([data-stale]) > *')));
  }

  await browser.go(host.url);
  await shows(CLOCK, /06:00/);
  return { host, browser, shows, press, open };
}

/** Runs in the page. WebDriver has no way to read a download, so this keeps the file that the link would save. */
function catchDownloads() {
  const files = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    const url = createObjectURL(file);
    files.set(url, file);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.saved = files.get(this.href);
  };
}

/** Runs in the page. Chooses a CSV file with this text, or else the file that was saved last. */
function chooseFile(csv) {
  const transfer = new DataTransfer();
  transfer.items.add(csv ? new File([csv], 'key.csv') : window.saved);
  const input = document.querySelector('input[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

test('it plays offline and keeps the campaign', async (t) => {
  const { host, browser, shows, press } = await openApp(t);
  await press('+1 hour');
  await shows(CLOCK, /07:00/);
  await press('Lazybones');
  const outcome = await shows(RESULT, /Found|Stays hidden|Wrong spot/);
  await eventually('the service worker', () =>
    browser.run(() => navigator.serviceWorker.controller?.state === 'activated'),
  );

  await host.stop();
  await browser.run(() => document.body.toggleAttribute('data-stale'));
  await browser.reload();
  await shows('//body[not(@data-stale)]', /07:00/);
  await press('+1 watch');
  await shows(CLOCK, /11:00/);

  await browser.click(named('a', 'Log'));
  await eventually('the Log screen', () => browser.run(() => location.hash.startsWith('#/log')));
  await shows('//main', new RegExp(outcome));
  await browser.click(named('a', 'Campaign'));
  await shows('//main', /Ready offline/);
});

test('with the sample campaign', async (t) => {
  const { browser, shows, press, open } = await openApp(t);
  await browser.run(() => {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  });
  await browser.run(catchDownloads);
  await open('campaign');
  await press('Open sample campaign');
  await shows('//main', /3030.*Explore/s);

  async function save(name) {
    await browser.run(() => delete window.saved);
    await press(name);
    await press('Save');
    await eventually(`the file from ${name}`, () => browser.run(() => window.saved?.size));
  }

  await t.test('every screen opens, and fits the width of the window', async () => {
    assert.ok(SCREENS.includes('map'));
    for (const route of [...SCREENS, 'hex/3030', 'print/booklet', 'print/cheat-sheet', 'help/play', '']) {
      await open(route);
      const faults = await browser.run(() => ({
        alert: document.querySelector('[role=alert]')?.textContent ?? '',
        overflow: Math.max(0, document.documentElement.scrollWidth - innerWidth),
        errors: window.errors,
      }));
      assert.deepEqual(faults, { alert: '', overflow: 0, errors: [] }, `#/${route}`);
    }
  });

  await t.test('a long note is readable whole, on a worksheet and in the log', async () => {
    for (const [route, xpath] of [
      ['hex/3132', field('Notes')],
      ['log', '//textarea[@placeholder="Write a note"]'],
    ]) {
      await open(route);
      await browser.type(xpath, `${'The ferryman will not cross after dark. '.repeat(30)}The end.`);
      await eventually(`the whole note on #/${route}`, () =>
        browser.run(() => {
          const { value, clientHeight, scrollHeight } = document.activeElement;
          return value.includes('The end.') && scrollHeight <= clientHeight;
        }),
      );
    }
  });

  await t.test('a hex key is imported, and is in the exported key', async () => {
    await open('campaign');
    await browser.run(chooseFile, 'Hex,Name,Terrain\n4040,Héron Wood,Woods\n');
    await press('Import');
    await eventually('the preview to close', () => browser.run(() => !document.querySelector('dialog')));
    await open('campaign');
    await save('Hex key');
    assert.match(await browser.run(() => window.saved.text()), /4040.*Héron Wood/);
  });

  await t.test('the map is saved as a PNG with a picture in it', async () => {
    await open('map');
    await press('Options');
    await save('Make a PNG');
    const { type, width, colours } = await browser.run(async () => {
      const picture = await createImageBitmap(window.saved);
      const pen = document.createElement('canvas').getContext('2d');
      pen.drawImage(picture, 0, 0, 100, 100);
      const pixels = new Uint32Array(pen.getImageData(0, 0, 100, 100).data.buffer);
      return { type: window.saved.type, width: picture.width, colours: new Set(pixels).size };
    });
    assert.equal(type, 'image/png');
    assert.ok(width > 1000 && colours > 50, `${width} px wide, in ${colours} colours`);
  });

  await t.test('a backup is exported, and restored with its notes', async () => {
    await open('campaign');
    await save('Export campaign');
    await open('hex/3132');
    await browser.type(field('Notes'), ' Written after the backup.');
    await open('campaign');
    await browser.run(chooseFile);
    await browser.click('//dialog//button[. = "Import" or . = "Open as a copy"][not(@disabled)]');
    await shows('//main', /Explore/);
    await open('hex/3132');
    const notes = await eventually('the notes', () =>
      browser.run(() => [...document.querySelectorAll('textarea')].map(({ value }) => value).join('')),
    );
    assert.match(notes, /The end\./);
    assert.doesNotMatch(notes, /after the backup/);
    assert.deepEqual(await browser.run(() => window.errors), []);
  });

  await t.test('the players’ page is readable at 360 px with scripts off', async () => {
    await open('campaign');
    await save('Players’ page');
    const file = await browser.run(() => window.saved.text());
    await browser.go('about:blank');
    await browser.run((srcdoc) => {
      // A sandboxed frame runs no script, as a phone's preview of a file runs none.
      const frame = Object.assign(document.createElement('iframe'), {
        sandbox: 'allow-same-origin',
        width: 360,
        srcdoc,
      });
      document.body.append(frame);
    }, file);
    await eventually('the page', () => browser.run(() => !!frames[0].document.querySelector('footer')));
    const { text, tile, ...faults } = await browser.run(() => {
      const { documentElement: root, body } = frames[0].document;
      return {
        text: body.textContent,
        tile: body.querySelector('.map a').getBoundingClientRect().height,
        overflow: root.scrollWidth - root.clientWidth,
        requests: frames[0].performance.getEntriesByType('resource').length,
      };
    });
    assert.match(text, /The Rented March.*The black ram.*Castle Quarterday/s);
    assert.ok(tile >= 44, `a hex is ${tile} px high`);
    assert.deepEqual(faults, { overflow: 0, requests: 0 });
  });
});
