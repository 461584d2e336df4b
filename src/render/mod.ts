export type { Counters } from "./encoder.ts";
export { type Gpu, openGpu } from "./gpu.ts";
export { type Picture, Renderer } from "./renderer.ts";
export { snapshot, SNAPSHOT_FORMAT } from "./snapshot.ts";
export { type Quality, TIERS } from "./tiers.ts";
export { type Camera, View } from "./view.ts";
