// The small signs of menus and prompts, and the shapes that tell players apart.

import { arc, box, circle, type Corner, curve, mirrored, polar, rosette } from "./drawing.ts";
import type { Outline } from "./outline.ts";
import { hole, moved, sign } from "./sign.ts";

/** An eighth of a turn, clockwise. */
function tilted(corners: Corner[]): Corner[] {
  return corners.map(([x, y]) => [(x + y) * Math.SQRT1_2, (y - x) * Math.SQRT1_2]);
}

function plus(reach: number, half: number): Corner[] {
  return mirrored([[half, -reach], [half, -half], [reach, -half], [reach, half], [half, half], [
    half,
    reach,
  ]]);
}

/** A length of a ring. */
function band(inner: number, outer: number, fromTurns: number, toTurns: number): Corner[] {
  return [...arc(outer, fromTurns, toTurns), ...arc(inner, toTurns, fromTurns)];
}

const cogTooth = (turns: number) =>
  [[370, -0.042], [510, -0.026], [510, 0.026], [370, 0.042]].map(([radius, offset]) =>
    polar(radius, turns + offset)
  );
const keyRow = (y: number) =>
  [-300, -100, 100, 300].map((x) => hole(box(x - 60, y - 55, x + 60, y + 55)));
const cupHandle: Corner[] = [[265, 130], [400, 240], [400, 320], [290, 320]];

// deno-fmt-ignore
export const SIGNS: Record<string, Outline> = {
  tick: sign([[[-150, -420], [530, 260], [350, 440], [-150, -60], [-350, 140], [-530, -40]], 40]),
  plus: sign([plus(480, 140), 40]),
  play: sign([[[-340, -500], [520, 0], [-340, 500]], 110]),
  pause: sign([box(-380, -440, -90, 440), 60], [box(90, -440, 380, 440), 60]),
  padlock: sign(
    [mirrored([[400, -490], [400, 90], [290, 90], ...moved(arc(290, 0, 0.24), 0, 210)])],
    hole([[160, 90], ...moved(arc(160, 0, 0.5), 0, 200), [-160, 90]]),
    hole(box(-65, -330, 65, -70), 60),
  ),
  cog: sign([rosette(8, cogTooth), 20], hole(circle(165))),
  pencil: sign(
    [tilted(mirrored([[0, -660], [150, -380], [150, 300]])), 20],
    [tilted(box(-150, 380, 150, 580)), 50],
  ),
  person: sign(
    [circle(230, 0, 260)],
    [curve([[430, -480], [430, -60], [0, -30], [-430, -60], [-430, -480]])],
  ),
  robot: sign(
    [mirrored([[430, -440], [430, 230], [50, 230], [50, 330], [110, 420], [0, 530]]), 40],
    hole(circle(100, -190, -10)), hole(circle(100, 190, -10)), hole(box(-220, -310, 220, -210)),
  ),
  keyboard: sign(
    [box(-510, -350, 510, 350), 90], ...keyRow(185), ...keyRow(5), hole(box(-260, -240, 260, -130)),
  ),
  gamepad: sign(
    [mirrored(curve([[0, -160], [220, -160], [340, -400], [570, -370], [470, 340], [200, 320], [0, 300]], 2))],
    hole(moved(plus(135, 45), -240, 70)), hole(circle(58, 190, 20)), hole(circle(58, 310, 130)),
  ),
  wheel: sign(
    [circle(500)],
    hole(arc(360, 0.04, 0.46)),
    hole([...arc(360, 0.54, 0.715), [-80, -150]]),
    hole([...arc(360, 0.785, 0.96), [80, -150]]),
  ),
  stopwatch: sign(
    [circle(410, 0, -90)], hole(moved([[0, 0], ...arc(290, 0.08, 0.25)], 0, -90)),
    [box(-160, 380, 160, 510), 40],
  ),
  trophy: sign(
    [mirrored([[270, -490], [270, -360], [80, -300], [80, -140], [230, -10], [510, 190], [510, 420], [300, 420], [300, 490]]), 24],
    hole(cupHandle), [cupHandle.map(([x, y]) => [-x, y])],
  ),
  signal: sign(
    [circle(115, 0, -310)],
    [moved(band(290, 450, 0.125, 0.375), 0, -370)], [moved(band(590, 750, 0.13, 0.37), 0, -370)],
  ),
  speaker: sign(
    [[[-500, -170], [-290, -170], [20, -440], [20, 440], [-290, 170], [-500, 170]], 30],
    [band(150, 270, -0.12, 0.12)], [band(380, 500, -0.13, 0.13)],
  ),
  monitor: sign(
    [mirrored([[250, -450], [250, -340], [80, -340], [80, -240], [500, -240], [500, 430]]), 30],
    hole(box(-380, -120, 380, 310)),
  ),
  cloud: sign([[
    ...moved(arc(200, -0.25, 0.22), 320, -130), ...moved(arc(290, 0.02, 0.49), -10, 70),
    ...moved(arc(200, 0.27, 0.75), -320, -130),
  ]]),
  moon: sign([[...arc(480, 0.26, 0.99), ...moved(arc(370, 0.87, 0.38), 230, 230)]]),
  turnBack: sign([[
    [-200, -440], ...moved(arc(370, -0.25, 0.25), 110, -70), [-160, 300], [-160, 500], [-520, 200],
    [-160, -100], [-160, 100], ...moved(arc(170, 0.25, -0.25), 110, -70), [-200, -240],
  ]]),
  backspace: sign(
    [[[-540, 0], [-230, -350], [500, -350], [500, 350], [-230, 350]], 60],
    hole(moved(tilted(plus(240, 60)), 110, 0)),
  ),
  shift: sign(
    [mirrored([[200, -230], [200, 20], [480, 20], [0, 520]]), 30], [box(-200, -480, 200, -330), 30],
  ),

  padCross: sign([tilted(plus(600, 85))]),
  padCircle: sign([circle(500)], hole(circle(335))),
  padSquare: sign([box(-440, -440, 440, 440)], hole(box(-280, -280, 280, 280))),
  padTriangle: sign(
    [mirrored([[540, -360], [0, 570]])], hole(mirrored([[265, -200], [0, 255]])),
  ),

  playerCircle: sign([circle(480)]),
  playerSquare: sign([box(-430, -430, 430, 430), 90]),
  playerDiamond: sign([tilted(box(-410, -410, 410, 410)), 90]),
  playerTriangle: sign([mirrored([[650, -420], [0, 660]]), 190]),
  playerHeart: sign([mirrored(curve([[0, -520], [380, -220], [580, 150], [440, 470], [130, 470], [0, 320]]))]),
  playerStar: sign([rosette(5, (turns) => [polar(620, turns + 0.25), polar(350, turns + 0.35)]), 80]),
  playerShield: sign([mirrored([[0, -560], [440, -170], [440, 450]]), 70]),
  playerCross: sign([plus(510, 260), 70]),
};
