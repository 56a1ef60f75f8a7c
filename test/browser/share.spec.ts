import { readFileSync } from 'node:fs';
import { DIST, startHost } from './host.mjs';
import { expect, readyOffline, test } from './phone';

const KEY = 'Hex,Name,Terrain\n0101,Heron Wood,Woods\n0102,Long Fen,Swamp\n';

const manifest = () => JSON.parse(readFileSync(`${DIST}/manifest.webmanifest`, 'utf8'));
const preview = (page) => page.getByRole('dialog', { name: 'Import preview' });

/** Posts a form as the manifest describes it, which is what Android's share sheet does. */
async function share(page, appUrl, { file, text }) {
  await page.evaluate(
    async ({ appUrl, target, file, text }) => {
      const form = Object.assign(document.createElement('form'), { method: target.method, enctype: target.enctype });
      form.action = new URL(target.action, appUrl).href;
      const input = form.appendChild(document.createElement('input'));
      if (file) {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.content], file.name));
        Object.assign(input, { type: 'file', name: target.params.files[0].name, files: transfer.files });
      } else Object.assign(input, { type: 'hidden', name: target.params.text, value: text });
      document.body.appendChild(form).submit();
    },
    { appUrl, target: manifest().share_target, file, text },
  );
  await page.waitForURL(/#\/campaign/);
}

test('a file shared offline opens in the import preview, once', async ({ page, server }) => {
  await readyOffline(page);
  await server.stop();
  await share(page, server.url, { file: { name: 'marais é.csv', content: KEY } });
  await expect(preview(page)).toContainText('2 hexes');
  await preview(page).getByRole('button', { name: 'Import', exact: true }).tap();
  await expect(preview(page)).toHaveCount(0);
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await expect(page.getByRole('main')).toContainText('Heron Wood');
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('hexwatch-app')]);
});

test('text posted by another site opens a preview and changes nothing', async ({ page, server }) => {
  await readyOffline(page);
  const otherSite = await startHost();
  try {
    await page.goto(`${otherSite.url}icon-192.png`);
    await share(page, server.url, { text: KEY });
  } finally {
    await otherSite.stop();
  }
  await expect(preview(page).getByRole('button', { name: 'Import', exact: true })).toBeEnabled();
  await page.goto(server.url);
  await expect(page.getByRole('main')).toContainText('Plains');
  await expect(page.getByRole('main')).not.toContainText('Heron Wood');
});
