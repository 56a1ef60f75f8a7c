import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const CASES = [
  ['core', "export { a } from '../storage/commit';", 'refused'],
  ['core/commands', "export type { A } from '../../ui/state';", 'refused'],
  ['core', "export { a } from '../content';", 'refused'],
  ['core/commands', "export { a } from '../hex';", 'allowed'],
  ['content', "export { a } from '../formats/csv';", 'refused'],
  ['content', "export { a } from '../core/hex';", 'allowed'],
  ['storage', "export { a } from '../worker/api';", 'refused'],
  ['formats', "export const a = import('../ui/toast');", 'refused'],
  ['formats', "export { a } from '../core/hex';", 'allowed'],
  ['worker', "export { a } from '../ui/toast';", 'refused'],
  ['worker', "export { a } from '../storage/commit';", 'allowed'],
  ['ui', "import { a } from '../storage/commit'; a();", 'refused'],
  ['ui/play', "import { a } from '../../core/step'; a();", 'refused'],
  ['ui/play', "import { a } from '../../core/commands/play'; a();", 'refused'],
  ['ui', "export const a = import('../content');", 'refused'],
  ['ui', "import type { A } from '../storage/commit'; export type B = A;", 'allowed'],
  ['ui/play', "import { a } from '../../core/hex'; a();", 'allowed'],
].map(([folder, code, verdict], index) => ({ folder, code, verdict, file: `src/${folder}/case-${index}.ts` }));

const project = mkdtempSync(join(tmpdir(), 'hexwatch-imports-'));
let complaints = '';

beforeAll(() => {
  for (const file of ['biome.json', '.gitignore', '.ci']) cpSync(file, join(project, file), { recursive: true });
  for (const { file, code } of CASES) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const run = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'src'], { cwd: project });
  complaints = String(run.stdout).replaceAll('\\', '/');
}, 60_000);

afterAll(() => rmSync(project, { recursive: true }));

test.each(CASES)('in $folder, $code is $verdict by the linter', ({ file, verdict }) => {
  expect(complaints.includes(file) ? 'refused' : 'allowed').toBe(verdict);
});
