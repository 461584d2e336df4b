// A program that hears a rival on its left through the real `Sound`, and prints each notice and
// caption. On the line "freeze" its main thread stops until the disk driver has written another
// second, and on any other it exits.

import { Sound } from "../../src/audio/mod.ts";
import { EVERYONE, FINE_NOON, type Scene } from "../../src/scene/mod.ts";
import { RATE } from "./signal.ts";
import { boat, event } from "./scenes.ts";

using sound = new Sound({ musicFolder: "nowhere" });
sound.setVolumes({ music: 1, effects: 1, voice: 0 });

const racers = [boat("silent"), boat("wasp", [-6, 0, 0])];
const scene = { seconds: 0, laps: 3, racers, things: [], weather: FINE_NOON } as unknown as Scene;
let caption: string | undefined;
const timer = setInterval(() => {
  const events = [event("countdown", 0, EVERYONE, 3)];
  sound.hear(scene, events, [{ seat: 0, position: [0, 2, 5], ahead: [0, 0, -1] }], "race");
  for (const notice of sound.takeNotices()) console.log(notice);
  if (sound.caption && !caption) console.log(`caption: ${caption = sound.caption}`);
}, 30);

for await (const line of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  if (line.trim() !== "freeze") break;
  const size = () => Deno.statSync(Deno.env.get("SDL_DISKAUDIOFILE")!).size;
  const from = size();
  while (size() < from + 8 * RATE) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  console.log(`thawed ${from / 8 / RATE}`);
}
clearInterval(timer);
