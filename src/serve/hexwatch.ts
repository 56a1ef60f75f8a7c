#!/usr/bin/env node
import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { version } from '../../package.json';
import { localGreeting, networkGreeting } from './greeting';
import { HELP, type Options, readOptions } from './options';

const APP = join(import.meta.dirname, '../dist');

function explain(error: unknown, port: number): string {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
  return `Could not start: ${error}`;
}

async function serve({ port, host }: Options): Promise<void> {
  const files = sirv(APP, {
    // Looks on disk for each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders: (response) => response.setHeader('X-Content-Type-Options', 'nosniff'),
  });
  const server = createServer(files);
  await once(server.listen(port, host ? '0.0.0.0' : '127.0.0.1'), 'listening');
  const address = server.address();
  const chosen = typeof address === 'object' && address ? address.port : port;
  if (host) console.log(`${networkGreeting(chosen, networkInterfaces())}\n`);
  console.log(localGreeting(chosen));
}

function fail(message: string, exitCode: number): never {
  console.error(`hexwatch: ${message}`);
  process.exit(exitCode);
}

function optionsOrExit(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\nSee hexwatch --help.`, 2);
  }
}

const options = optionsOrExit();
if (options.help) console.log(HELP);
else if (options.version) console.log(version);
else await serve(options).catch((error) => fail(explain(error, options.port), 1));
