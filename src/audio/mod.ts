// Turns scenes and events into samples, and plays them with the music.

export { describeAudio } from "../window/mod.ts";
export type { Listener } from "./director/ears.ts";
export type { Surroundings } from "./director/surroundings.ts";
export type { AirName, Cue, Floor } from "./repertoire/mod.ts";
export { Sound } from "./sound.ts";
