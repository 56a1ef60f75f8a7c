import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { networkGreeting } from '../../src/serve/greeting';
import { readOptions } from '../../src/serve/options';

const ipv4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

test('by default it keeps to this computer, on a fixed port', () => {
  expect(readOptions([])).toMatchObject({ host: false, port: 4606 });
});

test.each(['abc', '65536', '80.5', '', '0x50', '-1'])('"%s" is refused as a port', (port) => {
  expect(() => readOptions([`--port=${port}`])).toThrow('a whole number from 0 to 65535');
});

test('the QR code is of the wifi address, not of a container or the loopback', () => {
  const networks = { lo: ipv4('127.0.0.1', true), docker0: ipv4('198.51.100.1'), wlan0: ipv4('192.0.2.7') };
  const greeting = networkGreeting(4606, networks);
  expect(greeting).toContain('open http://192.0.2.7:4606/');
  expect(greeting).not.toContain('127.0.0.1');
  const rows = greeting.split('\n').filter((line) => line.includes('[40m') || line.includes('[47m'));
  const dark = rows.map((row) => [...row.matchAll(/\[4([07])m/g)].map(([, colour]) => colour === '0'));
  expect(dark).toEqual(encode('http://192.0.2.7:4606/', { border: 2 }).data);
});

test('with no network it says so', () => {
  expect(networkGreeting(4606, { lo: ipv4('127.0.0.1', true) })).toContain('not on a network');
});
