// Installs the build tools unless they are here, so that `npm start`, `npm test` and an install from git need no
// step before them. Plain JavaScript, because nothing that could compile it is here yet.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

// `npm install --global` passes its settings down, and would have these installed globally and without dev tools.
const HERE = '--include=dev --global=false --location=project';

if (spawnSync(`npm ls ${HERE}`, { shell: true }).status !== 0) {
  process.exitCode = spawnSync(`npm ci --ignore-scripts ${HERE}`, { shell: true, stdio: 'inherit' }).status ?? 1;
}

// A global install from git links the package to npm's temporary clone, unpacks through the link, then deletes the
// clone (https://github.com/npm/cli/issues/6984). Put back the empty folder that npm meant to unpack into.
const prefix = process.env.npm_config_global_prefix;
if (prefix && basename(process.cwd()).startsWith('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/hexwatch');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
