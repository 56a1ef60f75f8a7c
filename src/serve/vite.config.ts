import { defineConfig } from 'vite';

/**
 * Node 20 cannot run TypeScript, so the command is built too. Its libraries are built into it, because a global
 * install from git loses a package's dependencies.
 */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: { ssr: 'src/serve/hexwatch.ts', outDir: 'dist-serve', target: 'node20', license: { fileName: 'licences.md' } },
});
