// A checkpoint is a circle round the middle of a gate. It is reached from any side, and cannot be missed.

import { colourFromHex, type Thing } from "../../scene/mod.ts";
import { length } from "../exact.ts";
import { completeLap } from "../race/gates.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import { MOST_RACERS } from "../setup.ts";
import type { Gate } from "../track/route.ts";
import type { World } from "../world.ts";

/** It takes in both ends of its gate. A car may be jumping, but not under a bridge that the gate is on. */
const REACH = { leastMetres: 10, beyondGateMetres: 2, belowMetres: 4, aboveMetres: 12 };

const BEAM = { firstId: 1_000_000, paint: colourFromHex("#ffd23c") };

/** Moves the racer on to the next leg, if it has just earned that. */
export function reachCheckpoint(racer: Racer, world: World): void {
  const { vehicle, progress, seat } = racer;
  // The start is behind everybody from the first tick, so that they can set off any way.
  if (progress.lap === 0) {
    progress.gate = 0;
    progress.lap = progress.circuit = 1;
  }
  const { legs } = world.track.route.gates[progress.gate];
  for (let branch = 0; branch < legs.length; branch++) {
    const gate = legs[branch].to;
    if (!isWithin(racer, gate)) continue;
    const ticksSince = gate.index === 0 ? ticksSinceNearest(racer, gate) : 0;
    if (ticksSince < 0) continue;
    progress.gate = gate.index;
    if (gate.index === 0) progress.circuit++;
    if (progress.status !== Status.racing) return;
    world.events.add("gate", gate.index, seat, vehicle.position);
    if (gate.index === 0) completeLap(racer, world, ticksSince);
    return;
  }
}

function isWithin({ vehicle: { position } }: Racer, gate: Gate): boolean {
  const radius = Math.max(REACH.leastMetres, gate.halfWidth + REACH.beyondGateMetres);
  const above = position[1] - gate.legs[0].points[0].y;
  return length(position[0] - gate.x, position[2] - gate.z) < radius &&
    above > -REACH.belowMetres && above < REACH.aboveMetres;
}

/** The clock stops where a car comes nearest to the finish, which from the front is on the line. */
function ticksSinceNearest({ vehicle: { position, positionBefore } }: Racer, gate: Gate): number {
  const east = position[0] - positionBefore[0], south = position[2] - positionBefore[2];
  const squared = east * east + south * south;
  if (squared === 0) return 0;
  return Math.min(1, ((position[0] - gate.x) * east + (position[2] - gate.z) * south) / squared);
}

/** A beam over each checkpoint that a player may take next, which only that player sees. */
export function describeBeams({ racers, track: { route } }: World): Thing[] {
  const players = racers.filter(({ isPlayer, progress }) =>
    isPlayer && progress.status === Status.racing
  );
  return players.flatMap(({ seat, progress }) => {
    const { legs } = route.gates[progress.lap === 0 ? 0 : progress.gate];
    return [...new Set(legs.map(({ to }) => to))].map(({ index, x, z, legs }): Thing => ({
      id: BEAM.firstId + index * MOST_RACERS + seat,
      body: {
        model: "pilot",
        position: [x, legs[0].points[0].y, z],
        rotation: [0, 0, 0, 1],
        parts: [],
      },
      scale: 0,
      velocity: [0, 0, 0],
      paint: BEAM.paint,
      opacity: 1,
      trail: "column",
      marker: null,
      onlyFor: seat,
    }));
  });
}
