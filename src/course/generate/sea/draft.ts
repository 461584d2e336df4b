import { Route } from "../../../game/mod.ts";
import type { Draft } from "../../write.ts";
import { courseFileOf } from "../course_file.ts";
import type { Extent } from "../design.ts";
import { Dresser } from "../dresser.ts";
import { layGates } from "../gates.ts";
import type { SeaDesign } from "./design.ts";
import { dressSea } from "./scenery.ts";
import { sculptIslands } from "./terrain.ts";

export function draftSea(design: SeaDesign, extent: Extent): Draft {
  const gates = layGates(design);
  const route = new Route(gates);
  const terrain = sculptIslands(design, route, extent);
  const dresser = new Dresser(design.seed, route, terrain);
  dressSea(design, dresser);
  return { file: courseFileOf(design, extent, gates, dresser), terrain };
}
