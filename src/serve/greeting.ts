import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI } from 'uqr';

export type Networks = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and VPNs have addresses too, but a phone on the wifi cannot reach them. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|utun|tun|wg|tailscale)/i;

/** This computer's addresses, the likeliest for a phone first. */
function networkAddresses(networks: Networks): string[] {
  return Object.entries(networks)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export function localGreeting(port: number): string {
  return `Hexwatch is at http://localhost:${port}/\nPress Ctrl+C to stop.`;
}

export function networkGreeting(port: number, networks: Networks): string {
  const [first, ...others] = networkAddresses(networks).map((address) => `http://${address}:${port}/`);
  if (!first) return 'This computer is not on a network, so no phone can reach it.';
  return [
    `On a phone on the same network, scan this or open ${first}`,
    ...others.map((url) => `or try ${url}`),
    '',
    // Explicit colours: a code drawn in the terminal's own is inverted under half of all themes.
    renderANSI(first, { border: 2 }),
    '',
    'That address is plain HTTP, where the app will not work offline. For play, host it on HTTPS.',
  ].join('\n');
}
