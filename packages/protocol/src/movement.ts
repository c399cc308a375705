/** Where the character with this handle now is, in metres. */
export interface Move {
  readonly handle: number;
  readonly x: number;
  readonly y: number;
  /** Only a 3D frame has these. The heading is in degrees clockwise from the top of the map. */
  readonly z?: number;
  readonly heading?: number;
}

const MOVEMENT_FRAME = 1;
const MOVE_BYTES = 8;
const FRAME_3D = 2;
const MOVE_3D_BYTES = 13;
/** A heading is sent in hundredths of a degree. */
const FULL_TURN = 36_000;

/** It leaves a number's low 24 bits alone and makes it positive, so that truncating rounds it. */
const WRAP_AND_ROUND = 2 ** 24 + 0.5;

const fresh = (size: number): Uint8Array => new Uint8Array(size);

/**
 * The byte 1, then for each move a 16-bit handle and 24-bit x and y in centimetres, little-endian.
 * They have no sign, so one below 0 is sent as 0.
 */
export function encodeMoves(
  moves: readonly Move[],
  allocate: (size: number) => Uint8Array = fresh,
): Uint8Array {
  const frame = allocate(1 + moves.length * MOVE_BYTES);
  frame[0] = MOVEMENT_FRAME;
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  let at = 1;
  for (const { handle, x, y } of moves) {
    const xCm = x > 0 ? x * 100 + 0.5 : 0;
    const yCm = y > 0 ? y * 100 + 0.5 : 0;
    view.setInt32(at, handle | (xCm << 16), true);
    view.setInt32(at + 4, ((xCm >> 16) & 0xff) | (yCm << 8), true);
    at += MOVE_BYTES;
  }
  return frame;
}

/**
 * The byte 2, then for each move a 16-bit handle, signed 24-bit x, y and z in centimetres, and a
 * 16-bit heading in hundredths of a degree, little-endian.
 */
export function encodeMoves3d(
  moves: readonly Move[],
  allocate: (size: number) => Uint8Array = fresh,
): Uint8Array {
  const frame = allocate(1 + moves.length * MOVE_3D_BYTES);
  frame[0] = FRAME_3D;
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  let at = 1;
  for (const { handle, x, y, z = 0, heading = 0 } of moves) {
    const xCm = (x * 100 + WRAP_AND_ROUND) | 0;
    const yCm = (y * 100 + WRAP_AND_ROUND) | 0;
    const zCm = (z * 100 + WRAP_AND_ROUND) | 0;
    const hundredths = (heading * 100 + 0.5) | 0;
    const turn = hundredths < FULL_TURN ? hundredths : 0;
    view.setInt32(at, handle | (xCm << 16), true);
    view.setInt32(at + 4, ((xCm >> 16) & 0xff) | (yCm << 8), true);
    view.setInt32(at + 8, (zCm & 0xffffff) | (turn << 24), true);
    view.setUint8(at + 12, turn >> 8);
    at += MOVE_3D_BYTES;
  }
  return frame;
}

function decodeMoves3d(frame: Uint8Array): Move[] {
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  const metresAt = (at: number): number =>
    (view.getUint16(at, true) + (view.getInt8(at + 2) << 16)) / 100;
  const moves: Move[] = [];
  for (let at = 1; at + MOVE_3D_BYTES <= frame.length; at += MOVE_3D_BYTES) {
    moves.push({
      handle: view.getUint16(at, true),
      x: metresAt(at + 2),
      y: metresAt(at + 5),
      z: metresAt(at + 8),
      heading: view.getUint16(at + 11, true) / 100,
    });
  }
  return moves;
}

/** Reads both kinds of movement frame. A binary frame of another kind holds no moves. */
export function decodeMoves(frame: Uint8Array): Move[] {
  if (frame[0] === FRAME_3D) return decodeMoves3d(frame);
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
