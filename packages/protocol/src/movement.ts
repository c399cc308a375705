/** Where the character with this handle now is, in metres. */
export interface Move {
  readonly handle: number;
  readonly x: number;
  readonly y: number;
}

const MOVEMENT_FRAME = 1;
const MOVE_BYTES = 8;

/** The byte 1, then for each move a 16-bit handle and 24-bit x and y in centimetres, little-endian. */
export function encodeMoves(
  moves: readonly Move[],
  allocate: (size: number) => Uint8Array = (size): Uint8Array => new Uint8Array(size),
): Uint8Array {
  const frame = allocate(1 + moves.length * MOVE_BYTES);
  frame[0] = MOVEMENT_FRAME;
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  let at = 1;
  for (const { handle, x, y } of moves) {
    const xCm = x * 100 + 0.5;
    const yCm = y * 100 + 0.5;
    view.setInt32(at, handle | (xCm << 16), true);
    view.setInt32(at + 4, ((xCm >> 16) & 0xff) | (yCm << 8), true);
    at += MOVE_BYTES;
  }
  return frame;
}

/** A binary frame of another kind holds no moves. */
export function decodeMoves(frame: Uint8Array): Move[] {
  if (frame[0] !== MOVEMENT_FRAME) return [];
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  const metresAt = (at: number): number =>
    (view.getUint16(at, true) + (view.getUint8(at + 2) << 16)) / 100;
  const moves: Move[] = [];
  for (let at = 1; at + MOVE_BYTES <= frame.length; at += MOVE_BYTES) {
    moves.push({ handle: view.getUint16(at, true), x: metresAt(at + 2), y: metresAt(at + 5) });
  }
  return moves;
}
