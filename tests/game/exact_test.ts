import { compassDirection, cosine, sine } from "../../src/game/mod.ts";
import { between, forAll, near } from "./measure.ts";

Deno.test("the exact sine and cosine agree with Math's to 1e-7", () => {
  return forAll(5000, { turns: between(-2000, 2000) }, ({ turns }) => {
    near(sine(turns), Math.sin(2 * Math.PI * turns), 1e-7);
    near(cosine(turns), Math.cos(2 * Math.PI * turns), 1e-7);
  });
});

Deno.test("north is -Z and east is +X", () => {
  near(compassDirection(0)[1], -1, 1e-7);
  near(compassDirection(90)[0], 1, 1e-7);
});
