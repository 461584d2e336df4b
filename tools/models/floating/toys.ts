// Things adrift: a barrel, a beach ball and an inflatable duck.

import { ball, blend, circle, join, type Model, panel, spline, stripe, tube } from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { cask } from "../parts/carpentry.ts";

export const barrel: Model = {
  budgets: [140, 48],
  shadeReachMetres: 0,
  build: (level) =>
    cask([10, 6][level], level === 0).move(0, -0.5, 0).scale(1.3).turnZ(62).move(0, 0.12, 0),
};

export const beachBall: Model = {
  budgets: [170, 40],
  shadeReachMetres: 0,
  build(level) {
    const { red, yellow, blue, white } = bright;
    const [sides, bands] = [[12, 8], [6, 4]][level];
    const gore = (row: number, column: number) =>
      level === 0 && row % (bands - 1) === 0
        ? white
        : stripe(Math.floor(column * 6 / sides), red, white, blue, white, yellow, white);
    return ball(0.7, sides, bands, gore).turnZ(35).turnX(20).move(0, 0.5, 0);
  },
};

export const duck: Model = {
  budgets: [300, 90],
  shadeReachMetres: 0.4,
  build(level) {
    const { yellow, orange, ink, white } = bright;
    const spine = spline([0, 0.35, -1], [0, 0.3, -0.35], [0, 0.33, 0.35], [0, 0.62, 0.95], [
      0,
      1.2,
      1.25,
    ]);
    const knots = level === 0 ? [0, 0.07, 0.22, 0.45, 0.66, 0.84, 1] : [0, 0.18, 0.62, 1];
    const radii = level === 0 ? [0, 0.46, 0.74, 0.82, 0.66, 0.34, 0] : [0, 0.8, 0.75, 0];
    const eye = join(panel(circle(6, 0.15), white), panel(circle(6, 0.09), ink).move(0, 0, 0.015))
      .move(0, 0, 0.55).aim([0.62, 0.3, -0.72]);
    const head = join(
      ball(0.56, [10, 6][level], [6, 3][level], yellow),
      ball(0.34, [6, 4][level], [3, 2][level], orange).scale(1, 0.42, 1.1).move(0, -0.12, -0.56),
      level === 0 && eye.mirrored(),
    );
    const wing = ball(0.5, 5, 3, blend(yellow, orange, 0.3)).scale(0.6, 1.25, 0.4).turnY(90).turnX(
      68,
    ).move(0.72, 0.55, 0.2);
    return join(
      tube(knots.map(spine), radii, [10, 6][level], yellow, { crease: 180 }),
      head.move(0, 1.38, -0.5),
      level === 0 && wing.mirrored(),
    );
  },
};
