// A hill town of two rings round a clock tower, with a green on one side and a fountain on the other.

import type { Plan } from "./plan.ts";

export const PLUM_MARKET: Plan = {
  name: "plum-market",
  title: "Plum Market",
  seed: 11,
  look: { sunHeading: 205, sunElevation: 58, sunlight: "#fff1d6", grass: "#6cb536" },
  terrainMetres: 512,
  radiusMetres: 150,
  hillMetres: 75,
  heightAt: (x, z) => 9 - 3 * Math.sin(z / 95) * (1 - Math.exp(-(x * x + z * z) / 3600)),
  // deno-fmt-ignore
  places: {
    tower: [0, 0], n: [0, -33], e: [33, 0], s: [0, 33], w: [-33, 0],
    n1: [-3, -74], ne1: [58, -56], e1: [76, 3], se1: [54, 56],
    s1: [4, 74], sw1: [-56, 54], w1: [-76, -4], nw1: [-52, -56],
    n2: [2, -120], ne2: [66, -106], en2: [112, -58], e2: [122, 8], se2: [96, 84],
    s2: [12, 120], sw2: [-66, 106], ws2: [-114, 58], w2: [-122, -10], nw2: [-88, -88],
    ne: [16.5, -16.5], sw: [-16.5, 16.5],
  },
  streets: {
    avenue: ["n2 n1 n", "s s1 s2", "se2 s2 sw2", "nw2 n2 ne2"],
    street: [
      "n ne e s sw w n",
      "e e1 e2",
      "w w1 w2",
      "n1 ne1 e1 se1 s1 sw1 w1 nw1 n1",
      "ne2 en2 e2 se2",
      "sw2 ws2 w2 nw2",
    ],
    lane: ["ne1 en2", "sw1 ws2"],
    alley: ["ne ne1", "sw sw1", "se1 se2", "nw1 nw2"],
  },
  crossings: ["n tower s", "w tower e"],
  squares: [
    { at: [0, 0], ground: "paving" },
    { at: [-92, 22], ground: "paving" },
    { at: [92, -24], ground: "grass" },
  ],
  plazas: "n1 s1 e1 w1 n2 s2 se1 nw1 en2 ws2",
  stands: [
    ["n", 150],
    ["s", 330],
    ["n1", 40],
    ["e1", 45],
    ["s1", 130],
    ["w1", 225],
    ["ne1", 125],
    ["sw1", 302],
    ["nw1", 258],
    ["se1", 73],
  ],
  spawns: { attack: ["sw2 s2", "ne2 n2"], defend: ["tower e", "tower w"] },
  crates: ["n1 n2", "s1 s2", "e e1", "w w1", "w2 nw2", "e2 se2", "ne2 en2", "sw2 ws2"],
  ramps: ["se2 s2", "nw2 n2"],
  gates: ["e2 se2", "w2 nw2", "e1 se1"],
  landmarks: [
    { model: "clock-tower", at: [0, 0] },
    { model: "fountain", at: [-93, 24] },
    { model: "street-ramp", at: [93, -26], heading: 30 },
    { model: "church", at: [-10, -152], heading: 180 },
  ],
  style: {
    houses: ["house-shop", "house-gable", "house-balcony", "house-timber", "house-cafe"],
    gate: "town-gate",
    overhead: ["street-bunting"],
    clutter: ["fruit-crate", "fruit-crate", "basket", "clay-pot"],
    tree: "plum-tree",
    country: "grass",
    countryTree: "cypress",
  },
};
