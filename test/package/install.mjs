// Installs the last commit outside the checkout, in each way that a user might, and runs the command.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'hexwatch-package-'));
after(() => rmSync(scratch, { recursive: true }));

// Without what `npm run` adds, or the checkout's own tools would stand in for any that the package lacks.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_config_.*prefix$/.test(name))),
  PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''),
};

const run = (command, args, cwd = scratch) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });

function freshClone(name) {
  run('git', ['clone', '--quiet', join(import.meta.dirname, '../..'), name]);
  return join(scratch, name);
}

/** Starts a server in a process group of its own, which ends with the test. Gives its port and what it printed. */
function serve(t, command, args, cwd = scratch) {
  const server = spawn(command, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.exitCode === null && process.kill(-server.pid));
  return new Promise((resolve, reject) => {
    let printed = '';
    server.on('error', reject).on('exit', () => reject(new Error(`It stopped, having printed: ${printed}`)));
    server.stdout.on('data', (text) => {
      printed += text;
      const port = printed.match(/localhost:(\d+)\//)?.[1];
      if (port) resolve({ port, printed });
    });
  });
}

async function assertServesApp(port) {
  const get = (path) => fetch(`http://127.0.0.1:${port}/${path}`);
  const page = await (await get('')).text();
  assert.match(page, /<title>Hexwatch<\/title>/);
  for (const script of [page.match(/src="\.\/(.*?\.js)"/)[1], 'service-worker.js']) {
    assert.match((await get(script)).headers.get('Content-Type'), /javascript/);
  }
  assert.equal((await get('package.json')).status, 404);
}

/** Linux lists a listening socket as its address and port in hexadecimal. */
function assertListensOn(address, port) {
  if (!existsSync('/proc/net/tcp')) return;
  const socket = `${address}:${Number(port).toString(16).toUpperCase().padStart(4, '0')} 00000000:0000 0A`;
  assert.ok(readFileSync('/proc/net/tcp', 'utf8').includes(socket), `nothing listens at ${socket}`);
}

async function assertInstalls(t, name, source) {
  run('npm', ['install', '--global', '--prefix', join(scratch, name), source]);
  const hexwatch = join(scratch, name, 'bin/hexwatch');
  assert.match(run(hexwatch, ['--help']), /--port.*--host/s);

  const local = await serve(t, hexwatch, ['--port', '0']);
  await assertServesApp(local.port);
  assertListensOn('0100007F', local.port);

  for (const [args, message] of [
    [['--port', local.port], /is in use/],
    [['--port', 'many'], /whole number/],
    [['--prot'], /--prot/],
  ]) {
    const refused = spawnSync(hexwatch, args, { encoding: 'utf8', timeout: 60_000 });
    assert.ok(refused.status > 0);
    assert.match(refused.stderr, message);
    assert.doesNotMatch(refused.stderr, /^\s+at /m);
  }

  const shared = await serve(t, hexwatch, ['--port', '0', '--host']);
  await assertServesApp(shared.port);
  assertListensOn('00000000', shared.port);
  assert.match(shared.printed, /scan this|not on a network/);
}

test('a fresh clone', async (t) => {
  const clone = freshClone('clone');
  await t.test('serves the app with npm start', async (t) => {
    await assertServesApp((await serve(t, 'npm', ['start', '--', '--port', '0'], clone)).port);
  });
  await t.test('installs from npm pack', async (t) => {
    run('npm', ['pack', '--silent'], clone);
    const tarball = readdirSync(clone).find((name) => name.endsWith('.tgz'));
    await assertInstalls(t, 'from-pack', join(clone, tarball));
  });
});

test('installs from a git URL', (t) => assertInstalls(t, 'from-git', `git+${pathToFileURL(freshClone('remote'))}`));
