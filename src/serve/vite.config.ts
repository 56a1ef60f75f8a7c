import { defineConfig } from 'vite';

/** Node 20 cannot run TypeScript, so the command is built too. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'src/serve/hexwatch.ts', outDir: 'dist-serve', target: 'node20' },
});
