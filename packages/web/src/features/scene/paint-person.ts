import type { Look } from '@applejack/characters/contract';
import type { Point } from '@applejack/world/contract';
import { CREAM, INK, SHADOW, mix } from '../../kit/palette.ts';
import type { Brush } from './brush.ts';

/** The left hand and the right, in metres from the middle of one who faces right. */
type Hands = readonly [Point, Point];

const STEEL = '#d5dbe3';
const OUTLINE = 0.045;
const hands = (leftX: number, leftY: number, rightX: number, rightY: number): Hands => [
  { x: leftX, y: -leftY },
  { x: rightX, y: rightY },
];
const AT_REST = hands(0.24, 0.46, 0.24, 0.46);

/** Where the hands are in each frame of a pose. */
const FRAMES: Readonly<Record<NonNullable<Look['pose']>, readonly Hands[]>> = {
  lying: [hands(-0.1, 0.62, 0.62, 0.58)],
  cuffed: [hands(-0.56, 0.14, -0.56, 0.14)],
  'hands-up': [hands(0.3, 0.86, 0.3, 0.86)],
  striking: [hands(0.34, 0.34, 0.86, 0.18)],
  waving: [hands(0.24, 0.46, 0.56, 0.7), hands(0.24, 0.46, 0.16, 0.94)],
  sitting: [hands(-0.3, 0.58, -0.3, 0.58)],
  dancing: [
    hands(0.66, 0.5, -0.3, 0.72),
    hands(0.2, 0.92, 0.2, 0.92),
    hands(-0.3, 0.72, 0.66, 0.5),
    hands(0.6, 0.2, 0.6, 0.2),
  ],
};

/** One for each frame of the look's pose. */
export function handsOf({ pose }: Look): readonly Hands[] {
  return pose ? FRAMES[pose] : [AT_REST];
}

function blob(
  brush: Brush,
  colour: string,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  brush.oval(INK, x, y, across + OUTLINE, down + OUTLINE);
  brush.oval(colour, x, y, across, down);
}

function limb({ context }: Brush, colour: string, from: Point, to: Point, width: number): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  Object.assign(context, { lineCap: 'round', strokeStyle: INK, lineWidth: width + OUTLINE * 2 });
  context.stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke();
}

function paintArms(brush: Brush, look: Look, at: Hands, shoulder: Point): void {
  for (const hand of at) {
    limb(brush, look.top, { x: shoulder.x, y: Math.sign(hand.y) * shoulder.y }, hand, 0.2);
    blob(brush, look.skin, hand.x, hand.y, look.pose === 'hands-up' ? 0.16 : 0.12);
  }
}

function paintLegs(brush: Brush, { bottom }: Look, hipX: number, footX: number): void {
  for (const side of [-1, 1]) {
    limb(brush, bottom, { x: hipX, y: side * 0.15 }, { x: footX, y: side * 0.26 }, 0.24);
    brush.oval(INK, footX + Math.sign(footX) * 0.1, side * 0.27, 0.12, 0.17);
  }
}

function paintHeadFromAbove(brush: Brush, { skin, hair, hairStyle, hat, mask }: Look): void {
  if (hairStyle === 'long') blob(brush, hair, -0.2, 0, 0.27, 0.29);
  blob(brush, mask ?? skin, 0.06, 0, 0.28);
  brush.oval(mask ?? skin, 0.34, 0, 0.07);
  if (hairStyle === 'bald') brush.oval(mix(skin, CREAM, 0.15), 0, 0, 0.22, 0.26);
  else brush.oval(hair, -0.03, 0, 0.23, 0.28);
  brush.oval(mix(hairStyle === 'bald' ? skin : hair, CREAM, 0.2), -0.06, -0.07, 0.1, 0.12);
  if (hairStyle === 'bun') blob(brush, hair, -0.32, 0, 0.12);
  if (!hat) return;
  blob(brush, mix(hat, INK, 0.35), 0.2, 0, 0.2, 0.22);
  blob(brush, hat, -0.02, 0, 0.26, 0.28);
  brush.oval(mix(hat, CREAM, 0.3), -0.02, 0, 0.07);
}

/** On the back, with the head to the right. */
function paintLying(brush: Brush, look: Look, at: Hands): void {
  const { skin, hair, hairStyle, top, hat, vest, mask } = look;
  brush.oval(SHADOW, 0, 0, 1.1, 0.55);
  paintLegs(brush, look, -0.2, -0.85);
  paintArms(brush, look, at, { x: 0.3, y: 0.3 });
  brush.box(INK, -0.3, -0.38, 0.8, 0.76, 0.2);
  brush.box(top, -0.255, -0.335, 0.71, 0.67, 0.16);
  if (vest) brush.box(vest, -0.2, -0.27, 0.58, 0.54, 0.08);
  if (hairStyle === 'bun') blob(brush, hair, 1.04, 0, 0.1);
  if (hairStyle !== 'bald') blob(brush, hair, 0.76, 0, 0.26, hairStyle === 'long' ? 0.35 : 0.27);
  blob(brush, skin, 0.68, 0, 0.22);
  if (mask) brush.oval(mask, 0.57, 0, 0.12, 0.21);
  if (hat) blob(brush, hat, 0.93, 0, 0.11, 0.27);
  for (const y of [-0.14, 0.04]) brush.box(INK, 0.71, y, 0.035, 0.1);
}

/** Paints one frame of a person from above, who faces right. */
export function paintPerson(brush: Brush, look: Look, at: Hands): void {
  const { top, vest, pose } = look;
  if (pose === 'lying') {
    paintLying(brush, look, at);
    return;
  }
  brush.oval(SHADOW, 0, 0, 0.5, 0.66);
  if (pose === 'sitting') paintLegs(brush, look, 0.1, 0.75);
  paintArms(brush, look, at, { x: -0.04, y: 0.42 });
  blob(brush, top, -0.04, 0, 0.31, 0.56);
  if (vest) blob(brush, vest, -0.04, 0, 0.33, 0.4);
  paintHeadFromAbove(brush, look);
  if (pose !== 'cuffed') return;
  brush.context.beginPath();
  for (const { x, y } of at) brush.context.roundRect(x - 0.13, y - 0.13, 0.26, 0.26, 0.13);
  Object.assign(brush.context, { strokeStyle: STEEL, lineWidth: 0.07 });
  brush.context.stroke();
}
