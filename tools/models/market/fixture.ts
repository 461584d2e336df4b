// What the models that stand in a town have in common.

import { type Finish, type Level, Mesh, type Model } from "../kit/mod.ts";

/** These are all that can be told from afar. */
const SEEN_FROM_AFAR: Finish[] = ["paint-plaster", "window", "glow"];

/** Each finish of each level costs a file 700 bytes, which is not worth it for fewer faces. */
const FEWEST_FACES = 50;
/** But these cover whole walls and roofs. */
const BROAD: Finish[] = ["stone", "plaster", "tiles"];

/** Its shade is painted on, and its coarser levels are matte and still. */
export function fixture(budgets: number[], build: (level: Level) => Mesh): Model {
  return {
    budgets,
    shadeReachMetres: 0,
    grounded: true,
    build(level) {
      const alike = Map.groupBy(build(level).faces, ({ finish }) => finish);
      const mesh = new Mesh([...alike].flatMap(([finish, faces]) => {
        const isWorthIt = BROAD.includes(finish) || faces.length >= FEWEST_FACES;
        const isKept = SEEN_FROM_AFAR.includes(finish) || (level === 0 && isWorthIt);
        return isKept ? faces : new Mesh(faces).finished("matte").faces;
      }));
      return level === 0 ? mesh : mesh.edit(() => ({ sway: 0 }));
    },
  };
}
