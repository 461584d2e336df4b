// The game's name, carved in depth and riding a swell, with a wave breaking under the sun.

import { mix, pulse } from "../easing.ts";
import type { Painter } from "../painter.ts";
import {
  CORAL,
  FOAM,
  INK,
  outlined,
  type Paint,
  shaded,
  SLANT,
  SUN,
  SURF,
  WHITE,
} from "../theme.ts";
import { keyframes, tween } from "../tween.ts";

/** It lies between the origin and these. */
export const LOGO_WIDTH = 790;
export const LOGO_HEIGHT = 200;

const NAME = "SPINDRIFT";
/** The letters before this are foam, and the rest are sunlit. */
const FIRST_SUNLIT = 4;
const LETTERS = { x: 168, y: 104, size: 120, spacing: 4, swell: 5 };
const EDGE = outlined(INK, 0.09);
const FLANK = shaded("#ff4a5a", "#e01440");
const FACES = [FOAM, SUN].map((paint) => outlined(paint, 0.02));
/** From the back, each with how far below the face it lies. */
const LAYERS: [depth: number, paint?: Paint][] = [[12, EDGE], [0, EDGE], [12, FLANK], [0]];

const SUNSET = outlined(shaded("#ffe84a", "#ff3d5a"), 0.055);
const WATER = outlined(shaded("#3fe8ff", "#0f6fe8"), 0.055);
const STREAKS = [
  { left: 168, width: 440, paint: SURF },
  { left: 622, width: 76, paint: WHITE },
  { left: 712, width: 32, paint: CORAL },
];

const DROP_IN = tween(-30, 0, { seconds: 0.4, easing: "back" });
const FADE_IN = tween(0, 1, { seconds: 0.12 });
const SUNRISE = tween(0, 1, { seconds: 0.6, easing: "back" });
const SURGE = tween(0, 1, { seconds: 0.7, delaySeconds: 0.15 });

/** Spindrift itself: each drop is blown from the crest to an x and a y, and has a size there. */
const SPRAY = [[86, -52, 17], [150, -58, 12], [118, -44, 9], [204, -50, 10], [56, -58, 11]];
const CREST = { x: 112, y: 82 };
const SPRAY_SECONDS = 2.2;
const DROPS = SPRAY.map(([x, y, size]) =>
  keyframes([
    { seconds: 0, value: [0, 0, 0] },
    { seconds: 0.6 * SPRAY_SECONDS, value: [x, y, size] },
    { seconds: SPRAY_SECONDS, value: [x + 26, y + 10, 0], easing: "in" },
  ], { loop: "repeat" })
);

export function drawLogo(painter: Painter, age: number): void {
  painter.group({ x: 104, y: 92, scale: SUNRISE(age) }, () => {
    painter.icon("disc", 0, 0, 160, SUNSET);
  });
  DROPS.forEach((drop, index) => {
    const [x, y, size] = drop(age + index * SPRAY_SECONDS / DROPS.length);
    painter.icon("disc", CREST.x + x, CREST.y + y, size * SURGE(age), WHITE);
  });
  for (const { left, width, paint } of STREAKS) {
    const from = mix(STREAKS[0].left, left, SURGE(age));
    painter.box(from, 187, width * SURGE(age), 12, outlined(paint, 0.5), 4, 0.5);
  }
  painter.group({ x: 82, y: 130, scale: SUNRISE(age - 0.1) }, () => {
    painter.icon("wave", 0, 0, 148, WATER);
    painter.icon("crest", 0, 0, 148, WHITE);
  });
  drawLetters(painter, age);
}

function drawLetters(painter: Painter, age: number): void {
  const { size, spacing, swell } = LETTERS;
  const widthOf = (text: string) => painter.measure(text, { size, paint: INK });
  const places = [...NAME].map((letter, index) => ({
    x: LETTERS.x + widthOf(NAME.slice(0, index + 1)) - widthOf(letter) + index * spacing,
    y: LETTERS.y + DROP_IN(age - 0.04 * index) - swell * pulse(age - 0.22 * index, 0.35),
    opacity: FADE_IN(age - 0.04 * index),
  }));
  for (const [depth, layer] of LAYERS) {
    places.forEach((place, index) => {
      const paint = layer ?? FACES[index < FIRST_SUNLIT ? 0 : 1];
      painter.group(
        place,
        () => painter.text(NAME[index], -SLANT * depth, depth, { size, paint }),
      );
    });
  }
}
