// The files that the game ships are the ones that it asks for.

import { deepEqual, ok } from "node:assert/strict";
import { Script } from "../../src/audio/announcer/script.ts";
import { CLIP_NAMES } from "../../src/audio/clips.ts";
import { Reel } from "../../src/audio/files/reel.ts";
import { Vorbis } from "../../src/audio/files/vorbis.ts";
import { below } from "./signal.ts";
import { ASSETS } from "./studio.ts";

const reel = new Reel(await Vorbis.create(), () => {});

function secondsOf(path: string) {
  ok(reel.open(path), `${path} does not open`);
  reel.close();
  return reel.frames / reel.framesPerSecond;
}

Deno.test("every effect has a file, and every file is an effect", () => {
  const files = [...Deno.readDirSync(`${ASSETS}/sounds`)].map(({ name }) => name)
    .filter((name) => name.endsWith(".ogg"));
  deepEqual(files.sort(), CLIP_NAMES.map((name) => `${name}.ogg`).sort());
});

Deno.test("each recording of the announcer lasts as long as its caption", () => {
  const folder = `${ASSETS}/sounds/announcer`;
  const lines = JSON.parse(Deno.readTextFileSync(`${folder}/lines.json`));
  const takes = Object.values(lines).flat() as { seconds: number }[];
  new Script(folder).paths.forEach((path, index) => {
    below(Math.abs(secondsOf(path) - takes[index].seconds), 0.02);
  });
});
