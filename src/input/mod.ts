// Keys and pads, in three layers: devices hold what is pressed, bindings say what each control
// means, and `Controls` turns the two into actions and a `Command`.

export type { Action } from "./bindings.ts";
export { Controls } from "./controls.ts";
export { BindingsFile, NO_BINDINGS } from "./bindings_file.ts";
