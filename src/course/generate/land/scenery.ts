// Dresses a land course: what belongs to the road, its landmarks, and then all that is scattered.

import { compassDirection, type Heightfield, Marker } from "../../../game/mod.ts";
import type { GroundName, Point } from "../../../scene/mod.ts";
import type { Dresser, Scatter } from "../dresser.ts";
import { headingOf, rounded } from "../maths.ts";
import type { Site } from "../site.ts";
import type { LandDesign } from "./design.ts";

const BARE: GroundName[] = ["lava", "water", "ice", "asphalt"];
/** Between the road's edge and the room that a scattered prop keeps. */
const VERGE_METRES = 2.5;
/** A bend has boards if the road turns by this sine in four points, and tyres if by the second. */
const SHARP = { boards: 0.3, tyres: 0.42 };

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
  signpost(design, dresser, (at) => {
    const site = dresser.survey(at);
    return site.height > 0.3 && site.slope < 0.4 && isClear(site, 0.5) && dresser.isFree(at, 2);
  });
  for (const scatter of design.scatters) dresser.scatter(keptClear(scatter));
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
  // A rally comes at a checkpoint from any side.
  for (const { x, z, halfWidth } of dresser.route.gates) dresser.claim([x, z], halfWidth + 4);
}

/** Boards and walls of tyres line the outside of sharp bends. */
function signpost(
  { roadMetres }: LandDesign,
  dresser: Dresser,
  isOpen: (at: Point) => boolean,
): void {
  for (const point of dresser.route.points) {
    const [earlier, later] = [point.previous.previous, point.next.next];
    const bend = later.aheadZ * earlier.aheadX - later.aheadX * earlier.aheadZ;
    const isBoard = point.index % 4 === 0;
    if (Math.abs(bend) < (isBoard ? SHARP.boards : SHARP.tyres) || point.index % 2) continue;
    const at = point.beside(-Math.sign(bend) * (roadMetres / 2 + 6));
    if (!isOpen(at)) continue;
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
