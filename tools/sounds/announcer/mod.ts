// Bakes every reading of every line, and the index from which the game takes captions and timing.

import { loudness } from "../../audio/loudness.ts";
import { fromDecibels, type Sound } from "../kit/mod.ts";
import { resample, save, scale } from "../master.ts";
import { deliver } from "./delivery.ts";
import { read } from "./flite.ts";
import { LINES, type Mood, type Reading } from "./lines.ts";
import { broadcast } from "./public_address.ts";
import { respeak } from "./respeak.ts";

const FILE_RATE = 22_050;
const LOUDNESS_LUFS = -16;
const TRIAL_GAIN = fromDecibels(-16);

export async function bakeAnnouncer(folder: string, scratch: string): Promise<void> {
  const index: Record<string, { text: string; seconds: number }[]> = {};
  for (const [line, [mood, ...readings]] of Object.entries(LINES)) {
    index[line] = [];
    for (const [at, reading] of readings.entries()) {
      const samples = resample(await perform(reading, mood, scratch), FILE_RATE);
      const file = `${folder}/${line}-${at + 1}.ogg`, trial = `${scratch}/trial.ogg`;
      // The meter hears nothing in under 0.4 s, so it is given the line twice.
      await save(
        scale(Float32Array.from([...samples, ...samples]), TRIAL_GAIN),
        FILE_RATE,
        trial,
        scratch,
      );
      const gain = TRIAL_GAIN * fromDecibels(LOUDNESS_LUFS - await loudness(trial));
      await save(scale(samples, gain), FILE_RATE, file, scratch);
      index[line].push({
        text: reading[0],
        seconds: Number((samples.length / FILE_RATE).toFixed(3)),
      });
    }
  }
  await Deno.writeTextFile(`${folder}/lines.json`, `${JSON.stringify(index, null, 2)}\n`);
}

async function perform(
  [text, tune, spelling]: Reading,
  mood: Mood,
  scratch: string,
): Promise<Sound> {
  const flat = await read(spelling ?? text, mood.length, scratch);
  return broadcast(respeak(flat, deliver(flat.phones, tune, mood)));
}
