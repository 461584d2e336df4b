// Bakes every reading of every line, and the index from which the game takes captions and timing.

import { loudness } from "../../audio/loudness.ts";
import { fromDecibels } from "../kit/mod.ts";
import { resample, save, scale } from "../master.ts";
import { QUALITY } from "../recipes/recipe.ts";
import { deliver } from "./delivery.ts";
import { read } from "./flite.ts";
import { LINES } from "./lines.ts";
import { broadcast } from "./public_address.ts";
import { respeak } from "./respeak.ts";

const FILE_RATE = 22_050;
const CODING = { rate: FILE_RATE, quality: QUALITY.compact };
const LOUDNESS_LUFS = -16;
const TRIAL_GAIN = fromDecibels(-16);

export async function bakeAnnouncer(folder: string, scratch: string): Promise<void> {
  const index: Record<string, { text: string; seconds: number }[]> = {};
  for (const [line, [mood, ...readings]] of Object.entries(LINES)) {
    index[line] = [];
    for (const [at, [text, tune, spelling]] of readings.entries()) {
      const flat = await read("rms", spelling ?? text, mood.length, scratch);
      const spoken = respeak(flat, deliver(flat.phones, tune, mood));
      const samples = await evenOut(resample(broadcast(spoken), FILE_RATE), scratch);
      await save(samples, CODING, `${folder}/${line}-${at + 1}.ogg`, scratch);
      index[line].push({ text, seconds: Number((samples.length / FILE_RATE).toFixed(3)) });
    }
  }
  await Deno.writeTextFile(`${folder}/lines.json`, `${JSON.stringify(index, null, 2)}\n`);
}

/** The meter hears nothing in under 0.4 s, so it is given the line twice over. */
async function evenOut(samples: Float32Array, scratch: string): Promise<Float32Array> {
  const trial = scale(samples, TRIAL_GAIN), file = `${scratch}/trial.ogg`;
  await save(Float32Array.from([...trial, ...trial]), CODING, file, scratch);
  return scale(trial, fromDecibels(LOUDNESS_LUFS - await loudness(file)));
}
