import type { Design } from "./design.ts";

/** A bright lagoon round a jungle peak: a village, open sea off the lighthouse, and a sandbar jump. */
export const CORAL_BAY: Design = {
  name: "coral-bay",
  title: "Coral Bay",
  seed: 11,
  sea: { swell: 1.6, heading: 300 },
  look: { sunHeading: 215, sunElevation: 44 },
  // deno-fmt-ignore
  lap: [
    [-130, 200, "gate"], [-80, 196], [-30, 204, "gate"], [20, 224], [72, 212, "gate"],
    [112, 180], [152, 148, "gate"], [215, 128], [258, 66, "gate"], [238, 4],
    [180, -22, "gate"], [128, -36], [104, -74], [132, -112, "gate"], [176, -134], [190, -180],
    [148, -216, "gate"], [96, -214], [40, -200], [-12, -196, "gate"],
    [-56, -218], [-104, -246], [-156, -232, "gate"], [-180, -186],
    [-168, -128, "gate"], [-140, -72], [-160, -16, "gate"], [-222, 14],
    [-260, 72, "gate"], [-254, 146], [-206, 192],
  ],
  shortCuts: [{
    channelMetres: 22,
    path: [[-12, -196], [-58, -194], [-100, -186], [-140, -176], [-162, -156], [-168, -128]],
  }],
  islands: [
    {
      spine: [[-150, 110, 62], [-40, 80, 98], [10, -20, 96], [-30, -110, 72], [-100, -130, 36]],
      peaks: [[-10, 30, 118, 118], [-34, -62, 84, 70], [-112, 104, 70, 34]],
    },
    { spine: [[60, 130, 50], [120, 90, 40]] },
    { spine: [[150, 66, 40], [196, 62, 38]], cliffMetres: 13 },
    { spine: [[160, -72, 20], [230, -84, 34], [290, -130, 46]], peaks: [[282, -126, 60, 34]] },
    { spine: [[50, -110, 40], [96, -154, 30], [146, -172, 22]] },
    { spine: [[-92, -212, 14], [-138, -206, 18]] },
    { spine: [[-300, -130, 62], [-226, -76, 50], [-290, -20, 44]], peaks: [[-296, -112, 84, 66]] },
    { spine: [[-330, 190, 30], [-250, 250, 30], [-170, 268, 22]] },
    { spine: [[-40, 285, 24], [40, 292, 28]] },
    { spine: [[10, -290, 40], [110, -300, 52]], cliffMetres: 10, peaks: [[96, -306, 66, 48]] },
    { spine: [[370, 300, 70], [300, 380, 52]], peaks: [[366, 306, 96, 92], [300, 378, 60, 40]] },
    { spine: [[-380, -380, 62], [-290, -390, 44]], peaks: [[-372, -378, 84, 74]] },
  ],
  sandbars: [{ from: [-104, -205], to: [-98, -164], radius: 4.5 }],
  deeps: [{ at: [250, 110], radius: 130 }, { at: [110, -240], radius: 80 }],
  landmarks: [
    { model: "lighthouse", at: [204, 64], heading: 100, scale: 1.35 },
    { model: "ramp", onRoute: [112, 180] },
    { model: "ramp", onRoute: [-80, -190] },
    { model: "rock-arch", onRoute: [44, -201] },
    { model: "wreck", at: [-292, 96], heading: 150, scale: 1.3 },
    { model: "rock-stack", at: [296, 96], heading: 0, scale: 1.2 },
    { model: "rock-stack", at: [304, 40], heading: 120, scale: 0.8 },
    { model: "rock-stack", at: [262, 152], heading: 220 },
    { model: "rock-stack", at: [222, -214], heading: 60, scale: 1.1 },
    { model: "rock-stack", at: [-204, -254], heading: 10 },
    { model: "stilt-hut", at: [-112, 232], heading: 0, scale: 1.2 },
    { model: "stilt-hut", at: [-92, 229], heading: 355, scale: 1.2 },
    { model: "stilt-hut", at: [-72, 231], heading: 5, scale: 1.2 },
    { model: "stilt-hut", at: [-52, 236], heading: 15, scale: 1.2 },
  ],
  villages: [
    { at: [-90, 165], radius: 85, huts: 9, piers: 2 },
    { at: [-170, -50], radius: 60, huts: 4, piers: 1 },
    { at: [150, -90], radius: 50, huts: 3, piers: 0 },
  ],
};
