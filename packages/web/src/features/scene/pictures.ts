import type { DrawThing } from '@applejack/ui';
import type { ShownThing } from '@applejack/world/contract';
import { Sprite, Texture } from 'pixi.js';
import { Brush } from './brush.ts';
import { CREAM, GOLD, INK, SHADOW, mix } from '../../kit/palette.ts';

const PIXELS_PER_METRE = 64;
const MARGIN_METRES = 0.3;
/** A plugin may give a thing any size, and a texture cannot have any. */
const MAX_PIXELS = 1024;

/** How to free a picture, whose texture is its own. */
export const WITH_TEXTURES = { children: true, texture: true, textureSource: true };

/** A canvas to paint in metres around its centre, and a way to make a sprite of it afterwards. */
function easel(width: number, height: number): { brush: Brush; finish: () => Sprite } {
  const size = { width: width + MARGIN_METRES * 2, height: height + MARGIN_METRES * 2 };
  const scale = Math.min(PIXELS_PER_METRE, MAX_PIXELS / Math.max(size.width, size.height));
  const brush = new Brush(size.width * scale, size.height * scale);
  brush.context.setTransform(scale, 0, 0, scale, brush.canvas.width / 2, brush.canvas.height / 2);
  const finish = (): Sprite =>
    new Sprite({ texture: Texture.from(brush.canvas, true), anchor: 0.5, ...size });
  return { brush, finish };
}

/** Whatever has a front faces right. */
export function picture(width: number, height: number, paint: (brush: Brush) => void): Sprite {
  const { brush, finish } = easel(width, height);
  paint(brush);
  return finish();
}

/** A thing as client code draws it. It rejects if that code throws. */
export async function drawnPicture(draw: DrawThing, thing: ShownThing): Promise<Sprite> {
  const { brush, finish } = easel(thing.width, thing.height);
  await draw(brush.context, thing);
  return finish();
}

/** What one who is above the ground casts on it. */
export function shadowPicture(): Sprite {
  return picture(1.2, 0.8, (brush) => brush.oval(`${INK}70`, 0, 0, 0.55, 0.35));
}

export function shoePicture(): Sprite {
  return picture(0.4, 0.2, (brush) => brush.box(INK, -0.2, -0.1, 0.4, 0.2, 0.1));
}

export function ringPicture(radius: number): Sprite {
  return picture(radius * 2, radius * 2, ({ context }) => {
    Object.assign(context, { strokeStyle: GOLD, fillStyle: `${GOLD}30`, lineWidth: 0.08 });
    context.arc(0, 0, radius, 0, Math.PI * 2);
    context.fill();
    context.stroke();
  });
}

/** One leaf of a door, with its hinge at the origin. */
export function leafPicture(length: number, colour: string): Sprite {
  return picture(length * 2, 0.3, (brush) => {
    brush.box(INK, 0, -0.14, length, 0.28, 0.06);
    brush.box(colour, 0.04, -0.1, length - 0.08, 0.2, 0.04);
    brush.oval(GOLD, length - 0.2, 0, 0.07);
  });
}

function paintVehicle(brush: Brush, length: number, width: number, colour: string): void {
  const part = (fill: string, from: number, to: number, share: number, radius: number): void =>
    brush.box(
      fill,
      from * length,
      (-width * share) / 2,
      (to - from) * length,
      width * share,
      radius,
    );
  part(SHADOW, -0.54, 0.54, 1.2, 0.5);
  part(INK, -0.38, -0.2, 1.1, 0.08);
  part(INK, 0.2, 0.38, 1.1, 0.08);
  part(mix(colour, INK, 0.4), 0.1, 0.15, 1.22, 0.06);
  part(mix(colour, INK, 0.55), -0.5, 0.5, 1, 0.42);
  part(colour, -0.485, 0.485, 0.93, 0.38);
  part('#27384a', -0.37, 0.22, 0.8, 0.3);
  part('#8fc0d8', 0.09, 0.2, 0.7, 0.16);
  part(mix(colour, CREAM, 0.14), -0.27, 0.07, 0.7, 0.16);
  part(mix(colour, CREAM, 0.14), 0.27, 0.43, 0.4, 0.1);
  for (const side of [-0.3, 0.3]) {
    brush.oval('#fff3c4', length * 0.46, width * side, 0.08, 0.17);
    brush.oval('#ff5a48', -length * 0.47, width * side, 0.05, 0.16);
  }
}

/** Any thing but a door, by its shape. */
export function thingPicture({ shape, width, height, colour = '#b98a55' }: ShownThing): Sprite {
  return picture(width * 1.1, height * 1.1, (brush) => {
    const crate = (fill: string, x: number, y: number, across: number, down: number): void => {
      const radius = Math.min(across, down) / (shape === 'round' ? 2 : 8);
      const layer = (paint: string, share: number, shift = 0): void =>
        brush.box(
          paint,
          x - (across * share) / 2 + shift,
          y - (down * share) / 2 + shift,
          across * share,
          down * share,
          Math.abs(radius * share),
        );
      layer(SHADOW, 1, 0.1);
      layer(mix(fill, INK, 0.55), 1);
      layer(fill, 0.86);
      layer(mix(fill, CREAM, 0.3), 0.5);
    };
    if (shape === 'vehicle') paintVehicle(brush, width, height, colour);
    else if (shape === 'pile') {
      crate(colour, -width * 0.18, height * 0.12, width * 0.55, height * 0.55);
      crate(mix(colour, CREAM, 0.35), width * 0.2, -height * 0.15, width * 0.45, height * 0.45);
    } else crate(colour, 0, 0, width, height);
  });
}

/** A thing's own picture, as large as fits inside it. It rejects if the file cannot be shown. */
export async function iconPicture(
  url: string,
  { width, height }: Pick<ShownThing, 'width' | 'height'>,
): Promise<Sprite> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  // An SVG may have no size of its own.
  const [ownWidth, ownHeight] = [image.naturalWidth || width, image.naturalHeight || height];
  const scale = Math.min(width / ownWidth, height / ownHeight);
  const [across, down] = [ownWidth * scale, ownHeight * scale];
  return picture(across, down, ({ context }) =>
    context.drawImage(image, -across / 2, -down / 2, across, down),
  );
}
