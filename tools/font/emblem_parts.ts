// The shapes that src/ui/emblems.ts stacks into power-ups and medals. Each is drawn in its place
// within one em, so that parts which belong together line up.

import {
  arc,
  box,
  circle,
  type Corner,
  curve,
  icon,
  mirrored,
  polar,
  polygon,
  rosette,
} from "./drawing.ts";
import type { Outline } from "./outline.ts";

/** From rings of corners, left as sharp as they are. */
function traced(...rings: Corner[][]): Outline {
  return icon(...rings.map((ring) => polygon(ring, 0)));
}

function flipped(corners: Corner[]): Corner[] {
  return corners.map(([x, y]): Corner => [-x, y]).reverse();
}

const nose = curve([[185, 0], [205, 200], [130, 400], [0, 520]]);
const fin = curve([[350, -420], [370, -130], [185, 0]]).slice(0, -1);
const eye: Corner[] = [[70, 70], [290, 70], [290, 250]];
const coil = (
  y: number,
): Corner[] => [[-270, y - 70], [270, y - 10], [270, y + 90], [-270, y + 30]];
const lip = curve([[400, 120], [400, 400], [60, 500], [-260, 330], [-370, 20]]);

export const EMBLEM_PARTS: Record<string, Outline> = {
  rocket: traced(mirrored([[120, -280], ...fin, ...nose])),
  fuselage: traced(
    mirrored(curve([[115, -270], [190, -40], [185, 230]])),
    circle(82, 0, 60).reverse(),
  ),
  flame: traced(mirrored(curve([[0, -540], [200, -220], [380, 140], [240, 460], [0, 460]]))),
  blaze: traced([
    ...curve([[60, 540], [-20, 350], [-190, 240], [-190, 70]]),
    ...curve([[-190, 70], [-290, 130], [-320, 270]]).slice(1),
    ...curve([[-320, 270], [-480, -40], [-400, -400], [0, -520], [400, -400], [480, -40], [
      340,
      310,
    ]]).slice(1),
    ...curve([[340, 310], [300, 190], [210, 140]]).slice(1),
    ...curve([[210, 140], [220, 360], [60, 540]]).slice(1, -1),
  ]),
  reticle: traced(
    rosette(
      4,
      (
        turns,
      ) => [
        polar(540, turns - 0.016),
        polar(540, turns + 0.016),
        ...arc(440, turns + 0.02, turns + 0.23),
      ],
    ),
    circle(320).reverse(),
  ),
  crown: icon(polygon(mirrored([[380, -340], [520, 300], [220, 30], [0, 420]]), 40)),
  spikes: icon(polygon(rosette(8, (turns) => [polar(570, turns), polar(290, turns + 1 / 16)]), 45)),
  magnet: traced([
    [-420, -380],
    [-170, -380],
    ...arc(170, 0.5, 0),
    [170, -380],
    [420, -380],
    ...arc(420, 0, 0.5),
  ]),
  poles: traced(box(170, -380, 420, -190), box(-420, -380, -170, -190)),
  crate: icon(polygon(box(-430, -430, 430, 430), 90)),
  snarl: traced(eye, flipped(eye), mirrored([[0, -290], [95, -180], [190, -290], [300, -50]])),
  shield: traced(mirrored([
    ...curve([[0, -520], [330, -330], [440, 0], [420, 370]]),
    ...curve([[420, 370], [190, 380], [0, 510]]).slice(1),
  ])),
  star: icon(
    polygon(rosette(5, (turns) => [polar(540, turns + 0.25), polar(250, turns + 0.35)]), 50),
  ),
  spring: icon(...[-430, -270, -110].map((y) => polygon(coil(y), 40))),
  spiral: traced(...[0, 1, 2].map((arm) => [
    ...arc(40, arm / 3, arm / 3 + 0.75, 520),
    ...arc(370, arm / 3 + 0.67, arm / 3 + 0.2, 50),
  ])),
  wave: traced([
    ...curve([[500, -400], [200, -310], [0, -90], [70, 170], [270, 210], [400, 120]]).slice(0, -1),
    ...lip,
    ...curve([[-370, 20], [-420, -220], [-510, -400]]).slice(1),
  ]),
  crest: traced([
    ...lip,
    ...curve([[-370, 20], [-230, 40], [-190, 190]]).slice(1),
    ...curve([[-190, 190], [-60, 150], [0, 280]]).slice(1),
    ...curve([[0, 280], [110, 150], [200, 220]]).slice(1),
    ...curve([[200, 220], [260, 20], [400, 120]]).slice(1, -1),
  ]),
  ghost: traced(
    mirrored([
      [0, -480],
      [190, -320],
      [390, -480],
      ...arc(390, 0, 0.24).map(([x, y]): Corner => [x, y + 90]),
    ]),
    circle(70, -150, 90).reverse(),
    circle(70, 150, 90).reverse(),
  ),
  ribbon: traced(mirrored([[120, 60], [380, 500], [110, 500], [0, 310]])),
};
