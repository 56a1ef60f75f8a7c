import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { manifest } from './src/offline/manifest.ts';
import { renderPage } from './src/ui/screens/help/render-page.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/**
 * Puts `before-start.js` in the page, under a policy that allows no other inline script. The policy is a tag, because
 * a static host may send no headers of ours. Builds only: the dev server injects styles inline.
 */
const policyAndFirstScript: Plugin = {
  name: 'policy-and-first-script',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const script = readFileSync('src/ui/app/before-start.js', 'utf8').replace(/^\s*\/\/.*\n|^ +/gm, '');
    const hash = createHash('sha256').update(script).digest('base64');
    const worker = Object.keys(bundle).find((name) => name.startsWith('assets/loader-'));
    const tags = [
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}; script-src 'self' 'sha256-${hash}'" />`,
      `<script data-worker="./${worker}">${script}</script>`,
    ];
    return html.replace('<title>', `${tags.join('')}<title>`);
  },
};

/** Renders the docs as the app is built, so that Help ships no Markdown parser. */
const markdownPages: Plugin = {
  name: 'markdown-pages',
  transform(markdown, id) {
    return id.endsWith('.md')
      ? { code: `export default ${JSON.stringify(renderPage(markdown, id))}`, map: null }
      : undefined;
  },
};

/** What a first roll needs. It stays in the entry, and the groups after it take only what is left. */
const startUp: Rolldown.CodeSplittingGroup = { name: 'start-up', tags: ['$initial'] };

/** Small files gzip badly, so the rest of the rules go in one. The sample and the file readers load by themselves. */
const workerRest: Rolldown.CodeSplittingGroup = {
  name: 'game',
  test: /src.(core|storage|content.(?!sample)|worker.(?!main|files))/,
};

/** The code that reads and writes files. The libraries for zips, XML and workbooks load when a file needs them. */
const workerFiles: Rolldown.CodeSplittingGroup = {
  name: 'files',
  test: /src.(worker.files|formats.(?!files.(unpack|workbook|xml)))/,
};

/** Each group takes what those above it have left. Help is in neither, and so loads by itself. */
const pageChunks: Rolldown.CodeSplittingGroup[] = [startUp, { name: 'screens', test: /src.ui.(?!screens.help)/ }];

/** The letters of western Europe and the marks of prose. Any other sign comes from the device's serif. */
const LETTERS = String.fromCodePoint(...Array(256).keys()).replace(/[^A-Za-zÀ-ÿ]/g, '');
const CHARACTERS = `${LETTERS}Œœ0123456789 \u00a0.,:;!?¡¿'"‘’“”„«»()[]-–—…·/&%+−=`;

/** The app uses none of the font's ligatures, fractions or alternate figures, which are a third of its size. */
const smallerFonts: Plugin = {
  name: 'smaller-fonts',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      const options = { targetFormat: 'woff2', keepFeatures: ['kern'], noHinting: true };
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
    }
  },
};

/** An icon needs only its strokes. Its names, and the random keys that React wants, compress badly. */
const smallerIcons: Plugin = {
  name: 'smaller-icons',
  transform: {
    filter: { id: /lucide-preact.*icons/ },
    handler: (code) => ({
      code: code.replace(/key: "\w+"|name: ".*",|size: 24,|aliases: \[[^\]]*\]|^__iconData.node;/gm, ''),
      map: null,
    }),
  },
};

/** Asks V8 to compile the start-up scripts whole, in one pass. The hint counts only on a file's first line. */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  // Frames of an empty page would only hold the script up. Vite drops this attribute from the source's own tag.
  transformIndexHtml: { order: 'post', handler: (html) => html.replace('type="module"', '$& blocking="render"') },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  base: './',
  resolve: { alias: { '../createLucideIcon.mjs': resolve('src/ui/kit/icon.tsx') } },
  // The dev server's scan does not read tsconfig.json for a file that imports by glob.
  optimizeDeps: { entries: ['index.html'], rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  build: {
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    // The budgets are in test/size.mjs.
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: pageChunks } } },
  },
  worker: {
    format: 'es',
    plugins: () => [compileAhead],
    rolldownOptions: {
      output: { comments: { annotation: false }, codeSplitting: { groups: [startUp, workerRest, workerFiles] } },
    },
  },
  plugins: [
    policyAndFirstScript,
    markdownPages,
    compileAhead,
    smallerFonts,
    smallerIcons,
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/offline',
      filename: 'service-worker.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ['**/*'], globIgnores: ['manifest.webmanifest'], rollupFormat: 'iife' },
      manifest,
    }),
  ],
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
