// What people have built beside the road, and the crowd that has come for the day.

import type { Scatter } from "../dresser.ts";
import { within } from "../maths.ts";
import type { Site } from "../site.ts";

const isLevel = (s: Site, steepest = 0.22) => s.height > 1 && s.slope < steepest;

const buildings = (models: Scatter["models"], room: number): Scatter => (
  {
    models,
    count: models.length,
    room,
    scale: [1.1, 1.25],
    facesRoute: true,
    suits: (s) => isLevel(s) && s.routeMetres > 28,
  }
);

export const PADDOCK: Scatter[] = [
  {
    models: ["tent-red", "tent-blue"],
    count: 8,
    room: 5.5,
    scale: [1, 1.35],
    facesRoute: true,
    suits: (s) => isLevel(s) && s.routeMetres < 42,
  },
  {
    models: ["spectators", "flagpole"],
    count: 20,
    room: 2.4,
    facesRoute: true,
    suits: (s) => isLevel(s) && s.routeMetres < 22,
  },
];

/** Round a bend or a jump. */
export const CAMP: Scatter[] = [
  { ...PADDOCK[0], count: 2 },
  { ...PADDOCK[1], models: ["spectators", "spectators", "flagpole"], count: 6, room: 3 },
];

export const FARMYARD: Scatter[] = [
  {
    models: ["cow"],
    count: 7,
    room: 2.4,
    scale: [1, 1.3],
    suits: (s) => isLevel(s) && s.routeMetres > 17,
  },
  { models: ["hay-bale"], count: 16, room: 2, suits: (s) => isLevel(s) },
];

export const FARM: Scatter[] = [
  buildings(["barn"], 14),
  buildings(["windmill", "farmhouse"], 10),
  ...FARMYARD,
];

export const HAMLET: Scatter[] = [
  buildings(["farmhouse", "farmhouse", "barn", "farmhouse"], 12),
  { models: ["hay-bale"], count: 6, room: 2, suits: (s) => isLevel(s) },
];

export const RANCH: Scatter[] = [
  buildings(["wind-pump", "barn", "wind-pump"], 13),
  {
    models: ["cow", "hay-bale", "hay-bale"],
    count: 12,
    room: 2.4,
    suits: (s) => isLevel(s) && s.routeMetres > 17,
  },
];

export const SHRINE: Scatter[] = [
  buildings(["stone-head", "stone-head", "stone-head"], 9),
  {
    models: ["fire-pillar"],
    count: 5,
    room: 4,
    suits: (s) => isLevel(s) && within(s.routeMetres, 18, 40),
  },
];
