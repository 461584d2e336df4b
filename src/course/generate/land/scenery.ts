// Dresses a land course: what belongs to the road, its landmarks, and then all that is scattered.

import { compassDirection, type Heightfield, lerp, Marker } from "../../../game/mod.ts";
import type { GroundName, Point } from "../../../scene/mod.ts";
import type { Dresser, Scatter } from "../dresser.ts";
import { headingOf, metresBetween, pointBetween, rounded } from "../maths.ts";
import type { Site } from "../site.ts";
import type { LandDesign } from "./design.ts";
import { PADDOCK } from "./people.ts";

const BARE: GroundName[] = ["lava", "water", "ice", "asphalt"];
/** Between the road's edge and the room that a scattered prop keeps. */
const VERGE_METRES = 2.5;
/** A bend has boards if the road turns by this sine in four points, and tyres if by the second. */
const SHARP = { boards: 0.3, tyres: 0.42 };

const GRANDSTAND = { alongMetres: 17, besideMetres: 23 };
const FENCE = { panelMetres: 6, besideMetres: 4.5 };
const BALLOONS = { count: 4, besideMetres: 110, metresUp: [38, 75] } as const;

type IsOpen = (at: Point, room: number) => boolean;

export function dressLand(design: LandDesign, dresser: Dresser, outsideRoad: Heightfield): void {
  const isClear = (site: Site, room: number) =>
    outsideRoad.heightAt(site.at[0], site.at[1]) >= VERGE_METRES + room &&
    [[0, 0], [-room, 0], [room, 0], [0, -room], [0, room]].every(([east, south]) =>
      !BARE.includes(dresser.survey([site.at[0] + east, site.at[1] + south]).ground)
    );
  const keptClear = (scatter: Scatter): Scatter =>
    scatter.room === 0
      ? scatter
      : { ...scatter, suits: (site) => scatter.suits(site) && isClear(site, scatter.room) };

  buildRoadWorks(design, dresser);
  for (const landmark of design.landmarks) dresser.placeLandmark(landmark);
  design.dress?.(dresser);
  const isOpen: IsOpen = (at, room) => {
    const site = dresser.survey(at);
    return site.height > 0.3 && site.slope < 0.4 && isClear(site, 0.5) && dresser.isFree(at, room);
  };
  signpost(design, dresser, isOpen);
  for (const fence of design.fences) putUpFence(fence, design, dresser, isOpen);
  const paddock = { at: design.lap[0].slice(0, 2) as Point, radius: 75, scatters: PADDOCK };
  for (const { at, radius, scatters } of [paddock, ...design.gatherings]) {
    for (const scatter of scatters) dresser.scatter(keptClear(scatter), at, radius);
  }
  for (const scatter of design.scatters) dresser.scatter(keptClear(scatter));
  launchBalloons(dresser);
}

function buildRoadWorks({ bridges, jumps }: LandDesign, dresser: Dresser): void {
  for (const { at, heading, deckHeight } of bridges) {
    dresser.placed.push({
      model: "road-bridge",
      at: rounded(at),
      y: deckHeight,
      heading,
      scale: 1,
    });
    const deck = new Marker(...at, ...compassDirection(heading + 90));
    for (const metres of [-18, 0, 18]) dresser.claim(deck.beside(metres), 14);
  }
  for (const { kind, onRoute, metresRight } of jumps) {
    if (kind !== "ramp") continue;
    dresser.placeLandmark({ model: "land-ramp", onRoute, metresRight, only: "forward" });
    dresser.placeLandmark({ model: "land-ramp", onRoute, metresRight, turn: 180, only: "reverse" });
  }
  const [start] = dresser.route.gates;
  for (const side of [-1, 1]) {
    const [x, z] = start.beside(side * GRANDSTAND.besideMetres),
      along = side * GRANDSTAND.alongMetres;
    const at: Point = [x + along * start.aheadX, z + along * start.aheadZ];
    const heading = headingOf(start.aheadX, start.aheadZ) - 90 * side;
    if (dresser.survey(at).height > 0.5) dresser.place("grandstand", at, heading, 1, 11);
  }
  // A rally comes at a checkpoint from any side.
  for (const { x, z, halfWidth } of dresser.route.gates) dresser.claim([x, z], halfWidth + 4);
}

/** Boards and walls of tyres line the outside of sharp bends. */
function signpost(
  { roadMetres }: LandDesign,
  dresser: Dresser,
  isOpen: IsOpen,
): void {
  for (const point of dresser.route.points) {
    const [earlier, later] = [point.previous.previous, point.next.next];
    const bend = later.aheadZ * earlier.aheadX - later.aheadX * earlier.aheadZ;
    const isBoard = point.index % 4 === 0;
    if (Math.abs(bend) < (isBoard ? SHARP.boards : SHARP.tyres) || point.index % 2) continue;
    const at = point.beside(-Math.sign(bend) * (roadMetres / 2 + 6));
    if (!isOpen(at, 2)) continue;
    // Each lies along the road, so its arrows point on round the bend.
    const along = (headingOf(point.aheadX, point.aheadZ) + 270) % 360;
    if (!isBoard) dresser.place("tyre-wall", at, along, 1, 3);
    else {
      const inwards = 30 * Math.sign(bend);
      dresser.place("chevron-board", at, along + inwards, 1, 3, "forward");
      dresser.place("chevron-board", at, along + 180 - inwards, 1, 3, "reverse");
    }
  }
}

function putUpFence(
  { from, metres }: LandDesign["fences"][number],
  { roadMetres }: LandDesign,
  dresser: Dresser,
  isOpen: IsOpen,
): void {
  const first = dresser.nearest.to(...from);
  for (const right of [-1, 1].map((side) => side * (roadMetres / 2 + FENCE.besideMetres))) {
    let point = first, post = first.beside(right);
    for (let done = 0; done < metres; done += FENCE.panelMetres) {
      while (metresBetween(post, point.beside(right)) < FENCE.panelMetres) point = point.next;
      const towards = point.beside(right);
      const next = pointBetween(post, towards, FENCE.panelMetres / metresBetween(post, towards));
      const at = pointBetween(post, next, 0.5);
      const heading = headingOf(next[0] - post[0], next[1] - post[1]) + 90;
      if (isOpen(at, 1)) dresser.place("fence", at, heading, 1, 2);
      post = next;
    }
  }
}

function launchBalloons({ route: { points }, random, terrain, placed }: Dresser): void {
  for (let balloon = 0; balloon < BALLOONS.count; balloon++) {
    const point = points[Math.floor((balloon + 0.2) / BALLOONS.count * points.length)];
    const at = rounded(point.beside((random() - 0.5) * BALLOONS.besideMetres));
    const y = Math.round(terrain.heightAt(...at) + lerp(...BALLOONS.metresUp, random()));
    placed.push({ model: "balloon", at, y, heading: 0, scale: 1 });
  }
}
