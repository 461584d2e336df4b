// What each thing that can be smashed bursts into, and how those pieces behave.

import { type Colour, colourFromHex } from "../../scene/mod.ts";

export interface Stuff {
  model: string;
  /** The share of its speed that it keeps in a bounce. */
  bounce: number;
  airDragPerSecond: number;
  /** How quickly the ground slows it. */
  frictionMetresPerSecondSquared: number;
  /** Fruit is a ball of this radius. Its model is flat, and is turned to face the eye. */
  fruit?: { metres: number; juice: Colour; splatMetres: number };
}

export interface Wreckage {
  fruit: Stuff;
  /** Multiplies the tier's count of fruit. */
  share: number;
  cloth: Colour;
}

const timber = { bounce: 0.3, airDragPerSecond: 0.25, frictionMetresPerSecondSquared: 16 };

/** How a loose prop behaves. */
export const CLUTTER = timber;
export const PLANK: Stuff = { ...timber, model: "broken-plank" };
export const RAG: Stuff = { ...timber, model: "awning-rag", bounce: 0, airDragPerSecond: 1.8 };
export const SPLAT_MODEL = "splat";

function fruit(
  name: string,
  metres: number,
  bounce: number,
  friction: number,
  juice: string,
): Stuff {
  return {
    model: `loose-${name}`,
    bounce,
    airDragPerSecond: 0.3,
    frictionMetresPerSecondSquared: friction,
    fruit: { metres, juice: colourFromHex(juice), splatMetres: 0.25 + 2 * metres },
  };
}

const row = (fruit: Stuff, share: number, cloth: string): Wreckage => (
  { fruit, share, cloth: colourFromHex(cloth) }
);

/** By the model of the thing. */
export const WRECKAGE = new Map([
  ["stand-oranges", row(fruit("oranges", 0.16, 0.62, 2.6, "#ff9a1c"), 1, "#ff7d14")],
  ["stand-melons", row(fruit("melons", 0.23, 0.4, 2.2, "#ff3c5a"), 0.85, "#17c455")],
  ["stand-plums", row(fruit("plums", 0.14, 0.56, 3, "#b02490"), 1, "#a040d0")],
  ["stand-bananas", row(fruit("bananas", 0.2, 0.35, 7, "#ffe870"), 0.9, "#1d7be8")],
]);

/** The models that the debris of these will need. */
export function debrisModels(models: string[]): string[] {
  return models.flatMap((model) => {
    const wreckage = WRECKAGE.get(model);
    return wreckage ? [wreckage.fruit.model, PLANK.model, RAG.model, SPLAT_MODEL] : [];
  });
}
