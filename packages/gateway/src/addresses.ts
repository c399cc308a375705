import type { IncomingHttpHeaders } from 'node:http';
import type { ApiCall } from '@applejack/core';
import ipaddr from 'ipaddr.js';

/** The address that limits count a caller under. One subscriber has a whole IPv6 /64, so that counts as one. */
export function classifyAddress(ip = ''): Pick<ApiCall['from'], 'address' | 'isLocal'> {
  // A proxy may forward any text, such as "unknown".
  if (!ipaddr.isValid(ip)) return { address: ip, isLocal: false };
  const parsed = ipaddr.process(ip);
  const address =
    parsed instanceof ipaddr.IPv6
      ? `${new ipaddr.IPv6(parsed.parts.toSpliced(4, 4, 0, 0, 0, 0)).toString()}/64`
      : parsed.toString();
  return { address, isLocal: parsed.range() === 'loopback' };
}

/** What a request says of its caller. */
export interface Arrival {
  readonly ip: string;
  readonly headers: IncomingHttpHeaders;
  readonly socket: { readonly remoteAddress?: string };
}

/**
 * Where a request comes from. An unlisted proxy on the private network stands for many callers, as
 * one on this machine does, so it counts as local: a ban of its address would stop everyone.
 */
export function originOf({ ip, headers, socket }: Arrival): ReturnType<typeof classifyAddress> {
  const { address, isLocal } = classifyAddress(ip);
  const isUnlistedProxy =
    'x-forwarded-for' in headers &&
    ip === socket.remoteAddress &&
    ipaddr.isValid(ip) &&
    ['private', 'uniqueLocal'].includes(ipaddr.process(ip).range());
  return { address, isLocal: isLocal || isUnlistedProxy };
}

/** Whether a `Host` header names this machine. */
export function isLoopbackHost(host: string): boolean {
  const name = URL.parse(`http://${host}`)?.hostname.replace(/^\[|\]$/g, '');
  return name === 'localhost' || classifyAddress(name).isLocal;
}
