// Dresses a course: its landmarks, then signs and villages, then flotsam, rocks and plants.

import type { Point } from "../../../scene/mod.ts";
import type { PropName } from "../../kit.ts";
import type { Dresser, Scatter } from "../dresser.ts";
import { headingOf, turnBetween, within } from "../maths.ts";
import type { Site } from "../site.ts";
import type { SeaDesign } from "./design.ts";

const CHEERS: PropName[] = ["sign-go", "sign-faster", "sign-wow"];

const onBeach = (site: Site) => within(site.height, 0.9, 2.6) && site.slope < 0.25;

export function dressSea(design: SeaDesign, dresser: Dresser): void {
  for (const landmark of design.landmarks) dresser.placeLandmark(landmark);
  design.dress?.(dresser);
  if (!design.hasOwnSigns) signpost(dresser);
  for (const village of design.villages) settle(dresser, village);
  keepBuoysClear(dresser);
  for (const scatter of design.scatters) dresser.scatter(scatter);
}

/** Chevrons and floats line the outside of sharp bends, and signs cheer between the gates. */
function signpost(dresser: Dresser): void {
  for (const point of dresser.route.points.filter(({ index }) => index % 3 === 0)) {
    const bend = turnBetween(point, point.next.next.next.next);
    if (Math.abs(bend) < 0.24) continue;
    const at = point.beside(-Math.sign(bend) * 20);
    if (!isOpenWater(dresser, at)) continue;
    const earlier = point.previous.previous.previous.previous.previous;
    const facing = headingOf(at[0] - earlier.x, at[1] - earlier.z) + (bend > 0 ? 0 : 180);
    if (point.index % 6 === 0 && Math.abs(bend) > 0.33) {
      dresser.place("sign-turn", at, facing, 1, 3);
    } else dresser.place("marker", at, 0, 1.3, 1);
  }
  dresser.route.legs.forEach(({ points }, index) => {
    const middle = points[points.length >> 1];
    const at = middle.beside(index % 4 < 2 ? 19 : -19);
    if (index % 2 === 0 && isOpenWater(dresser, at)) {
      dresser.place(CHEERS[index / 2 % CHEERS.length], at, dresser.random() * 360, 1.15, 4);
    }
  });
}

function keepBuoysClear(dresser: Dresser): void {
  for (const gate of dresser.route.gates) {
    for (const side of [-1, 1]) {
      dresser.claim(gate.beside(side * gate.halfWidth), 1);
    }
  }
}

function settle(
  dresser: Dresser,
  { at, radius, huts, piers }: SeaDesign["villages"][number],
): void {
  const moored = (s: Site) => within(s.height, -6, -1.4) && within(s.routeMetres, 24, 70);
  const scatters: Scatter[] = [
    {
      models: ["pier"],
      count: piers,
      room: 11,
      facesDownhill: true,
      suits: (s) => within(s.height, -1.2, -0.8) && within(s.routeMetres, 29, 60),
    },
    {
      models: ["hut", "hut-round"],
      count: huts,
      room: 6,
      scale: [1.1, 1.3],
      facesDownhill: true,
      suits: (s) => onBeach(s) && s.height > 1.2 && s.routeMetres < 75,
    },
    {
      models: ["parasol"],
      count: huts,
      room: 2.5,
      scale: [1.2, 1.4],
      facesDownhill: true,
      suits: (s) => within(s.height, 0.5, 1.1) && s.routeMetres < 65,
    },
    { models: ["sailboat", "dinghy", "dinghy"], count: 2 + piers * 2, room: 5, suits: moored },
  ];
  for (const scatter of scatters) dresser.scatter(scatter, at, radius);
}

function isOpenWater(dresser: Dresser, at: Point): boolean {
  return dresser.terrain.heightAt(...at) < -0.5 && dresser.nearest.metresTo(...at) > 17 &&
    dresser.isFree(at, 2);
}
