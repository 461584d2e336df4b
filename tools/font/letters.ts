// Reads the letters that the game shows out of Fira Sans Black Italic, which @fontsource splits
// into a file for each script.

import about from "@fontsource/fira-sans/metadata.json" with { type: "json" };
// @ts-types="@types/opentype.js"
import opentype from "opentype.js";
import { type Detail, type Outline, UNITS_PER_EM } from "./outline.ts";

export interface Letter extends Outline {
  character: string;
  /** In ems, as are the adjustments before each character that may follow. */
  advance: number;
  kerning: Record<string, number>;
}

export interface Typeface {
  letters: Letter[];
  capHeight: number;
  licence: string;
}

const SCRIPTS = {
  "latin": span(" ", "~") + span("À", "ÿ") + "¡¿«»°·–—‘’“”…€£ıŒœ§²´¨ºª½−",
  "latin-ext": span("Ā", "İ") + span("Ĳ", "ő") + span("Ŕ", "ž") + span("Ș", "ț") + "Əə",
  "greek": span("Ά", "ώ"),
  "cyrillic": span("Ѐ", "џ") + "ҐґҰұ",
  "cyrillic-ext": "ӘәҒғҚқҢңӨөҮүҺһ",
};

/** Only these are ever drawn as tall as a headline. */
const HEADLINE_CHARACTERS = /[0-9A-Zdhnrst!/:.+]/;
const HEADLINE: Detail = { texelsPerEm: 48, rangeTexels: 12 };
const BODY: Detail = { texelsPerEm: 26, rangeTexels: 8 };
const LEAST_KERNING_EMS = 0.012;

export function readTypeface(): Typeface {
  const latin = readScript("latin");
  const terms = Deno.readTextFileSync(packageFile("LICENSE"));
  return {
    letters: Object.entries(SCRIPTS).flatMap(([script, text]) => letters(readScript(script), text)),
    capHeight: latin.tables.os2.sCapHeight / UNITS_PER_EM,
    // The package opens with its distributor's name where the font's own copyright belongs.
    licence: terms.replace(/^.*/, `${about.family}. ${latin.getEnglishName("copyright")}`),
  };
}

function packageFile(path: string): URL {
  return new URL(import.meta.resolve(`@fontsource/fira-sans/${path}`));
}

function readScript(script: string): opentype.Font {
  const file = packageFile(`files/fira-sans-${script}-900-italic.woff`);
  return opentype.parse(Deno.readFileSync(file).buffer);
}

function letters(font: opentype.Font, text: string): Letter[] {
  const glyphs = [...text]
    .filter((character) => font.charToGlyphIndex(character) > 0)
    .map((character) => ({ character, glyph: glyphFor(font, character) }));
  return glyphs.map(({ character, glyph }) => ({
    character,
    path: glyph.path,
    detail: HEADLINE_CHARACTERS.test(character) ? HEADLINE : BODY,
    advance: glyph.advanceWidth! / UNITS_PER_EM,
    kerning: Object.fromEntries(
      glyphs
        .filter((next) => !/\d/.test(character + next.character))
        .map((next) => [next.character, font.getKerningValue(glyph, next.glyph) / UNITS_PER_EM])
        .filter(([, ems]) => Math.abs(Number(ems)) >= LEAST_KERNING_EMS),
    ),
  }));
}

/** Digits take their tabular forms, so that a running clock holds still. */
function glyphFor(font: opentype.Font, character: string): opentype.Glyph {
  const index = font.charToGlyphIndex(character);
  if (!/\d/.test(character)) return font.glyphs.get(index);
  // The library's published types leave this table out.
  const { substitution } = font as unknown as {
    substitution: { getSingle(feature: string, script: string): { sub: number; by: number }[] };
  };
  return font.glyphs.get(substitution.getSingle("tnum", "latn").find((s) => s.sub === index)!.by);
}

function span(first: string, last: string): string {
  const [start, end] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: end - start + 1 }, (_, i) => start + i));
}
