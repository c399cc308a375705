import { IncomingMessage } from 'node:http';

const offering = new WeakSet<IncomingMessage>();

/**
 * A request that is upgraded only to a WebSocket. Node takes up any offer once something listens
 * for upgrades, and `ws` then refuses it. Java's HTTP client offers HTTP/2 with every request.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  get upgrade(): boolean {
    if (!offering.has(this)) return false;
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isOffered: boolean) {
    if (isOffered) offering.add(this);
    else offering.delete(this);
  }
}
