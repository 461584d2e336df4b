// What grows, drifts and lives along a frozen coast.

import type { Scatter } from "../dresser.ts";
import { within } from "../maths.ts";
import type { Site } from "../site.ts";

const onShore = (s: Site) => within(s.height, 0.7, 3) && s.slope < 0.3 && s.routeMetres < 48;

export const VILLAGE_LIFE: Scatter[] = [
  {
    models: ["spectators", "flagpole", "spectators"],
    count: 15,
    room: 3,
    facesRoute: true,
    suits: onShore,
  },
  { models: ["fish-rack"], count: 4, room: 5, facesRoute: true, suits: onShore },
  {
    models: ["cabin-red", "cabin-ochre", "cabin-red"],
    count: 24,
    room: 6.5,
    scale: [1.1, 1.4],
    facesRoute: true,
    suits: (s) => within(s.height, 1.5, 26) && s.slope < 0.42 && s.routeMetres < 85,
  },
  {
    models: ["dinghy"],
    count: 6,
    room: 3,
    suits: (s) => s.height < -1 && within(s.routeMetres, 21, 40),
  },
];

export const ARCTIC: Scatter[] = [
  {
    models: ["iceberg", "iceberg", "iceberg-table"],
    count: 16,
    room: 22,
    scale: [0.7, 2],
    facesRoute: true,
    suits: (s) => s.height < -7 && within(s.routeMetres, 50, 190),
  },
  {
    models: ["floe", "floe-penguins", "floe", "floe-seals"],
    count: 56,
    room: 7,
    scale: [0.9, 1.3],
    facesRoute: true,
    suits: (s) => s.height < -2.5 && within(s.routeMetres, 24, 44),
  },
  {
    models: ["brash-ice"],
    count: 150,
    room: 1.5,
    scale: [0.6, 1.8],
    suits: (s) => s.height < -1 && within(s.routeMetres, 10, 34) && s.lushness > 0,
  },
  { models: ["penguins"], count: 12, room: 4, scale: [1.1, 1.3], facesRoute: true, suits: onShore },
  {
    models: ["spruce"],
    count: 480,
    room: 2.2,
    scale: [0.7, 1.5],
    suits: (s) =>
      within(s.height, 1.4, 46) && s.slope < 0.9 && s.routeMetres < 120 && s.lushness > -0.2 &&
      s.at[1] > -250,
  },
  { models: ["gull"], count: 20, room: 0, scale: [1.4, 1.9], suits: (s) => s.routeMetres < 24 },
];
