import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4606;

export const HELP = `Serves Hexwatch, the hexcrawl referee's worksheet, dice tray and clock.

Usage: hexwatch [--port <number>] [--host]

  -p, --port <number>  The port to listen on: ${DEFAULT_PORT} unless given, 0 for any free one
      --host           Let other devices on this network connect, and show a QR code for a phone
  -v, --version        Show the version
  -h, --help           Show this help

Campaigns are kept in the browser, by address. Use the same port each time to find them again.`;

export interface Options {
  port: number;
  host: boolean;
  help: boolean;
  version: boolean;
}

/** Throws an error whose message is fit to show. */
export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const { port = String(DEFAULT_PORT), host = false, help = false, version = false } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not "${port}".`);
  }
  return { port: Number(port), host, help, version };
}
