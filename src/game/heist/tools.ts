// A heist's power-ups. Each pick-up is used once, and keeps the state of what it then does.

import { Button, type Command, EVERYONE } from "../../scene/mod.ts";
import { clamp, countDown } from "../exact.ts";
import { component, type InstanceOf } from "../state.ts";
import { metresBetween, metresTo, RADIUS_METRES } from "./figure.ts";
import { Concern } from "./guards/guard.ts";
import { makeNoise } from "./guards/senses.ts";
import type { Job } from "./job.ts";
import type { ToolName } from "./level.ts";
import { GRAB_METRES } from "./loot.ts";
import { HEADROOM_METRES } from "./space/walls.ts";
import type { Thief } from "./thief.ts";

export const PEBBLE = { throwMetres: 8, flightSeconds: 0.6, ringSeconds: 0.6, heardMetres: 10 };
export const FREEZE = { metres: 13, seconds: 5, ringSeconds: 0.5 };
const DIM_SECONDS = 9;
const SMOKE = { metres: 3.5, seconds: 8, billowSeconds: 0.25, fadeSeconds: 1 };

export const Tool = component({
  isTaken: 1,
  /** Where it was used from, and where it does its work. */
  from: 3,
  position: 3,
  /** Until it is spent. */
  seconds: 1,
  /** The radius of its smoke. */
  metres: 1,
});
export type Tool = InstanceOf<typeof Tool>;

interface Use {
  seconds: number;
  begin(tool: Tool, thief: Thief, job: Job): void;
  /** In each tick until it is spent, with the seconds that were left before this one. */
  work?(tool: Tool, before: number, job: Job): void;
}

const USES: Record<ToolName, Use> = {
  pebble: {
    seconds: PEBBLE.flightSeconds + PEBBLE.ringSeconds,
    begin(tool, thief, job) {
      aimPebble(thief, job, tool.position);
      job.events.add("pebble-thrown", 0, thief.seat, tool.from);
    },
    work({ seconds, position }, before, job) {
      if (before <= PEBBLE.ringSeconds || seconds > PEBBLE.ringSeconds) return;
      job.events.add("pebble-landed", 0, EVERYONE, position);
      makeNoise(position, PEBBLE.heardMetres, job, Concern.pebble);
    },
  },
  dimmer: {
    seconds: 0,
    begin({ from }, { seat }, { takings, events }) {
      takings.dimSeconds = DIM_SECONDS;
      events.add("lanterns-dimmed", DIM_SECONDS, seat, from);
    },
  },
  freeze: {
    seconds: FREEZE.ringSeconds,
    begin({ from }, { seat, figure }, { guards, events }) {
      let count = 0;
      for (let index = 0; index < guards.length; index++) {
        if (metresBetween(figure, guards[index].figure) > FREEZE.metres) continue;
        guards[index].wits.frozenSeconds = FREEZE.seconds;
        count++;
      }
      events.add("guards-frozen", count, seat, from);
    },
  },
  smoke: {
    seconds: SMOKE.seconds,
    begin: ({ from }, { seat }, { events }) => events.add("smoke", SMOKE.metres, seat, from),
    work(tool) {
      const billow = (SMOKE.seconds - tool.seconds) / SMOKE.billowSeconds;
      tool.metres = SMOKE.metres * Math.min(1, billow, tool.seconds / SMOKE.fadeSeconds);
    },
  },
};

export function toolIn({ lot }: Thief, { site }: Job): ToolName | null {
  return lot.tool ? site.level.pickups[lot.tool - 1].item : null;
}

/** Sets `landing` to straight ahead: over low cover, but short of a wall. */
export function aimPebble({ figure }: Thief, { site }: Job, landing: Float64Array): void {
  const { position, ahead } = figure;
  const most = PEBBLE.throwMetres + RADIUS_METRES;
  const clear = site.walls.reach(
    position[0],
    position[2],
    ahead[0],
    ahead[1],
    most,
    HEADROOM_METRES,
  );
  const metres = clamp(clear - RADIUS_METRES, 0, most);
  landing[0] = position[0] + ahead[0] * metres;
  landing[1] = position[1];
  landing[2] = position[2] + ahead[1] * metres;
}

/** A thief carries one at a time, and leaves any other where it lies. */
export function workPocket(thief: Thief, { buttons }: Command, job: Job): void {
  const { seat, figure, lot } = thief;
  const { tools, site: { level: { pickups } } } = job;
  const isPressing = +((buttons & Button.item) !== 0);
  if (lot.tool && isPressing > lot.wasPressing) {
    const tool = tools[lot.tool - 1];
    const use = USES[toolIn(thief, job)!];
    tool.from.set(figure.position);
    tool.position.set(figure.position);
    tool.seconds = use.seconds;
    use.begin(tool, thief, job);
    lot.tool = 0;
    lot.toolsUsed++;
  }
  lot.wasPressing = isPressing;
  for (let index = 0; index < tools.length && !lot.tool; index++) {
    const { at } = pickups[index];
    if (tools[index].isTaken || metresTo(figure, at[0], at[1]) > GRAB_METRES) continue;
    tools[index].isTaken = 1;
    lot.tool = index + 1;
    job.events.add("crate", 1, seat, figure.position);
  }
}

export function stepTools(job: Job): void {
  const { tools, takings, site } = job;
  takings.dimSeconds = countDown(takings.dimSeconds);
  for (let index = 0; index < tools.length; index++) {
    const before = tools[index].seconds;
    if (before === 0) continue;
    tools[index].seconds = countDown(before);
    USES[site.level.pickups[index].item].work?.(tools[index], before, job);
  }
}
