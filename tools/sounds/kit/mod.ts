export * from "./curves.ts";
export * from "./instruments.ts";
export * from "./sound.ts";
export * from "./sources.ts";
export * from "./take.ts";
