// What grows, drifts and flies round a tropical island.

import type { Scatter } from "../dresser.ts";
import { within } from "../maths.ts";

export const TROPICS: Scatter[] = [
  {
    models: ["rock"],
    count: 70,
    room: 3.5,
    scale: [0.6, 1.9],
    suits: (s) => within(s.height, -2, 0.6) && within(s.routeMetres, 25, 70) && s.lushness < -0.1,
  },
  // The rocks can be hit, so whatever comes before them changes the course's records.
  {
    models: ["spectators", "spectators", "flagpole"],
    count: 12,
    room: 2.5,
    scale: [1.15, 1.25],
    facesRoute: true,
    suits: (s) => s.startMetres < 70 && within(s.height, 0.4, 1.2) && s.routeMetres < 45,
  },
  {
    models: ["spectators", "spectators", "flagpole"],
    count: 21,
    room: 3.5,
    facesRoute: true,
    suits: (s) => within(s.height, 0.7, 1.6) && s.slope < 0.2 && s.routeMetres < 40,
  },
  {
    models: ["torch"],
    count: 60,
    room: 4,
    scale: [1.1, 1.3],
    suits: (s) => within(s.height, 0.3, 1.2) && s.routeMetres < 42,
  },
  {
    models: ["lantern-buoy"],
    count: 24,
    room: 12,
    suits: (s) => s.height < -2.5 && within(s.routeMetres, 19, 24),
  },
  {
    models: ["barrel", "beach-ball", "barrel", "beach-ball", "duck"],
    count: 36,
    room: 9,
    suits: (s) => s.height < -1.5 && within(s.routeMetres, 9, 22),
  },
  {
    models: ["palm", "palm-leaning", "palm-tall", "palm"],
    count: 430,
    room: 2.2,
    scale: [0.9, 1.35],
    facesDownhill: true,
    suits: (s) =>
      within(s.height, 1, 5) && s.slope < 0.4 && s.routeMetres < 130 && s.lushness > -0.25,
  },
  {
    models: ["jungle-tree"],
    count: 620,
    room: 4.2,
    scale: [0.85, 1.7],
    suits: (s) =>
      within(s.height, 4, 70) && s.slope < 0.85 && s.routeMetres < 190 && s.lushness > -0.3,
  },
  {
    models: ["bush"],
    count: 240,
    room: 1.4,
    scale: [0.9, 1.7],
    suits: (s) => within(s.height, 1.5, 24) && s.slope < 0.6 && s.routeMetres < 62,
  },
  { models: ["gull"], count: 22, room: 0, scale: [1.4, 1.9], suits: (s) => s.routeMetres < 30 },
];
