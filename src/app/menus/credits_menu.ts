import { heading, type Row, RowList } from "../../ui/mod.ts";
import { MenuScreen } from "./menu_screen.ts";

/** Each with what it does here. */
const CREDITS: Record<string, [name: string, part: string][]> = {
  "Spindrift": [
    ["Made by AI models", "Code, design, art and music"],
  ],
  "Runs on": [
    ["Deno", "TypeScript and WebGPU"],
    ["SDL", "Window, pads and sound"],
  ],
  "Type": [
    ["Fira Sans", "SIL Open Font License 1.1"],
  ],
  "Sound": [
    ["FluidSynth", "Rendered the music"],
    ["FluidR3 GM sound font", "Frank Wen, MIT licence"],
    ["CMU Flite", "Synthesised the announcer"],
  ],
  "Libraries": [
    ["@fontsource/fira-sans", "The typeface's files"],
    ["@gltf-transform/core", "Models"],
    ["@valibot/to-json-schema", "The schema of a course"],
    ["@wasm-audio-decoders/ogg-vorbis", "Sound files"],
    ["commander", "The command line"],
    ["env-paths", "Folders"],
    ["fast-check", "Property tests"],
    ["fast-png", "Pictures"],
    ["gl-matrix", "Vectors and matrices"],
    ["jpeg-js", "Photographs"],
    ["jsonc-parser", "Files that people edit"],
    ["midi-file", "Scores"],
    ["msdfgen-wasm", "Sharp letters"],
    ["opentype.js", "Letters' outlines"],
    ["potpack", "The font's atlas"],
    ["simplex-noise", "Islands and clouds"],
    ["valibot", "Checking files"],
    ["webgpu-utils", "Buffer layouts"],
  ],
};

const ROWS: Row[] = Object.entries(CREDITS).flatMap(([title, lines]) => [
  heading(title),
  ...lines.map(([label, value]) => ({ label, value })),
]);

export class CreditsMenu extends MenuScreen {
  protected readonly title = "Credits";
  protected readonly body = new RowList(() => ROWS, { pitch: 44, leastPitch: 40 });
}
