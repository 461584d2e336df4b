// One tick of any vehicle. Once all have moved, `collideWithRivals` and `collideWithTrack` part them.

import { type Command, idleCommand } from "../../scene/mod.ts";
import { countDown } from "../exact.ts";
import type { Arena, Control, Craft } from "./craft.ts";
import { holdDrift } from "./drift.ts";
import { performStunts } from "./stunts.ts";
import { moveVehicle } from "./vehicle.ts";

const HANDS_OFF = idleCommand();

export function stepVehicle(craft: Craft, asked: Command, arena: Arena, control: Control): void {
  const { vehicle, stunt } = craft;
  const command = stunt.tumbleSeconds > 0 ? HANDS_OFF : asked;
  performStunts(craft, command, arena);
  holdDrift(craft, command, arena.events);
  craft.kind.drive(craft, command, arena, control);
  vehicle.ghostSeconds = countDown(vehicle.ghostSeconds);
  if (control === "held") vehicle.velocity[0] = vehicle.velocity[2] = vehicle.yawRate = 0;
  moveVehicle(vehicle);
}
