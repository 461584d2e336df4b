// What all of a town's models have in common.

import { type Finish, type Level, Mesh, type Model } from "../kit/mod.ts";

/** Each finish of each level costs a file 700 bytes. These are all that can be told from afar. */
const SEEN_FROM_AFAR: Finish[] = ["paint-plaster", "window", "glow"];

/** It stands on the ground, and has its shade painted on. */
export function fixture(budgets: number[], build: (level: Level) => Mesh): Model {
  const plain = ({ faces }: Mesh) =>
    new Mesh(
      faces.map((face) =>
        SEEN_FROM_AFAR.includes(face.finish) ? face : { ...face, finish: "matte" }
      ),
    )
      .edit(() => ({ sway: 0 }));
  return {
    budgets,
    shadeReachMetres: 0,
    grounded: true,
    build: (level) => level === 0 ? build(0) : plain(build(level)),
  };
}
