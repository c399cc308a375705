import { PanelView } from '@applejack/core';
import { ServerMessage, type Answer, type ClientMessage } from '@applejack/protocol';
import { WebSocket } from 'ws';
import type { z } from 'zod';
import type { Tally } from './tally.ts';

/** What the browser watches while no window is open, and the views behind its inventory and its status. */
export const WATCHED = [
  ...['characters.list', 'characters.current', 'core.modules', 'core.currency', 'core.client-code'],
  ...['core.panels', 'core.tools', 'chat.aliases', 'world.map', 'world.map-art', 'world.daytime'],
  ...['world.position', 'world.nearby', 'world.things', 'world.interactions', 'world.npcs'],
  ...['world.markers', 'world.aim', 'world.action', 'inventory.carried', 'inventory.claim-box'],
  ...['campaigns.mine', 'commerce.trade', 'jobs.mine', 'law.status', 'vehicles.owned'],
];

/** Most frames are of these kinds. Leaving them unread is what makes a bot cheap. */
const UNREAD = /^\{"type":"(patch|sight|notice|view","id":\d+,"answer":\{"ok":true)/;
const HEAD_BYTES = 64;

/** One player's socket. A call that is refused, or is cut off, gives `undefined`. */
export class Bot {
  readonly characterId: string;
  readonly #socket: WebSocket;
  readonly #tally: Tally;
  readonly #token: string;
  readonly #waiting = new Map<number, (answer: Answer | undefined) => void>();
  #nextId = 0;
  #windowId: number | undefined;
  #isLeaving = false;

  constructor(url: string, login: { token: string; characterId: string }, tally: Tally) {
    this.characterId = login.characterId;
    this.#tally = tally;
    this.#token = login.token;
    this.#socket = new WebSocket(new URL('/api/socket', url), { skipUTF8Validation: true });
    this.#socket.on('message', (data: Buffer, isBinary) => {
      tally.bytesReceived += data.length;
      if (!isBinary && !UNREAD.test(data.toString('latin1', 0, HEAD_BYTES))) this.#receive(data);
    });
    // A close follows every error.
    this.#socket
      .on('error', () => undefined)
      .on('close', () => {
        if (!this.#isLeaving) tally.dropped++;
        for (const settle of this.#waiting.values()) settle(undefined);
      });
  }

  /** Resolves once its views have arrived, or its socket has closed. */
  async arrive(): Promise<void> {
    await new Promise((resolve) => this.#socket.once('open', resolve).once('close', resolve));
    this.#send({ type: 'hello', token: this.#token, movement: '3d', looks: true });
    for (const name of WATCHED) this.#send({ type: 'watch', id: this.#nextId++, name });
    await this.#call('read', 'world.time', undefined);
  }

  async run<S extends z.ZodType>(
    command: { name: string; output?: S },
    input: object,
  ): Promise<{ value: z.output<S> | undefined } | undefined> {
    const tally = this.#tally;
    const startedMs = performance.now();
    tally.waiting++;
    const answer = await this.#call('command', command.name, input);
    tally.waiting--;
    if (answer) tally.latencies.add(performance.now() - startedMs);
    if (!answer?.ok) return undefined;
    tally.count(tally.done, command.name);
    return { value: command.output?.safeParse(answer.value).data };
  }

  async read<S extends z.ZodType>(
    view: { name: string; output: S },
    input?: object,
  ): Promise<z.output<S> | undefined> {
    const answer = await this.#call('read', view.name, input);
    return answer?.ok ? view.output.safeParse(answer.value).data : undefined;
  }

  /** Watches a panel as an open window does, in place of the last. With none, it closes the window. */
  open(panel?: { name: string; input?: object }): void {
    if (this.#windowId !== undefined) this.#send({ type: 'unwatch', id: this.#windowId });
    this.#windowId = panel && this.#nextId++;
    if (this.#windowId === undefined) return;
    this.#send({ type: 'watch', id: this.#windowId, name: PanelView.name, input: panel });
    this.#tally.count(this.#tally.done, PanelView.name);
  }

  leave(): void {
    this.#isLeaving = true;
    this.#socket.terminate();
  }

  #call(type: 'command' | 'read', name: string, input: unknown): Promise<Answer | undefined> {
    const id = this.#nextId++;
    return new Promise((resolve) => {
      if (this.#send({ type, id, name, input })) this.#waiting.set(id, resolve);
      else resolve(undefined);
    });
  }

  #send(message: ClientMessage): boolean {
    const isOpen = this.#socket.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify(message));
    return isOpen;
  }

  #receive(data: Buffer): void {
    const message = ServerMessage.parse(JSON.parse(data.toString()));
    const { refusals } = this.#tally;
    if (message.type === 'goodbye') this.#tally.count(refusals, message.code);
    if (message.type !== 'answer' && message.type !== 'view') return;
    if (!message.answer.ok) this.#tally.count(refusals, message.answer.code);
    this.#waiting.get(message.id)?.(message.answer);
    this.#waiting.delete(message.id);
  }
}
