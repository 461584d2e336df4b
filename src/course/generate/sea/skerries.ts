// What stands, floats and flies round a northern fishing coast.

import type { Scatter } from "../dresser.ts";
import { within } from "../maths.ts";

export const SKERRIES: Scatter[] = [
  {
    models: ["fishing-hut"],
    count: 16,
    room: 7,
    scale: [1, 1.25],
    facesDownhill: true,
    suits: (s) =>
      within(s.height, 1.5, 3.5) && s.slope < 0.3 && s.routeMetres < 66 && s.startMetres < 140,
  },
  {
    models: ["spectators", "spectators", "flagpole"],
    count: 33,
    room: 2.6,
    scale: [1.2, 1.35],
    facesRoute: true,
    suits: (s) =>
      within(s.height, 0.9, 2) && s.slope < 0.3 && s.routeMetres < 50 && s.startMetres < 100,
  },
  {
    models: ["trawler"],
    count: 7,
    room: 9,
    suits: (s) => within(s.height, -6, -2) && within(s.routeMetres, 26, 50) && s.startMetres < 170,
  },
  {
    models: ["fishing-hut"],
    count: 7,
    room: 14,
    scale: [1.2, 1.4],
    facesDownhill: true,
    suits: (s) => s.height > 14 && s.slope < 0.25 && s.routeMetres < 85,
  },
  {
    models: ["skerry"],
    count: 36,
    room: 11,
    scale: [0.8, 1.9],
    suits: (s) => s.height < -1 && within(s.routeMetres, 38, 80),
  },
  {
    models: ["basalt-stack"],
    count: 14,
    room: 9,
    scale: [0.6, 1.5],
    suits: (s) => within(s.height, -3, 2) && s.slope > 0.3 && within(s.routeMetres, 42, 150),
  },
  {
    models: ["lantern-buoy"],
    count: 46,
    room: 13,
    scale: [1.3, 1.5],
    suits: (s) => s.height < -2 && within(s.routeMetres, 24, 28),
  },
  {
    models: ["gull"],
    count: 50,
    room: 0,
    scale: [1.6, 2.4],
    suits: (s) => s.routeMetres < 45 && s.lushness > 0.2,
  },
];
