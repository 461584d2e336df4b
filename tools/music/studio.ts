// Records each player alone, mixes the stems by their measured loudness, and masters the mix.

import { loudness } from "../audio/loudness.ts";
import { ffmpeg, run } from "../audio/programs.ts";
import { perform, RING_SECONDS } from "./arranger.ts";
import { encodeMidi } from "./midi.ts";
import { RATE, roomResponse, springResponse } from "./reverbs.ts";
import type { Piece, Player } from "./score.ts";

const SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
const STEM_LUFS = -20;
const MASTER_LUFS = -16;
/** Vorbis raises peaks, so this leaves room under -1 dBTP. */
const CEILING_DECIBELS = -2.6;
const FADE_SECONDS = RING_SECONDS / 3;
/** FFmpeg 5.1 doubles what it convolves. */
const AFIR_GAIN = 0.5;
const FLOAT_WAV = ["-c:a", "pcm_f32le"];

const REVERBS = [
  { name: "spring", response: springResponse, tone: "highpass=f=280,lowpass=f=4200" },
  { name: "room", response: roomResponse, tone: "highpass=f=220,lowpass=f=6000" },
] as const;

const BUS = [
  "highpass=f=38",
  "equalizer=f=280:t=o:w=1.2:g=-1.5",
  "acompressor=threshold=0.16:ratio=1.8:attack=25:release=180",
];

interface Stem extends Player {
  file: string;
  /** What brings the file to its level in the mix. */
  decibels: number;
}

/** Works in `folder`, and returns the path of the master, a WAV file. */
export async function record(piece: Piece, folder: string): Promise<string> {
  const { tracks, seconds } = perform(piece);
  const stems = [];
  for (const [name, notes] of tracks) {
    stems.push(await recordStem(piece.band[name], encodeMidi(notes, seconds), `${folder}/${name}`));
  }
  const [mixed, mastered] = [`${folder}/mix.wav`, `${folder}/master.wav`];
  await mix(stems, folder, mixed);
  await treat(mixed, MASTER_LUFS, mastered, [
    `alimiter=limit=${CEILING_DECIBELS}dB:level=false:attack=3:release=60`,
    `atrim=end=${seconds}`,
    `afade=t=out:st=${seconds - FADE_SECONDS}:d=${FADE_SECONDS}`,
  ]);
  return mastered;
}

async function recordStem(player: Player, midi: Uint8Array, path: string): Promise<Stem> {
  const [score, dry, file] = [`${path}.mid`, `${path}.dry.wav`, `${path}.wav`];
  await Deno.writeFile(score, midi);
  const options = ["-niq", "--reverb=0", "--chorus=0", `-r${RATE}`, "-Ofloat", `-F${dry}`];
  await run("fluidsynth", [...options, SOUND_FONT, score]);
  // A kit keeps its width. The rest are points, which the mix places.
  const { range, tone } = player.instrument;
  await treat(dry, STEM_LUFS, file, range ? ["pan=mono|c0=.5*c0+.5*c1", ...tone] : tone);
  return { ...player, file, decibels: STEM_LUFS + player.level - await loudness(file) };
}

/** Brings a file to a loudness, and then puts it through filters. */
async function treat(from: string, lufs: number, to: string, filters: string[]): Promise<void> {
  const gain = `volume=${lufs - await loudness(from)}dB`;
  await ffmpeg("-i", from, "-af", [gain, ...filters].join(), ...FLOAT_WAV, to);
}

async function mix(stems: Stem[], folder: string, to: string): Promise<void> {
  const inputs = stems.flatMap(({ file }) => ["-i", file]);
  const graph = stems.map((stem, index) =>
    `[${index}]volume=${stem.decibels}dB,${panner(stem)},asplit=${REVERBS.length + 1}` +
    `[dry${index}]${REVERBS.map(({ name }) => `[${name}${index}]`).join("")}`
  );
  const sends = (bus: string) => stems.map((_, index) => `[${bus}${index}]`).join("");

  for (const [index, { name, response, tone }] of REVERBS.entries()) {
    const file = `${folder}/${name}.f32`;
    await Deno.writeFile(file, new Uint8Array(response().buffer));
    inputs.push("-f", "f32le", "-ar", `${RATE}`, "-ac", "2", "-i", file);
    const weights = stems.map(({ instrument }) => instrument[name]).join(" ");
    graph.push(
      `${sends(name)}amix=${stems.length}:weights=${weights}:normalize=0,${tone}[${name}Send]`,
      `[${name}Send][${stems.length + index}]afir=gtype=none:irgain=${AFIR_GAIN}[${name}]`,
    );
  }
  const returns = REVERBS.map(({ name }) => `[${name}]`).join("");
  graph.push(`${sends("dry")}${returns}amix=${stems.length + REVERBS.length}:normalize=0,${BUS}`);
  await ffmpeg(...inputs, "-filter_complex", graph.join(";"), ...FLOAT_WAV, to);
}

function panner({ instrument, pan }: Player): string {
  if (!instrument.range) return "anull";
  const angle = (pan + 1) * Math.PI / 4;
  return `pan=stereo|c0=${Math.cos(angle)}*c0|c1=${Math.sin(angle)}*c0`;
}
