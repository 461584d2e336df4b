// What end-to-end tests share: private desktops, real programs on them, and their pixels.

export { Folder, POND, POND_PNG, POND_TEXT, pondWith } from "./courses.ts";
export { raceSetup, recklessDriver } from "./matches.ts";
export { changedShare, countPixels, type Picture, pixelAt } from "./picture.ts";
export { Program, ROOT, runTool } from "./program.ts";
export { waitFor } from "./wait.ts";
export { Weston } from "./weston.ts";
export { Xvfb } from "./xvfb.ts";
