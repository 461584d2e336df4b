// Bakes the music into assets/music: `deno run -A tools/music/main.ts [NAME...]`, or all of it.

import { fileURLToPath } from "node:url";
import { loudness, truePeak } from "../audio/loudness.ts";
import { encodeOgg } from "../audio/ogg.ts";
import { PIECES } from "./pieces/mod.ts";
import type { Piece } from "./score.ts";
import { record } from "./studio.ts";

const FOLDER = fileURLToPath(new URL("../../assets/music", import.meta.url));
const VORBIS_QUALITY = 0.3;

async function bake(piece: Piece): Promise<void> {
  const file = `${FOLDER}/${piece.playlist}/${piece.name}.ogg`;
  const scratch = await Deno.makeTempDir({ prefix: "spindrift-music-" });
  try {
    await Deno.mkdir(`${FOLDER}/${piece.playlist}`, { recursive: true });
    await encodeOgg(await record(piece, scratch), file, VORBIS_QUALITY);
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
  console.log(`${piece.name}: ${await loudness(file)} LUFS, peak ${await truePeak(file)} dBTP`);
}

const names = PIECES.map(({ name }) => name);
for (const name of Deno.args.length > 0 ? Deno.args : names) {
  try {
    const piece = PIECES.find((piece) => piece.name === name);
    if (!piece) throw new Error(`There is no piece "${name}". Choose from: ${names.join(", ")}`);
    await bake(piece);
  } catch (error) {
    console.error((error as Error).message);
    Deno.exitCode = 1;
  }
}
