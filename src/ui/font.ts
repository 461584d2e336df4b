// The typeface and the icons, as tools/font baked them into one distance-field atlas.

import type { FieldImage, Sprite } from "../scene/mod.ts";

// deno-fmt-ignore
export type IconName =
  | "round" | "disc" | "dart" | "triangle" | "arrow" | "chevron" | "cross" | "bolt"
  | "chequers" | "flag" | "segment" | "rocket" | "fuselage" | "flame" | "blaze" | "reticle"
  | "crown" | "spikes" | "magnet" | "poles" | "crate" | "snarl" | "shield" | "star" | "spring"
  | "spiral" | "wave" | "crest" | "ghost" | "ribbon"
  | "tick" | "plus" | "play" | "pause" | "padlock" | "cog" | "pencil" | "person" | "robot"
  | "keyboard" | "gamepad" | "wheel" | "stopwatch" | "trophy" | "signal" | "speaker"
  | "monitor" | "backspace" | "shift" | "cloud" | "moon" | "turnBack"
  | "eye" | "mask" | "chest" | "bottle" | "lantern" | "snowflake"
  | "stand" | "burst" | "ring" | "plough" | "drop" | "trestle" | "stripes"
  | "padCross" | "padCircle" | "padSquare" | "padTriangle"
  | "playerCircle" | "playerSquare" | "playerDiamond" | "playerTriangle" | "playerHeart"
  | "playerStar" | "playerShield" | "playerCross";

/** A sprite, and where its middle lies in ems to the right of its origin and above it. */
export interface Shape extends Sprite {
  texelsPerEm: number;
  centreX: number;
  centreY: number;
}

/** Measured in ems. */
export interface Glyph {
  /** A space has none. */
  shape: Shape | undefined;
  advance: number;
  /** By the character that follows. */
  kerning: Partial<Record<string, number>>;
}

/** x, y, width, height, texelsPerEm, rangeTexels, centreX, centreY. */
type Cell = number[];

interface Metrics {
  capHeight: number;
  glyphs: Record<string, { advance: number; cell?: Cell; kerning: Glyph["kerning"] }>;
  icons: Record<IconName, Cell>;
}

const FOLDER = new URL("../../assets/fonts/", import.meta.url);
/** Where a PNG file has its size. */
const PNG_HEADER = { width: 16, height: 20, bytes: 24 };
const REPLACEMENT_MARK = "\ufffd";
const ELLIPSIS = "…";

export async function loadFont(): Promise<Font> {
  const json = await Deno.readTextFile(new URL("atlas.json", FOLDER));
  return new Font(await atlas(), JSON.parse(json));
}

async function atlas(): Promise<FieldImage> {
  const rgba = new URL("atlas.png", FOLDER),
    header = new DataView(new ArrayBuffer(PNG_HEADER.bytes));
  using file = await Deno.open(rgba);
  await file.read(new Uint8Array(header.buffer));
  const [width, height] = [header.getUint32(PNG_HEADER.width), header.getUint32(PNG_HEADER.height)];
  return { label: "font atlas", kind: "shapes", width, height, rgba };
}

export class Font {
  readonly capHeight: number;
  readonly #glyphs = new Map<string, Glyph>();
  readonly #icons = new Map<string, Shape>();

  constructor(image: FieldImage, metrics: Metrics) {
    const shape = ([x, y, width, height, texelsPerEm, rangeTexels, centreX, centreY]: Cell) => (
      { image, x, y, width, height, texelsPerEm, rangeTexels, centreX, centreY }
    );
    this.capHeight = metrics.capHeight;
    for (const [character, { advance, cell, kerning }] of Object.entries(metrics.glyphs)) {
      this.#glyphs.set(character, { shape: cell && shape(cell), advance, kerning });
    }
    for (const [name, cell] of Object.entries(metrics.icons)) this.#icons.set(name, shape(cell));
  }

  /** A letter whose accents the atlas lacks sheds them, the last first. */
  glyph(character: string): Glyph {
    const glyph = this.#glyphs.get(character);
    if (glyph) return glyph;
    const plainer = character.normalize("NFD").replace(/(?<=.)\p{M}$/u, "").normalize();
    return this.glyph(plainer === character ? REPLACEMENT_MARK : plainer);
  }

  icon(name: IconName): Shape {
    return this.#icons.get(name)!;
  }

  /**
   * Sets a line with `tracking` ems of extra space between letters, telling `visit` where each
   * shape's origin falls, and returns the line's width in ems.
   */
  layOut(text: string, tracking: number, visit?: (shape: Shape, ems: number) => void): number {
    let pen = 0;
    let previous: Glyph | undefined;
    // Normalising joins a separately typed accent to its letter.
    for (const character of text.normalize()) {
      const glyph = this.glyph(character);
      if (previous) pen += tracking + (previous.kerning[character] ?? 0);
      if (glyph.shape) visit?.(glyph.shape, pen);
      pen += glyph.advance;
      previous = glyph;
    }
    return pen;
  }

  /** The text itself if it fits, otherwise as much of it as does, with an ellipsis. */
  shorten(text: string, tracking: number, maxEms: number): string {
    if (this.layOut(text, tracking) <= maxEms) return text;
    return this.#opening(text, ELLIPSIS, tracking, maxEms).trimEnd() + ELLIPSIS;
  }

  /** Breaks it into lines at spaces, and inside any word that is too long for a line. */
  wrap(text: string, tracking: number, maxEms: number): string[] {
    const lines: string[] = [];
    for (let rest of text.split("\n")) {
      while ((rest = rest.trim())) {
        const most = this.#opening(rest, "", tracking, maxEms) || [...rest][0];
        const space = most === rest ? -1 : rest.lastIndexOf(" ", most.length);
        lines.push(space > 0 ? rest.slice(0, space) : most);
        rest = rest.slice(lines.at(-1)!.length);
      }
    }
    return lines;
  }

  /** The longest start of the text that fits with `ending` after it, found by halving. */
  #opening(text: string, ending: string, tracking: number, maxEms: number): string {
    const characters = [...text];
    let fits = 0, tooMany = characters.length + 1;
    while (tooMany - fits > 1) {
      const count = (fits + tooMany) >> 1;
      const ems = this.layOut(characters.slice(0, count).join("") + ending, tracking);
      if (ems <= maxEms) fits = count;
      else tooMany = count;
    }
    return characters.slice(0, fits).join("");
  }
}
