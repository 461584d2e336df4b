// Dresses a land course: what belongs to the road, its landmarks, and then all that is scattered.

import { compassDirection, type Heightfield, lerp, Marker } from "../../../game/mod.ts";
import type { GroundName, Point } from "../../../scene/mod.ts";
import type { Dresser, Scatter } from "../dresser.ts";
import { rounded } from "../maths.ts";
import type { LandDesign } from "./design.ts";
import { PADDOCK } from "./people.ts";
import { Roadside } from "./roadside.ts";

const BARE: GroundName[] = ["lava", "water", "ice", "asphalt"];
/** Between the road's edge and the room that a prop keeps. */
const VERGE_METRES = 2.5;
const PADDOCK_METRES = 75;
const BALLOONS = { count: 4, besideMetres: 110, metresUp: [38, 75] } as const;

export function dressLand(design: LandDesign, dresser: Dresser, outsideRoad: Heightfield): void {
  const isClear = ([x, z]: Point, room: number) =>
    outsideRoad.heightAt(x, z) >= VERGE_METRES + room &&
    [[0, 0], [-room, 0], [room, 0], [0, -room], [0, room]].every(([east, south]) =>
      !BARE.includes(dresser.survey([x + east, z + south]).ground)
    );
  // What needs no room is in the air.
  const keptClear = ({ suits, room, ...rest }: Scatter): Scatter => (
    { ...rest, room, suits: (site) => suits(site) && (room === 0 || isClear(site.at, room)) }
  );

  const roadside = new Roadside(dresser, design.roadMetres, isClear);
  buildRoadWorks(design, dresser);
  roadside.raiseGrandstands();
  for (const landmark of design.landmarks) dresser.placeLandmark(landmark);
  design.dress?.(dresser);
  roadside.signpost();
  for (const { from, metres } of design.fences) roadside.putUpFence(from, metres);
  const [[x, z]] = design.lap;
  for (const scatter of PADDOCK) dresser.scatter(keptClear(scatter), [x, z], PADDOCK_METRES);
  for (const { at, radius, scatters } of design.gatherings) {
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
  // A rally comes at a checkpoint from any side.
  for (const { x, z, halfWidth } of dresser.route.gates) dresser.claim([x, z], halfWidth + 4);
}

function launchBalloons({ route: { points }, random, terrain, placed }: Dresser): void {
  for (let balloon = 0; balloon < BALLOONS.count; balloon++) {
    const point = points[Math.floor((balloon + 0.2) / BALLOONS.count * points.length)];
    const at = rounded(point.beside((random() - 0.5) * BALLOONS.besideMetres));
    const y = Math.round(terrain.heightAt(...at) + lerp(...BALLOONS.metresUp, random()));
    placed.push({ model: "balloon", at, y, heading: 0, scale: 1 });
  }
}
