import { expect, test } from 'vitest';
import { importFaults } from '../.ci/check-imports.mjs';

test.each([
  ['core/engine', "export { a } from '../../storage/log';", 'refused'],
  ['core/commands', "export type { A } from '../../ui/kit/route';", 'refused'],
  ['core', "export { a } from '../content';", 'refused'],
  ['core/commands', "export { a } from '../geometry/hex';", 'allowed'],
  ['content', "export { a } from '../formats/sheet';", 'refused'],
  ['content', "export { a } from '../core/geometry/hex';", 'allowed'],
  ['storage', "export { a } from '../worker/api';", 'refused'],
  ['storage', "export { a } from '../formats/sheet';", 'refused'],
  ['formats', "export const a = import('../ui/kit/toast');", 'refused'],
  ['formats', "export { a } from '../storage/log';", 'refused'],
  ['formats', "export { a } from '../core/geometry/hex';", 'allowed'],
  ['worker', "export { a } from '../ui/kit/toast';", 'refused'],
  ['worker', "export { a } from '../storage/log';", 'allowed'],
  ['ui/app', "import { a } from '../../storage/log';", 'refused'],
  ['ui/app', "export const a = import('../../content');", 'refused'],
  ['ui/app', "import type { A } from '../../storage/log';", 'allowed'],
  ['ui/app', "export const a = import('../screens/map/MapScreen');", 'allowed'],
  ['ui/screens/play', "import { a } from '../../../core/step';", 'refused'],
  ['ui/screens/play', "import { a } from '../../../core/commands/play';", 'refused'],
  ['ui/screens/play', "import { a } from '../../../core/procedures/travel';", 'refused'],
  ['ui/screens/play', "import { type A } from '../../../core/procedures/travel';", 'refused'],
  ['ui/screens/play', "import { a } from '../../../core/geometry/hex';", 'allowed'],
  ['ui/screens/play', "import { a } from './odds/OddsSheet';", 'allowed'],
  ['ui/screens/play', "import type { A } from '../map/state';", 'refused'],
  ['ui/screens/play', "import '../map/map.css';", 'refused'],
  ['ui/screens/play', "import { a } from '../../app/App';", 'refused'],
  ['ui/shared/result', "import { a } from '../../screens/play/PlayScreen';", 'refused'],
  ['ui/kit', "import { a } from '../shared/session/send';", 'refused'],
  ['ui/kit', "import type { A } from '../../core/records/hex';", 'refused'],
])('in %s, %s is %s', (folder, code, verdict) => {
  expect(importFaults({ [`${folder}/file.ts`]: code })).toHaveLength(verdict === 'refused' ? 1 : 0);
});

test.each([
  ['through different files', { 'core/a/one.ts': "import '../b/one';", 'core/b/two.ts': "import '../a/two';" }],
  ['with a subfolder', { 'worker/one.ts': "import './a/one';", 'worker/a/two.ts': "import type { A } from '../two';" }],
  [
    'of three',
    {
      'core/a/x/one.ts': "import '../../b/one';",
      'core/b/one.ts': "import '../c/one';",
      'core/c/one.ts': "import '../a/two';",
    },
  ],
])('a circle between folders, %s, is refused', (_, sources) => {
  expect(importFaults(sources)).toEqual([expect.stringContaining('A circle between folders')]);
});
