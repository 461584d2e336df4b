// Keys, mouse, pads and joysticks, in three layers: devices hold what is pressed, bindings say what
// each control means, and `Controls` turns the two into actions and each `Player`'s `Command`.

export type { Action } from "../scene/mod.ts";
export type { BindingEditor, BindingRow, StickReading, TuningRow } from "./binding_editor.ts";
export { BindingsFile, NO_BINDINGS } from "./bindings_file.ts";
export { Controls, type InputFrame, type Press } from "./controls.ts";
export type { Device } from "./device.ts";
export type { Guide, GuideStep } from "./guide.ts";
export type { Player } from "./player.ts";
export type { Pointer } from "./pointer.ts";
export type { Outcome, Rebinding } from "./rebinding.ts";
export type { Seats } from "./seats.ts";
