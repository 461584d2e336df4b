// A photograph as the draw list takes it: with round corners, and in several sizes, because the
// overlay would sparkle if it shrank one by more than half.

import type { Sprite } from "../../scene/mod.ts";
import { ramp } from "../easing.ts";
import type { Paint } from "../theme.ts";
import { type Area, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";

interface Pixels {
  width: number;
  height: number;
  /** Red, green and blue. */
  rgb: Uint8Array;
}

const SMALLEST_WIDTH = 100;
/** As shares of the width. */
const CORNER = 0.012;
const RANGE = 0.008;

/** Largest first. */
export function pictureSprites(pixels: Pixels): Sprite[] {
  const smaller = pixels.width >= 2 * SMALLEST_WIDTH ? pictureSprites(halved(pixels)) : [];
  return [rounded(pixels), ...smaller];
}

/** As large as fits in the middle of the area. */
export function drawPicture(easel: Easel, area: Area, sprites: Sprite[], paint: Paint): void {
  const perTexel = ({ width, height, rangeTexels }: Sprite) =>
    Math.min(area.width / (width - rangeTexels), area.height / (height - rangeTexels));
  const { painter } = easel, { x, y } = middleOf(area);
  const sprite = sprites.findLast((each) => perTexel(each) * painter.pixelsPerUnit <= 1) ??
    sprites[0];
  painter.picture(sprite, x, y, perTexel(sprite), paint);
}

function halved({ width: across, height: down, rgb: from }: Pixels): Pixels {
  const width = across >> 1, height = down >> 1, rgb = new Uint8Array(width * height * 3);
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      for (let at = 6 * (row * across + column), end = at + 3; at < end; at++) {
        const below = at + 3 * across;
        rgb[to++] = (from[at] + from[at + 3] + from[below] + from[below + 3] + 2) >> 2;
      }
    }
  }
  return { width, height, rgb };
}

/** The outermost texels become the margin of its distance field. */
function rounded({ width, height, rgb }: Pixels): Sprite {
  const rangeTexels = Math.max(4, 2 * Math.round(RANGE * width / 2));
  const radius = Math.max(rangeTexels, CORNER * width), rgba = new Uint8Array(width * height * 4);
  const beyond = (at: number, size: number) =>
    Math.max(0, Math.abs(at + 0.5 - size / 2) - (size - rangeTexels) / 2 + radius);
  for (let texel = 0; texel < width * height; texel++) {
    const x = beyond(texel % width, width), y = beyond(Math.floor(texel / width), height);
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * texel + channel] = rgb[3 * texel + channel];
    }
    rgba[4 * texel + 3] = 255 * ramp((radius - Math.sqrt(x * x + y * y)) / rangeTexels, -0.5, 0.5);
  }
  const image = { label: "picture", kind: "picture", width, height, rgba } as const;
  return { image, x: 0, y: 0, width, height, rangeTexels };
}
