// What the shader of painted ground needs of a course: its textures, as group 1, and its constants.

import type { Course } from "../../course/mod.ts";
import { GROUND_NAMES } from "../../scene/mod.ts";
import type { Constants, Stage } from "../stage.ts";
import { createTexture, readTexture, withMipmaps } from "../textures.ts";
import { groundFields } from "../world/ground_fields.ts";
import { Textures } from "./patterns.ts";

const [GRASS, SAND] = [GROUND_NAMES.indexOf("grass"), GROUND_NAMES.indexOf("sand")];

export class GroundPaint extends Textures {
  readonly constants: Constants;

  constructor({ device, tier }: Stage, { track: { data } }: Course) {
    const { pixels, constants } = groundFields(data.ground, data.sizeMetres);
    const grain = readTexture("grain");
    super(device, "ground paint", [
      createTexture(device, "ground fields", [pixels]),
      createTexture(device, "grain", tier.fineTextures ? withMipmaps(grain) : [grain]),
    ]);
    const sandLead = data.ground?.cells.reduce(
      (lead, kind) => lead + +(kind === SAND) - +(kind === GRASS),
      0,
    );
    this.constants = {
      ...constants,
      HAS_PLATES: constants.HAS_ICE || constants.HAS_WATER || constants.HAS_LAVA,
      IS_DESERT: (sandLead ?? 0) > 0,
    };
  }
}
