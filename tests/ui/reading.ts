// Reads a draw list back as a player would see it: where its quads lie, and what they spell.

import metrics from "../../assets/fonts/atlas.json" with { type: "json" };
import { DrawList, FLOATS_PER_QUAD } from "../../src/scene/mod.ts";
import { loadFont } from "../../src/ui/mod.ts";

export const font = await loadFont();

const names = new Map();
const key = (x, y) => `${Math.round(2 * x)} ${Math.round(2 * y)}`;
const name = ({ x, y, width, height }, text) => names.set(key(x + width / 2, y + height / 2), text);
for (const character of Object.keys(metrics.glyphs)) {
  const { shape } = font.glyph(character);
  if (shape) name(shape, character);
}
const ICONS = ["arrow", "chevron", "cross", "dart", "rocket", "shield", "star", "ghost", "ribbon"];
const SIGNS = Object.keys(metrics.icons).filter((icon) => /^(pad|player)[A-Z]/.test(icon));
for (const icon of [...ICONS, ...SIGNS]) name(font.icon(icon), `<${icon}>`);

export function quadsOf(list) {
  return Array.from({ length: list.count }, (_, quad) => {
    const floats = list.floats.subarray(quad * FLOATS_PER_QUAD, (quad + 1) * FLOATS_PER_QUAD);
    const [x, y, u, v, rightX, rightY, downX, downY] = floats;
    const halfX = Math.abs(rightX) + Math.abs(downX), halfY = Math.abs(rightY) + Math.abs(downY);
    const image = list.imageOf(quad);
    return {
      floats,
      x,
      y,
      left: x - halfX,
      right: x + halfX,
      top: y - halfY,
      bottom: y + halfY,
      text: names.get(key(u * image.width, v * image.height)) ?? "",
    };
  });
}

/** One frame. `text` is everything written, in drawing order and without spaces. */
export function look(drawer, view, list = new DrawList()) {
  drawer.draw(list, view);
  const quads = quadsOf(list);
  const text = quads.map((quad) => quad.text).join("");
  return { quads, text, says: (words) => text.includes(words.replaceAll(" ", "")) };
}
