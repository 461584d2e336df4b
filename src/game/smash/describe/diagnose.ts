// Describes Smash's insides for the debug overlay: colliders, the road graph and the bots' paths.

import { colourFromHex, type Diagnostics } from "../../../scene/mod.ts";
import { hullLine, loop, solidLines, way } from "../../diagnose.ts";
import { outlineOf } from "../block.ts";
import type { Driver } from "../bot/driver.ts";
import type { Game } from "../game.ts";
import { isOpen } from "../market.ts";
import { STAND_SIZE } from "../stands.ts";

const ROAD = colourFromHex("#30e0ff");
const STAND = colourFromHex("#ff60d0");

export function diagnoseSmash({ cars, streets, stands, track }: Game, all: Driver[]): Diagnostics {
  const drivers = all.map((driver, seat) => cars[seat].isPlayer ? undefined : driver);
  const roads = streets.roads.map(({ x, z, back }) => ({
    ...way([[x, z], [back.x, back.z]], track.terrain.heightAt(x, z), track),
    colour: ROAD,
  }));
  const boxes = stands.filter(isOpen).map((stand) =>
    loop(outlineOf(stand, STAND_SIZE), () => stand.position[1] + STAND_SIZE.height, STAND)
  );
  const paths = drivers.flatMap((driver, seat) =>
    driver ? way(driver.path(), cars[seat].vehicle.position[1], track) : []
  );
  return {
    lines: [...cars.map(hullLine), ...roads, ...boxes, ...paths, ...solidLines(track)],
    botStates: drivers.map((driver) => driver?.state ?? null),
  };
}
