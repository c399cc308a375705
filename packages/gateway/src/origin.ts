import type { Origin } from '@applejack/accounts';

/** One subscriber has a whole /64 of IPv6 addresses, so they count as one. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** Who a request counts against, in the bounds on logging in. */
export function originOf({
  ip = '',
}: {
  readonly ip?: string;
}): Required<Pick<Origin, 'address' | 'isLocal'>> {
  const address = ip.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
  const isLocal = address === '::1' || address.startsWith('127.');
  return { address: address.includes(':') ? networkOf(address) : address, isLocal };
}
