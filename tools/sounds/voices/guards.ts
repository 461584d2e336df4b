// The guards' calls. They are effects, so the mixer places them and gives each guard his own pitch.

import { masterShot, save } from "../master.ts";
import { DULL, QUALITY } from "../recipes/recipe.ts";
import { deliver } from "./delivery.ts";
import { read } from "./flite.ts";
import type { Mood, Reading } from "./lines.ts";
import { callOut } from "./public_address.ts";
import { respeak } from "./respeak.ts";

const CODING = { rate: DULL, quality: QUALITY.compact };

const wary: Mood = { hertz: 100, semitonesPerStep: 3, length: 1.15, hold: 1.2 };
const bawling: Mood = { hertz: 150, semitonesPerStep: 2.2, length: 1, hold: 1.5 };
const weary: Mood = { hertz: 94, semitonesPerStep: 2.4, length: 1.2, hold: 1.25 };
const smug: Mood = { hertz: 118, semitonesPerStep: 2.8, length: 1.1, hold: 1.4 };

/** Each reading is a file, numbered from 1. */
export const GUARD_CALLS: Record<string, [Mood, ...Reading[]]> = {
  "guard-puzzled": [
    wary,
    ["Who's there?", "-/"],
    ["What was that?", "-_/"],
    ["Show yourself.", "^-_"],
  ],
  "guard-alarmed": [
    bawling,
    ["Stop, thief!", "^!"],
    ["Over here, lads!", "^-!_"],
    ["Intruder!", "-!_"],
  ],
  "guard-answered": [bawling, ["On my way!", "^-!"], ["Right behind you!", "^-!_"]],
  "guard-gave-up": [weary, ["Only the wind.", "^--_"], ["Just a cat.", "^-_"]],
  "guard-gloating": [smug, ["Got you!", "!_"], ["You're coming with me!", "-^--!"]],
};

export async function bakeGuards(folder: string, scratch: string): Promise<void> {
  for (const [call, [mood, ...readings]] of Object.entries(GUARD_CALLS)) {
    for (const [at, [text, tune]] of readings.entries()) {
      const flat = await read("awb", text, mood.length, scratch);
      const spoken = callOut(respeak(flat, deliver(flat.phones, tune, mood)));
      await save(masterShot(spoken, DULL), CODING, `${folder}/${call}-${at + 1}.ogg`, scratch);
    }
  }
}
