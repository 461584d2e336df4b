export * from "./command.ts";
export * from "./diagnostics.ts";
export * from "./draw_list.ts";
export * from "./events.ts";
export * from "./failure.ts";
export * from "./geometry.ts";
export * from "./scene.ts";
export * from "./sea.ts";
