import { ffmpeg } from "./programs.ts";

/** A file's integrated loudness in LUFS, which leaves its silences out. */
export function loudness(file: string): Promise<number> {
  return measure(file, "none", /I: +(\S+) LUFS/);
}

/** A file's highest level in dBTP, between samples too. */
export function truePeak(file: string): Promise<number> {
  return measure(file, "true", /Peak: +(\S+) dBFS/);
}

async function measure(file: string, peak: string, figure: RegExp): Promise<number> {
  const log = await ffmpeg("-i", file, "-af", `ebur128=framelog=verbose:peak=${peak}`, ...NOWHERE);
  return Number(log.slice(log.lastIndexOf("Summary")).match(figure)![1]);
}

const NOWHERE = ["-f", "null", "-"];
