import type { Origin } from '../services.ts';

/** Nothing for the server's own machine, where a proxy may stand for many. An IPv6 /64 is cut down to `bits`. */
export function networkOf({ address, isLocal }: Origin, bits: 48 | 56 = 56): string | undefined {
  if (address === undefined || isLocal) return undefined;
  if (!address.endsWith('::/64')) return address;
  // Only the last run of zeros can have been left out, since it is the longest.
  const [a = '0', b = '0', c = '0', d = '0'] = address.split('::')[0]?.split(':') ?? [];
  const subnet = bits === 56 ? Number.parseInt(d, 16) >> 8 : 0;
  return `${a}:${b}:${c}:${subnet.toString(16)}/${bits}`;
}
