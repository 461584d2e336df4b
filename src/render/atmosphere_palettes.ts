// The colour script: a palette for each hour of the day, and one for each kind of bad weather.

import type { Look } from "../course/mod.ts";
import { type Colour, colourFromHex, type Vec3 } from "../scene/mod.ts";

/** The part of a course's look that is overhead. */
export type Sky = Pick<
  Look,
  "sunHeading" | "sunElevation" | "sunlight" | "zenith" | "horizon" | "mist"
>;

/** The columns of the tables below. */
export const PAINTS = [
  // The sky overhead, a little way up, on the horizon, and on the horizon under the sun.
  "zenith",
  "belt",
  "horizon",
  "glow",
  // Round the sun or the moon, and in highlights.
  "halo",
  "sunlight",
  // The light in shade, on what faces the sun, and in the sea.
  "shade",
  "full",
  "seaLight",
  "cloudLight",
  "cloudShade",
  // What the hour does to a colour that was chosen for noon.
  "tint",
] as const;

export type Palette = Record<typeof PAINTS[number], Colour>;

/** The tables' sunlit colours are this much brighter than they are written. */
const FULL_GAIN = 1.14;

function palette(row: string): Palette {
  const colours = row.split(" ").map((hex, column) => {
    const gain = PAINTS[column] === "full" ? FULL_GAIN : 1;
    return [PAINTS[column], colourFromHex(`#${hex}`).map((channel) => channel * gain)];
  });
  return Object.fromEntries(colours);
}

// deno-fmt-ignore
const HOURS = {
  //                zenith belt   horiz  glow   halo   sun    shade  full   sea    cloud  cloud  tint
  night:   palette("050b30 10286a 24509a 24509a 6f9ce0 8fb0e8 3a4c80 6482bc 4c74a8 6f8fcc 14224e 4c629c"),
  twilit:  palette("101a5c 3a3f9c 7a62b4 ff7a58 c06a90 806aa0 4c5090 6c6cac 5060a0 c878a8 2c2c6c 7868a8"),
  sunrise: palette("27449c a87cb8 f0a0a8 ffa850 ffb468 ffb070 6e6c9c e0a888 8c8cb4 ffb890 74609c d0a8b0"),
  dawn:    palette("2c6cd4 b0a8dc ffb8a8 ffc040 ffd470 ffd898 9894b8 ffdca4 e8dce0 ffdca8 9884bc f8e0cc"),
  dusk:    palette("2c3c9c c8649c ff9478 ffb030 ffc458 ffb060 7c6c9c ffb878 a888d8 ffb47c 7c4c90 f4b0a4"),
  sunset:  palette("1e2878 9c4490 e86878 ff7820 ff8838 ff8048 645890 d88468 8064b0 ff8060 58347c c08490"),
};

/** In order, from midnight to midnight. Where there is no palette, the course's own look holds. */
export const SCRIPT: [hour: number, Palette?][] = [
  [0, HOURS.night],
  [4.4, HOURS.night],
  [5.5, HOURS.twilit],
  [6, HOURS.sunrise],
  [6.5, HOURS.dawn],
  [7, HOURS.dawn],
  [9.5],
  [14.5],
  [17.1, HOURS.dusk],
  [17.5, HOURS.dusk],
  [18, HOURS.sunset],
  [18.6, HOURS.twilit],
  [20, HOURS.night],
  [24, HOURS.night],
];

/** As they are at noon. Cloud is pearly, rain is sea green, a storm is ink and brass, snow is lilac. */
// deno-fmt-ignore
export const WEATHERS = {
  //              zenith belt   horiz  glow   halo   sun    shade  full   sea    cloud  cloud  tint
  cloud: palette("2c74d8 80b8ec d0e8f4 fff0cc fff4dc 787468 a8b0c4 dcdcd4 dce8ec f8f4ec 6884bc ffffff"),
  rain:  palette("2c5c98 5c98bc 98d4d4 d0ecd0 c8e4e0 283034 94acbc a4bcc4 a8d4d8 b0d8e4 386098 ffffff"),
  storm: palette("101c48 24487c 488ca0 90bcb4 6c94a8 182028 647ca4 7c98ac 80bcc8 5c84b8 101c4c ffffff"),
  snow:  palette("6084d0 a0b8ec ccdcfc f4ecf8 fff4f0 48484c b4bcdc d0d0dc b4ccec f4f4ff 8498d4 ffffff"),
};

export function noonOf({ zenith, horizon, sunlight }: Sky): Palette {
  const each = (channel: (index: number) => number): Vec3 => [channel(0), channel(1), channel(2)];
  return {
    zenith,
    // Blue and orange would meet in grey, so the middle of the blend is lifted.
    belt: each((at) => (zenith[at] + horizon[at]) / 2 + [0, 0.05, 0.065][at]),
    horizon,
    glow: horizon,
    halo: each((at) => sunlight[at] * [1.1, 1.08, 0.95][at]),
    sunlight,
    // Shade is lit by the sky alone, which makes it cool against the warm sun.
    shade: each((at) => [0.5, 0.53, 0.58][at] + 0.14 * zenith[at] + 0.07 * horizon[at]),
    full: each((at) => sunlight[at] * FULL_GAIN),
    seaLight: each((at) => 0.7 + 0.3 * sunlight[at]),
    cloudLight: each((at) => 0.44 + 0.6 * sunlight[at]),
    cloudShade: each((at) => 0.3 + 0.3 * zenith[at] + 0.25 * horizon[at]),
    tint: [1, 1, 1],
  };
}
