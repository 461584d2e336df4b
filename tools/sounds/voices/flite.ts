// Has Flite read some words, as flatly as it does.

import { ffmpeg } from "../../audio/programs.ts";
import { RATE } from "../kit/mod.ts";

/** An American and a Scot. He is held down to the pitches that `respeak` looks for. */
const VOICES = { rms: [], awb: ["int_f0_target_mean=108", "int_f0_target_stddev=6"] };
const LIST_PHONES = "-psdur";

export interface Phone {
  /** As in the CMU dictionary, or `pau` for silence. */
  name: string;
  start: number;
  end: number;
}

export interface Utterance {
  samples: Float32Array;
  phones: Phone[];
}

export async function read(
  voice: keyof typeof VOICES,
  words: string,
  length: number,
  scratch: string,
): Promise<Utterance> {
  const [wave, raw] = [`${scratch}/words.wav`, `${scratch}/words.raw`];
  const settings = [...VOICES[voice], `duration_stretch=${length}`].flatMap((is) => ["--setf", is]);
  const args = ["-voice", voice, ...settings, "-t", words, "-o", wave];
  const { success, stdout } = await new Deno.Command("flite", { args: [...args, LIST_PHONES] })
    .output();
  if (!success) throw new Error(`Flite could not say "${words}"`);
  await ffmpeg("-i", wave, "-ar", `${RATE}`, "-f", "f32le", raw);
  const ends = [...new TextDecoder().decode(stdout).matchAll(/(\w+):(\S+)/g)];
  return {
    samples: new Float32Array((await Deno.readFile(raw)).buffer),
    phones: ends.map(([, name, end], index) => (
      { name, start: Number(ends[index - 1]?.[2] ?? 0), end: Number(end) }
    )),
  };
}
