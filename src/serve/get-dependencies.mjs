// Installs the build tools unless they are here, so that `npm start`, `npm test` and an install from git need no
// step before them. Plain JavaScript, because nothing that could compile it is here yet.
import { spawnSync } from 'node:child_process';

// `npm install --global` passes its settings down, and would have these installed globally and without dev tools.
const HERE = '--include=dev --global=false --location=project';

if (spawnSync(`npm ls ${HERE}`, { shell: true }).status !== 0) {
  process.exitCode = spawnSync(`npm ci --ignore-scripts ${HERE}`, { shell: true, stdio: 'inherit' }).status ?? 1;
}
