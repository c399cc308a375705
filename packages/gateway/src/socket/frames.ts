/** A WebSocket message: text or binary. */
export type Frame = string | Uint8Array;

const FINAL_TEXT = 0x81;
const FINAL_BINARY = 0x82;

const sizeOf = (frame: Frame): number =>
  typeof frame === 'string' ? Buffer.byteLength(frame) : frame.length;
const headerSizeOf = (size: number): number => (size < 126 ? 2 : size < 2 ** 16 ? 4 : 10);

/** A server's frames (RFC 6455, 5.2) in one buffer. `ws` makes two writes of each, which costs more than the rest of a tick. */
export function packFrames(frames: readonly Frame[]): Buffer {
  const sizes = frames.map(sizeOf);
  const bytes = Buffer.allocUnsafe(sizes.reduce((sum, size) => sum + headerSizeOf(size) + size, 0));
  let at = 0;
  frames.forEach((frame, index) => {
    const size = sizes[index] ?? 0;
    const headerSize = headerSizeOf(size);
    bytes[at] = typeof frame === 'string' ? FINAL_TEXT : FINAL_BINARY;
    bytes[at + 1] = headerSize === 2 ? size : headerSize === 4 ? 126 : 127;
    if (headerSize === 4) bytes.writeUInt16BE(size, at + 2);
    if (headerSize === 10) bytes.writeBigUInt64BE(BigInt(size), at + 2);
    at += headerSize;
    if (typeof frame === 'string') bytes.write(frame, at);
    else bytes.set(frame, at);
    at += size;
  });
  return bytes;
}
