// The flat picture laid over the world: quads in painting order, each a piece of a distance field
// with a fill and an outline. A list is cleared and filled again every frame, and allocates only
// when it grows.

import type { Colour, Viewport } from "./geometry.ts";
import type { Body } from "./scene.ts";

/**
 * RGBA texels whose alpha is the distance to an edge, with one half on it. An image never changes
 * once it has been drawn.
 */
export interface FieldImage {
  label: string;
  /** Red, green and blue are a sharper-cornered field for shapes, and colour for a picture. */
  kind: "shapes" | "picture";
  width: number;
  height: number;
  /** Or a PNG file of them, so that only the GPU need hold them. */
  rgba: Uint8Array<ArrayBuffer> | URL;
}

/** A rectangle of texels, holding one shape with a margin of half the range all round. */
export interface Sprite {
  image: FieldImage;
  x: number;
  y: number;
  width: number;
  height: number;
  /** The distance between a stored 0 and a stored 1. */
  rangeTexels: number;
}

/** Where a sprite goes, in pixels from the surface's top left. */
export interface Placement {
  centreX: number;
  centreY: number;
  pixelsPerTexel: number;
  /** Pulls the sprite apart at its middle, so that a disc becomes a rounded box. */
  stretchX: number;
  stretchY: number;
  /** How far it leans to the right for each pixel of height. */
  slant: number;
  /** Clockwise, in radians. */
  angle: number;
  /** The share of its height that is left once it has been turned, as if it lay on the ground. */
  squash: number;
  outlinePixels: number;
  opacity: number;
}

/** Part of a square picture, seen as a floor that runs away from the eye. Its sizes are in texels. */
export interface Floor {
  image: FieldImage;
  /** Half way between the near edge and the far one. */
  middleX: number;
  middleY: number;
  nearWidth: number;
  depth: number;
  /** How many times wider the far edge is than the near one. */
  spread: number;
  /** The way that the eye looks, in radians clockwise from the picture's top. */
  heading: number;
}

export interface Fill {
  top: Colour;
  bottom: Colour;
  /** Of the inside alone; the outline stays solid. */
  alpha: number;
  outline: Colour;
}

/** A model on show, as a menu has it. It is seen from a little above, and never leaves its place. */
export interface Exhibit {
  /** Its position counts for nothing, and its rotation turns it on the spot. */
  body: Body;
  paint: Colour;
  viewport: Viewport;
}

/** Seven vec4f: see `Quad` in the overlay's shader. */
export const FLOATS_PER_QUAD = 28;

const FIRST_CAPACITY_QUADS = 1024;

export class DrawList {
  /** Drawn over all the quads. */
  readonly exhibits: Exhibit[] = [];
  #floats = new Float32Array(FIRST_CAPACITY_QUADS * FLOATS_PER_QUAD);
  #images: FieldImage[] = [];
  #count = 0;
  #cursor = 0;

  get count(): number {
    return this.#count;
  }

  /** The first `count * FLOATS_PER_QUAD` are in use. */
  get floats(): Float32Array<ArrayBuffer> {
    return this.#floats;
  }

  imageOf(quad: number): FieldImage {
    return this.#images[quad];
  }

  clear(): void {
    this.#count = this.#cursor = this.exhibits.length = 0;
  }

  add(sprite: Sprite, at: Placement, fill: Fill): void {
    const { image, rangeTexels } = sprite;
    this.#begin(image);

    // Every covered pixel costs, so the quad takes only as much of the margin as its outline needs.
    const scale = at.pixelsPerTexel;
    const fullMargin = (rangeTexels / 2 - 0.5) * scale;
    const outline = Math.max(0, Math.min(at.outlinePixels, fullMargin - 0.5));
    const trim = rangeTexels * scale - 2 * Math.min(fullMargin, outline + 0.5);
    const halfX = (sprite.width * scale - trim + at.stretchX) / 2;
    const halfY = (sprite.height * scale - trim + at.stretchY) / 2;

    const cos = Math.cos(at.angle), sin = Math.sin(at.angle);
    const perU = 0.5 / (scale * image.width), perV = 0.5 / (scale * image.height);
    const middleU = (sprite.x + sprite.width / 2) / image.width;
    const middleV = (sprite.y + sprite.height / 2) / image.height;
    this.#put(at.centreX, at.centreY, middleU, middleV);
    this.#put(
      cos * halfX,
      sin * halfX * at.squash,
      (-sin - cos * at.slant) * halfY,
      (cos - sin * at.slant) * halfY * at.squash,
    );
    this.#put(2 * halfX * perU, 2 * halfY * perV, at.stretchX * perU, at.stretchY * perV);
    this.#put(Math.max(1, rangeTexels * scale), outline, image.kind === "picture" ? 1 : 0, 0);
    this.#putFill(fill, at.opacity);
  }

  /** It fills the box that `at` is stretched to. */
  addFloor(floor: Floor, at: Placement, fill: Fill): void {
    const { image, image: { width: side } } = floor;
    this.#begin(image);
    this.#put(at.centreX, at.centreY, floor.middleX / side, floor.middleY / side);
    this.#put(at.stretchX / 2, 0, 0, at.stretchY / 2);
    this.#put(floor.nearWidth / side / 2, floor.depth / side / 2, 0, 0);
    this.#put(1, 0, floor.spread, floor.heading);
    this.#putFill(fill, at.opacity);
  }

  #begin(image: FieldImage): void {
    if (this.#cursor === this.#floats.length) this.#grow();
    this.#images[this.#count++] = image;
  }

  #putFill(fill: Fill, opacity: number): void {
    this.#putColour(fill.top, fill.alpha * opacity);
    this.#putColour(fill.bottom, fill.alpha * opacity);
    this.#putColour(fill.outline, opacity);
  }

  #putColour(colour: Colour, alpha: number): void {
    this.#put(colour[0] * alpha, colour[1] * alpha, colour[2] * alpha, alpha);
  }

  #put(x: number, y: number, z: number, w: number): void {
    this.#floats[this.#cursor++] = x;
    this.#floats[this.#cursor++] = y;
    this.#floats[this.#cursor++] = z;
    this.#floats[this.#cursor++] = w;
  }

  #grow(): void {
    const larger = new Float32Array(this.#floats.length * 2);
    larger.set(this.#floats);
    this.#floats = larger;
  }
}
