export { describeAudio } from "../window/mod.ts";
export { type Cue, Sound } from "./sound.ts";
export type { Listener, Surroundings } from "./world.ts";
