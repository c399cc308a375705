const MAX_LIFT_METRES = 1.4;
/** A jump is seen and not read out. */
const CAPTIONED_METRES = 2;

/** How far up the screen something at this height is drawn. It levels off, so it stays by its shadow. */
export function liftOf(z = 0): number {
  return z > 0 ? (MAX_LIFT_METRES * z) / (z + 1.5) : 0;
}

export function heightCaption(z = 0): string[] {
  if (Math.abs(z) < CAPTIONED_METRES) return [];
  return [`${z > 0 ? '▲' : '▼'} ${Math.round(Math.abs(z))} m`];
}
