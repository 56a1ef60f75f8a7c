import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

/** Retries until `attempt` gives something truthy, and gives that. */
export async function eventually(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(200)) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Debian's WebKit, over WebDriver: Playwright drives only a WebKit of its own making. Closes with the test. */
export async function openWebKit(t) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'hexwatch-webkit-'));
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore', detached: true });
  await once(driver, 'spawn');
  t.after(async () => {
    process.kill(-driver.pid);
    await once(driver, 'exit');
    rmSync(home, { recursive: true, maxRetries: 5 });
  });

  async function send(path, body) {
    const options = { signal: AbortSignal.timeout(PATIENCE_MS), ...(body && { method: 'POST' }) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { ...options, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await eventually('WebKitWebDriver', () => send('/status'));
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 450, height: 900 });

  async function find(xpath) {
    const element = await send(`${session}/element`, { using: 'xpath', value: xpath });
    return `${session}/element/${Object.values(element)[0]}`;
  }

  return {
    go: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    /** Calls a function in the page, and gives what it returns or resolves to. */
    run: (action, ...args) => send(`${session}/execute/sync`, { script: `return (${action})(...arguments)`, args }),
    /** Enters text all at once, as pasting does. WebDriver's own keys are slow. */
    async type(xpath, text) {
      await send(`${await eventually(xpath, () => find(xpath))}/value`, { text: ' ' });
      await send(`${session}/execute/sync`, {
        script: "document.execCommand('insertText', false, arguments[0])",
        args: [text],
      });
    },
    text: async (xpath) => send(`${await find(xpath)}/property/textContent`),
    async click(xpath) {
      // Any sooner, and the app would take two clicks in one place for a double tap.
      await pause(300);
      await send(`${await eventually(xpath, () => find(xpath))}/click`, {});
    },
  };
}
