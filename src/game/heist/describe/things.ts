// A heist's guards, loot and power-ups, as the things of a `Scene`.

import { colourFromHex, type Point, type Thing, type Vec3 } from "../../../scene/mod.ts";
import { lerp, sine, TICK_SECONDS } from "../../exact.ts";
import { Status } from "../../race/status.ts";
import { aboutY, thing } from "../../things.ts";
import { seatColour } from "../../vehicle/describe.ts";
import { Pose } from "../figure.ts";
import type { Guard } from "../guards/guard.ts";
import type { Job } from "../job.ts";
import { TOOL_NAMES, type ToolName } from "../level.ts";
import { isAtLarge, PACES, type Thief } from "../thief.ts";
import { aimPebble, FREEZE, PEBBLE, type Tool, toolIn } from "../tools.ts";
import { bodyOf, positionOf, velocityOf } from "./bodies.ts";

export const HEIST_MODELS = [
  ...["thief", "guard", "coin", "chest", "chest-open", "pebble", "noise-ring", "snare"],
  ...TOOL_NAMES.map((name) => `pickup-${name}`),
];

const FIRST_ID = {
  chest: 1,
  snare: 10,
  noise: 20,
  aim: 30,
  guard: 100,
  coin: 200,
  pickup: 300,
  pebble: 400,
  ring: 500,
};
/** No thief wears either. */
const PAINT = { guard: colourFromHex("#2f8fff"), ice: colourFromHex("#e4fbff") };
const HOVER = { heightMetres: 0.7, metres: 0.08, turnsPerSecond: 0.5, turnsPerMetre: 0.07 };
const RING = { liftMetres: 0.08, opacity: 0.5, aimMetres: 0.45 };
const THROW = { handMetres: 1.2, arcMetres: 1.8 };

export function guardId({ index }: Guard): number {
  return FIRST_ID.guard + index;
}

export function describeThings(job: Job): Thing[] {
  const { site: { level, walls: { floor } }, takings, clock } = job;
  const hovering = (id: number, model: string, [x, z]: Point, marker: string | null) => {
    const turns = clock.tick * TICK_SECONDS * HOVER.turnsPerSecond + (x + z) * HOVER.turnsPerMetre;
    const y = floor + HOVER.heightMetres + HOVER.metres * sine(turns);
    return thing(id, model, [x, y, z], aboutY(turns), { marker });
  };
  const { at: [x, z], heading } = level.chest;
  const isOpen = takings.lock === 1;
  return [
    thing(FIRST_ID.chest, isOpen ? "chest-open" : "chest", [x, floor, z], aboutY(-heading / 360), {
      marker: "chest",
      trail: isOpen ? "sparkle" : null,
    }),
    ...job.thieves.flatMap((thief) => thingsRound(thief, job)),
    ...job.guards.map(guardThing),
    ...level.coins.flatMap((at, index) =>
      job.coins[index].isTaken ? [] : hovering(FIRST_ID.coin + index, "coin", at, null)
    ),
    ...level.pickups.flatMap(({ at, item }, index) =>
      job.tools[index].isTaken
        ? toolAtWork(job.tools[index], item, index)
        : hovering(FIRST_ID.pickup + index, `pickup-${item}`, at, item)
    ),
  ];
}

function guardThing(guard: Guard): Thing {
  const body = bodyOf(guard.figure, "guard");
  const paint = guard.wits.frozenSeconds > 0 ? PAINT.ice : PAINT.guard;
  const parts = { body, paint, velocity: velocityOf(guard.figure) };
  return thing(guardId(guard), body.model, body.position, body.rotation, parts);
}

/** The net that holds them, how far their running is heard, and where their pebble would land. */
function thingsRound(thief: Thief, job: Job): Thing[] {
  const { seat, figure, lot } = thief;
  if (!isAtLarge(thief)) {
    const isNetted = lot.isHeld && lot.status === Status.racing;
    return isNetted
      ? [thing(FIRST_ID.snare + seat, "snare", positionOf(figure), aboutY(0), {})]
      : [];
  }
  const things: Thing[] = [];
  const own = { paint: seatColour(seat), onlyFor: seat };
  const running = figure.weights[Pose.run];
  if (running > 0) {
    const metres = PACES[Pose.run].heardMetres * running;
    things.push({
      ...ring(FIRST_ID.noise + seat, positionOf(figure), metres, running / 2),
      ...own,
    });
  }
  if (toolIn(thief, job) === "pebble") {
    const position = new Float64Array(3);
    aimPebble(thief, job, position);
    things.push({
      ...ring(FIRST_ID.aim + seat, positionOf({ position }), RING.aimMetres, 1),
      ...own,
    });
  }
  return things;
}

function toolAtWork(tool: Tool, item: ToolName, index: number): Thing[] {
  const { seconds, from } = tool;
  const ripple = (metres: number, left: number) =>
    ring(FIRST_ID.ring + index, positionOf(tool), metres * (1 - left * left), left);
  if (seconds === 0) return [];
  if (item === "freeze") {
    return [{ ...ripple(FREEZE.metres, seconds / FREEZE.ringSeconds), paint: PAINT.ice }];
  }
  if (item !== "pebble") return [];
  if (seconds <= PEBBLE.ringSeconds) {
    return [ripple(PEBBLE.heardMetres, seconds / PEBBLE.ringSeconds)];
  }
  const share = 1 - (seconds - PEBBLE.ringSeconds) / PEBBLE.flightSeconds;
  const position = positionOf(tool).map((to, axis) => lerp(from[axis], to, share)) as Vec3;
  position[1] += (1 - share) * (THROW.handMetres + 4 * share * THROW.arcMetres);
  return [thing(FIRST_ID.pebble + index, "pebble", position, aboutY(share), {})];
}

function ring(id: number, [x, y, z]: Vec3, metres: number, strength: number): Thing {
  const parts = { scale: Math.max(metres, RING.aimMetres), opacity: RING.opacity * strength };
  return thing(id, "noise-ring", [x, y + RING.liftMetres, z], aboutY(0), parts);
}
