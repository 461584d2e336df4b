// What grows and lives in each kind of country.

import type { PropName } from "../../kit.ts";
import type { Scatter } from "../dresser.ts";
import { within } from "../maths.ts";
import type { Site } from "../site.ts";

const TREE_LINE_METRES = 78;

const isDry = (s: Site, steepest = 0.7) => s.height > 0.9 && s.slope < steepest;
const isSnowy = (s: Site) => s.ground === "snow";

/** Trees stand singly by the road, and in clumps behind. `lushness` leaves glades to drive through. */
function trees(models: PropName[], count: number, room: number, suits: Scatter["suits"]): Scatter {
  return {
    models,
    count,
    room,
    scale: [0.85, 1.55],
    suits: (s) => s.routeMetres < 44 && isDry(s) && suits(s),
  };
}

function clumps(model: PropName, count: number, lushest: number): Scatter {
  return {
    models: [model],
    count,
    room: 7.5,
    scale: [1, 1.4],
    suits: (s) =>
      s.height < TREE_LINE_METRES && within(s.routeMetres, 36, 150) && s.lushness > lushest &&
      isDry(s, 0.85) && !isSnowy(s),
  };
}

function verge(models: PropName[], count: number, suits: Scatter["suits"] = () => true): Scatter {
  return {
    models,
    count,
    room: 1,
    scale: [1, 1.6],
    suits: (s) => s.routeMetres < 24 && isDry(s, 0.4) && suits(s),
  };
}

function boulders(count: number): Scatter {
  return {
    models: ["boulder"],
    count,
    room: 4,
    scale: [0.6, 2],
    suits: (s) => within(s.routeMetres, 17, 60) && isDry(s) && s.lushness < 0,
  };
}

function herd(model: PropName, count: number): Scatter {
  return {
    models: [model],
    count,
    room: 2.2,
    scale: [1, 1.3],
    suits: (s) =>
      within(s.routeMetres, 17, 40) && s.lushness < -0.45 && s.ground === "grass" && isDry(s, 0.25),
  };
}

function birds(model: PropName, count: number): Scatter {
  return { models: [model], count, room: 0, scale: [1.4, 1.9], suits: (s) => s.routeMetres < 30 };
}

function reedBeds(count: number): Scatter {
  return {
    models: ["reeds"],
    count,
    room: 1.6,
    scale: [0.9, 1.5],
    suits: (s) => within(s.height, -0.7, 0.7) && within(s.routeMetres, 14, 62),
  };
}

export const woodland = (...models: PropName[]): Scatter[] => [
  herd("cow", 14),
  herd("sheep", 22),
  trees(models, 260, 4, (s) => s.lushness > -0.05),
  clumps(models.includes("oak") ? "oak-clump" : "pine-clump", 210, -0.1),
  boulders(24),
  reedBeds(50),
  verge(["wildflowers", "wildflowers", "bush"], 190, (s) => s.lushness < 0.3),
  birds("gull", 10),
];

export const FOREST: Scatter[] = [
  herd("sheep", 20),
  trees(
    ["pine", "pine", "pine", "pine", "birch"],
    430,
    2.6,
    (s) => s.lushness > -0.3 && !isSnowy(s),
  ),
  {
    models: ["pine-snowy"],
    count: 340,
    room: 2.8,
    scale: [0.9, 1.7],
    suits: (s) =>
      s.height < TREE_LINE_METRES && isSnowy(s) && s.routeMetres < 85 && s.lushness > -0.3 &&
      isDry(s, 0.85),
  },
  clumps("pine-clump", 330, -0.45),
  boulders(46),
  verge(["wildflowers"], 100, (s) => s.ground === "grass" && s.lushness < 0.1),
];

export const DESERT: Scatter[] = [
  {
    models: ["hoodoo"],
    count: 46,
    room: 7,
    scale: [0.7, 1.9],
    suits: (s) => within(s.routeMetres, 22, 100) && s.lushness < -0.1 && isDry(s, 0.45),
  },
  trees(["saguaro"], 90, 2.5, (s) => s.lushness > -0.3 && s.slope < 0.4),
  {
    models: ["palm", "palm-tall"],
    count: 40,
    room: 2.5,
    scale: [1, 1.4],
    suits: (s) => within(s.height, 0.6, 2.4) && s.ground === "grass",
  },
  {
    models: ["saguaro"],
    count: 130,
    room: 4,
    scale: [1, 1.6],
    suits: (s) => within(s.routeMetres, 44, 120) && isDry(s, 0.35),
  },
  boulders(110),
  verge(["agave"], 210),
  birds("macaw", 10),
];

export const MARSH: Scatter[] = [
  {
    models: ["flamingos"],
    count: 30,
    room: 4,
    scale: [1.1, 1.4],
    suits: (s) => within(s.height, -0.8, -0.1) && within(s.routeMetres, 15, 40),
  },
  herd("cow", 10),
  trees(["willow"], 130, 5, (s) => s.lushness > -0.2),
  clumps("oak-clump", 170, -0.2),
  reedBeds(420),
  {
    models: ["lily-pads"],
    count: 90,
    room: 3,
    scale: [1, 1.6],
    suits: (s) => within(s.height, -2, -0.6) && within(s.routeMetres, 10, 40),
  },
  verge(["reeds"], 110),
  birds("gull", 16),
];

export const ASHLAND: Scatter[] = [
  {
    models: ["steam-vent"],
    count: 10,
    room: 5,
    scale: [0.9, 1.5],
    suits: (s) => within(s.routeMetres, 18, 50) && s.lushness < 0 && isDry(s, 0.2),
  },
  trees(["flame-tree", "blossom-tree", "palm-tall"], 150, 4, (s) => s.ground === "grass"),
  trees(["charred-tree"], 170, 3, (s) => s.ground !== "grass"),
  boulders(150),
  { ...verge(["torch"], 40), room: 3 },
  verge(["agave"], 110),
  birds("macaw", 16),
];
