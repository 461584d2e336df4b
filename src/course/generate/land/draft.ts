import { Route } from "../../../game/mod.ts";
import type { Draft } from "../../write.ts";
import { courseFileOf } from "../course_file.ts";
import type { Extent } from "../design.ts";
import { Dresser } from "../dresser.ts";
import { layGates } from "../gates.ts";
import type { LandDesign } from "./design.ts";
import { dressLand } from "./scenery.ts";
import { sculptLand } from "./terrain.ts";

const EXTENT: Extent = { size: 768, lowest: -12, highest: 244, samples: 257 };

export function draftLand(design: LandDesign): Draft {
  const gates = layGates(design);
  const route = new Route(gates);
  const { terrain, ground, outsideRoad } = sculptLand(design, route, EXTENT);
  const dresser = new Dresser(design.seed, route, terrain, ground);
  dressLand(design, dresser, outsideRoad);
  return { file: courseFileOf(design, EXTENT, gates, dresser), terrain, ground };
}
