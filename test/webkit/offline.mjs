import { test } from 'node:test';
import { startHost } from '../browser/host.mjs';
import { eventually, openWebKit } from './webdriver.mjs';

const named = (tag, name) => `//${tag}[starts-with(@aria-label, "${name}") or normalize-space() = "${name}"]`;
const CLOCK = '//*[@role="timer"]';
const RESULT = '//*[@aria-label="Result"]';

test('WebKit, the engine of every iPhone, plays offline and keeps the campaign', async (t) => {
  const host = await startHost();
  t.after(() => host.stop());
  const browser = await openWebKit(t);
  const shows = (xpath, pattern) =>
    eventually(`${pattern} in ${xpath}`, async () => (await browser.text(xpath)).match(pattern)?.[0]);

  await browser.go(host.url);
  await shows(CLOCK, /06:00/);
  await browser.click(named('button', '+1 hour'));
  await shows(CLOCK, /07:00/);
  await browser.click(named('button', 'Lazybones'));
  const outcome = await shows(RESULT, /Found|Stays hidden|Wrong spot/);
  await eventually('the service worker', () =>
    browser.run('return navigator.serviceWorker.controller?.state === "activated"'),
  );

  await host.stop();
  await browser.run('document.body.dataset.stale = true');
  await browser.reload();
  await shows('//body[not(@data-stale)]', /07:00/);
  await browser.click(named('button', '+1 watch'));
  await shows(CLOCK, /11:00/);

  await browser.click(named('a', 'Log'));
  await eventually('the Log screen', () => browser.run('return location.hash.startsWith("#/log")'));
  await shows('//main', new RegExp(outcome));
  await browser.click(named('a', 'Campaign'));
  await shows('//main', /Ready offline/);
});
