import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export async function buildFloor(outDir) {
  await build({
    configFile: false,
    root: fileURLToPath(new URL('./floor', import.meta.url)),
    base: './',
    logLevel: 'error',
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: { outDir, emptyOutDir: true, modulePreload: { polyfill: false } },
    worker: { format: 'es' },
    plugins: [VitePWA({ injectRegister: false, manifest: false, workbox: { clientsClaim: true, skipWaiting: true } })],
  });
}
