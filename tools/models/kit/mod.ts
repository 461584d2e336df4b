// The modelling kit: everything that a model's file needs.

export * from "./coat.ts";
export * from "./leaves.ts";
export * from "./maths.ts";
export * from "./mesh.ts";
export * from "./model.ts";
export * from "./rig.ts";
export * from "./shapes.ts";
