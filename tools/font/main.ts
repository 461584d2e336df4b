// Bakes the typeface and the icons into assets/fonts: deno run -A tools/font/main.ts

import { encode } from "fast-png";
import { bakeAtlas } from "./atlas.ts";
import { EMBLEM_PARTS } from "./emblem_parts.ts";
import { HEIST_SIGNS } from "./heist_signs.ts";
import { ICONS, REPLACEMENT_MARK } from "./icons.ts";
import { readTypeface } from "./letters.ts";
import { SIGNS } from "./signs.ts";
import { SMASH_SIGNS } from "./smash_signs.ts";

const FORMAT_VERSION = 1;
const FOLDER = new URL("../../assets/fonts/", import.meta.url);

const { letters, capHeight, licence } = readTypeface();
const question = letters.find(({ character }) => character === "?")!;
letters.push({
  ...question,
  character: "\ufffd",
  path: REPLACEMENT_MARK,
  advance: 0.62,
  kerning: {},
});

const icons = { ...ICONS, ...EMBLEM_PARTS, ...SIGNS, ...HEIST_SIGNS, ...SMASH_SIGNS };
const { width, height, rgba, cells } = await bakeAtlas([...letters, ...Object.values(icons)]);
const metrics = {
  version: FORMAT_VERSION,
  capHeight,
  glyphs: Object.fromEntries(letters.map((letter) => [
    letter.character,
    { advance: letter.advance, cell: cells.get(letter), kerning: letter.kerning },
  ])),
  icons: Object.fromEntries(Object.entries(icons).map(([name, icon]) => [name, cells.get(icon)])),
};

const png = encode({ width, height, data: rgba }, { zlib: { level: 9 } });
Deno.writeFileSync(new URL("atlas.png", FOLDER), png);
Deno.writeTextFileSync(new URL("atlas.json", FOLDER), JSON.stringify(metrics) + "\n");
Deno.writeTextFileSync(new URL("OFL.txt", FOLDER), licence);
console.log(`Baked ${cells.size} shapes into ${width}x${height} texels.`);
