// Blender's materials, as the game's models hold them: the game draws no textures, so a picture is
// sampled into the colours of the vertices.

import type { Material, Texture } from "@gltf-transform/core";
import { clamp } from "../../game/mod.ts";
import { Failure, type Vec3 } from "../../scene/mod.ts";
import { power } from "../generate/maths.ts";
import { decodeImage } from "../images/decode.ts";
import { colourStride, type Raster } from "../images/raster.ts";

const MOST_TEXTURE_PIXELS = 4096;
const BLENDER_GREY: Vec3 = [0.8, 0.8, 0.8];
/** Below this, a material that is blended is drawn as glass. */
const GLASS_ALPHA = 0.9;
const WRAP = { clamp: 33071, mirror: 33648 };
const LINEAR = Array.from({ length: 256 }, (_, level) => level / 255 * power(level / 255, 1.2));

export interface Coat {
  /** In small letters, since it chooses the relief. */
  name: string;
  /** Linear. */
  colour: Vec3;
  roughness: number;
  glows: boolean;
  isTwoSided: boolean;
  picture?: Picture;
}

export interface Picture {
  /** The attribute that says where each vertex is in it. */
  places: string;
  sidePixels: number;
  colourAt(u: number, v: number): Vec3;
}

export class Coats {
  readonly #rasters = new Map<Texture, Raster | undefined>();

  constructor(private readonly notes: Set<string>) {}

  of(material: Material | null): Coat {
    if (!material) {
      return {
        name: "plain",
        colour: BLENDER_GREY,
        roughness: 0.5,
        glows: false,
        isTwoSided: true,
      };
    }
    const emission = material.getEmissiveFactor(), brightest = Math.max(...emission);
    const glows = brightest > 0 && !material.getEmissiveTexture();
    const isGlass = material.getAlphaMode() === "BLEND" && material.getAlpha() < GLASS_ALPHA;
    const colour = glows ? emission : material.getBaseColorFactor().slice(0, 3);
    return {
      name: (isGlass ? "glass-" : "") + material.getName().toLowerCase(),
      colour: colour.map((part) => clamp(part, 0, 1)) as Vec3,
      roughness: material.getRoughnessFactor(),
      glows,
      isTwoSided: material.getDoubleSided(),
      picture: glows ? undefined : this.#pictureOf(material),
    };
  }

  #pictureOf(material: Material): Picture | undefined {
    const texture = material.getBaseColorTexture(), info = material.getBaseColorTextureInfo();
    const raster = texture &&
      this.#rasters.getOrInsertComputed(texture, () => this.#decode(texture));
    if (!raster || !info) return undefined;
    const { width, height, channels, values, white } = raster, stride = colourStride(raster);
    return {
      places: `TEXCOORD_${info.getTexCoord()}`,
      sidePixels: Math.max(width, height),
      colourAt(u, v) {
        const at = pixelOf(v, height, info.getWrapT()) * width + pixelOf(u, width, info.getWrapS());
        const level = (channel: number) => values[at * channels + channel * stride] * 255 / white;
        return [0, 1, 2].map((channel) => LINEAR[Math.round(level(channel))]) as Vec3;
      },
    };
  }

  #decode(texture: Texture): Raster | undefined {
    const part = { path: `The image "${texture.getName()}"`, bytes: texture.getImage()! };
    try {
      return decodeImage(part, MOST_TEXTURE_PIXELS);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.notes.add(error.message);
    }
  }
}

function pixelOf(place: number, pixels: number, wrap: number): number {
  const turns = Math.floor(place), part = place - turns;
  const share = wrap === WRAP.clamp ? place : wrap === WRAP.mirror && turns % 2 ? 1 - part : part;
  return clamp(Math.floor(share * pixels) || 0, 0, pixels - 1);
}
