import { FINE_NOON, type Weather } from "../../src/scene/mod.ts";
import { boat } from "./scenes.ts";
import { above, below, during, level, rms } from "./signal.ts";
import { Studio, type Tones } from "./studio.ts";

function listen(tones: Tones, seconds: number, weatherAt: (seconds: number) => Partial<Weather>) {
  const racers = [boat("wasp")];
  return new Studio(tones).run(
    seconds,
    (at) => ({ racers, weather: { ...FINE_NOON, ...weatherAt(at) } }),
  );
}

Deno.test("rain and a gale are as loud as the weather is, and silent on a fine day", () => {
  for (
    const [clip, light, heavy] of [["rain", { rain: 0.3 }, { rain: 1 }], ["gale", { windX: 9 }, {
      windZ: -19,
    }]]
  ) {
    const [fine, some, much] = [{}, light, heavy].map((weather) =>
      level(during(listen({ [clip]: 500 }, 1, () => weather), 0.7))
    );
    below(fine, 1e-9);
    above(some, 0.005);
    above(much, 2 * some);
  }
});

Deno.test("thunder follows its flash once, later and fainter from further off, on its own side", () => {
  const [near, far] = [343, 1029].map((lightningMetres) => {
    const stroke = { lightningMetres, lightningHeading: 90 }, due = 0.5 + lightningMetres / 343;
    const heard = listen(
      { thunder: 300 },
      4.5,
      (at) => ({ ...stroke, lightning: +(at > 0.5 && at < 1) }),
    );
    below(level(during(heard, 0, due)), 1e-9);
    below(level(during(heard, due + 0.4)), 1e-4);
    const peal = during(heard, due, due + 0.3);
    above(rms(peal.right), 2 * rms(peal.left));
    return level(peal);
  });
  above(far, 0.005);
  above(near, 1.3 * far);
});

Deno.test("thunder that a replay has skipped is not heard", () => {
  const racers = [boat("wasp")];
  const heard = new Studio({ thunder: 300 }).run(2.5, (at) => ({
    racers,
    seconds: at < 0.5 ? at : at + 20,
    weather: { ...FINE_NOON, lightning: +(at < 0.3), lightningMetres: 343 },
  }));
  below(level(heard), 1e-9);
});
