// A guard's memory and his lantern.

import { approach, cosine } from "../../exact.ts";
import { component, type InstanceOf } from "../../state.ts";
import type { Figure } from "../figure.ts";
import type { Job } from "../job.ts";
import { MOST_THIEVES } from "../level.ts";
import type { Beam } from "../sight.ts";
import type { Beat } from "./beat.ts";

export const HALF_CONE_TURNS = 0.1;
export const HALF_CONE_COSINE = cosine(HALF_CONE_TURNS);
export const DIM_SHARE = 0.4;
const LAMP_METRES_PER_SECOND = 14;
const ALARM_PER_SECOND = 4;

/** What has taken him off his round. */
export const Concern = { none: 0, pebble: 1, sign: 2, hunt: 3 };

export const Wits = component({
  state: 1,
  stateSeconds: 1,
  /** How far he is into his round. It waits for him while he is away. */
  beatSeconds: 1,
  /** From when something first concerns him until he is back on it. */
  isAway: 1,
  /** By seat, 0..1. */
  suspicion: MOST_THIEVES,
  concern: 1,
  /** x and z of where it came from. */
  lead: 2,
  hasArrived: 1,
  /** He stands and turns to his lead, or calls out, before he sets off. */
  pauseSeconds: 1,
  /** How much longer he will look about, once he is there. */
  searchSeconds: 1,
  /** One more than the seat that he chases, or 0. */
  quarry: 1,
  unseenSeconds: 1,
  frozenSeconds: 1,
  /** x and z of where he is going, and of the next corner on the way. */
  goal: 2,
  corner: 2,
  isLastLeg: 1,
  /** Until he thinks again about that way. */
  waySeconds: 1,
  lampMetres: 1,
  alarm: 1,
});
export type Wits = InstanceOf<typeof Wits>;

/** As a `Beam`, he is his own lantern. */
export class Guard implements Beam {
  readonly leastCosine = HALF_CONE_COSINE;
  readonly position: Float64Array;
  /** Set afresh in each tick by what he is doing: a velocity, and his pose if he stays still. */
  readonly want = new Float64Array(2);
  pose = 0;

  constructor(
    readonly index: number,
    readonly figure: Figure,
    readonly wits: Wits,
    readonly beat: Beat,
    readonly sightMetres: number,
    readonly job: Job,
  ) {
    this.position = figure.position;
  }

  get aheadX(): number {
    return this.figure.ahead[0];
  }

  get aheadZ(): number {
    return this.figure.ahead[1];
  }

  get metres(): number {
    return this.wits.lampMetres;
  }
}

export function trimLantern({ wits, sightMetres, job }: Guard): void {
  const share = wits.frozenSeconds > 0 ? 0 : job.takings.dimSeconds > 0 ? DIM_SHARE : 1;
  wits.lampMetres = approach(wits.lampMetres, share * sightMetres, LAMP_METRES_PER_SECOND);
  const alarm = wits.quarry ? 1 : wits.concern > Concern.pebble ? 0.5 : 0;
  wits.alarm = approach(wits.alarm, alarm, ALARM_PER_SECOND);
}
