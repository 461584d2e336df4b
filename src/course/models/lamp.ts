// What a socket named `light…` says of its lamp. `docs/models.md` lists its extras.

import { type Colour, colourFromHex } from "../../scene/mod.ts";

export interface Lamp {
  colour: Colour;
  metres: number;
  coneDegrees?: number;
  turnsPerSecond?: number;
  always?: boolean;
}

/** Undefined for any other socket. Its errors say what is wrong, from "its". */
export function lampAt({ name, extras }: { name: string; extras?: unknown }): Lamp | undefined {
  if (!name.startsWith("light")) return;
  const { colour = "#ffe0a0", metres = 12, coneDegrees, turnsPerSecond, always } =
    (extras ?? {}) as Record<string, unknown>;
  const isWithin = (value: unknown, least: number, most: number) =>
    typeof value === "number" && value >= least && value <= most;
  if (
    typeof colour !== "string" || !/^#[\da-f]{6}$/i.test(colour) || !isWithin(metres, 0.1, 1000) ||
    !isWithin(coneDegrees ?? 1, 1, 180) || !isWithin(turnsPerSecond ?? 0, -10, 10)
  ) {
    throw new Error(
      `its socket ${JSON.stringify(name.slice(0, 40))} needs a colour such as "#ffe0a0", metres ` +
        "from 0.1 to 1000, and if it has them, coneDegrees from 1 to 180 and turnsPerSecond from " +
        "-10 to 10",
    );
  }
  const shape = { metres, coneDegrees, turnsPerSecond, always: always === true };
  return { ...shape, colour: colourFromHex(colour) } as Lamp;
}
