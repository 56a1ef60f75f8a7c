import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from './chromium.mjs';
import { expect } from './phone';
import { referee } from './referee';

/** A browser with a profile on disk, as a phone has. Playwright's usual contexts keep storage in memory. */
export function launchProfile(folder: string, options = {}) {
  return chromium.launchPersistentContext(folder, { ...launchOptions, ...phone, ...options });
}

/** Gives a function that ends the browser at once, as a flat battery or the system would. */
export async function killSwitch(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  return async () => {
    const closed = context.waitForEvent('close');
    // Playwright makes the browser the leader of a process group, so this takes its renderers with it.
    process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL');
    await closed;
  };
}

/** Writes `entries` behind the app's back, and returns all that the database then holds. */
export function database(page, entries = []) {
  return page.evaluate(async (entries) => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = request.onabort = () => reject(request.error);
      });
    const db = await done(indexedDB.open('hexwatch'));
    const transaction = db.transaction('campaigns', entries.length > 0 ? 'readwrite' : 'readonly');
    const store = transaction.objectStore('campaigns');
    for (const { key, value } of entries) store.put(value, key);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), transaction].map(done));
    db.close();
    return keys.map((key, index) => ({ key, value: values[index] }));
  }, entries);
}

/** The entries whose keys go on, after the campaign's id, with these parts. */
export const within = (entries, ...parts) =>
  entries.filter(({ key }) => parts.every((part, index) => key[index + 1] === part));

/** Taps an export button and then Save, and returns the file as it was downloaded. */
export async function exportWith(page, name) {
  await referee(page).tap(name);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save', exact: true }).tap(),
  ]);
  await expect(page.getByRole('dialog', { name: 'Backup' })).toBeHidden();
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export async function chooseFile(page, file) {
  await referee(page).goTo('Campaign');
  await page.getByLabel('Import file').setInputFiles(file);
}

export async function importBackup(page, file) {
  await chooseFile(page, file);
  await page.getByRole('dialog', { name: 'Import preview' }).getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(referee(page).button('Explore')).toBeVisible();
}

export const notSaved = (page) => page.getByRole('alert').filter({ hasText: 'Not saved' });
export const workerOf = (page) => page.workers().at(-1);

export async function passHour(page, until) {
  const { tap, clock } = referee(page);
  await tap('+1 hour');
  await expect(clock).toContainText(until);
}

export async function expectAfterReload(page, time) {
  await page.reload();
  await expect(referee(page).clock).toContainText(time);
}
