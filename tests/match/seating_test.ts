import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { fitsOn, setupsFor, USUAL_CHOICES } from "../../src/match/mod.ts";

const TOWN = { name: "town", kind: "land" };

const seatsOf = (choices, players) =>
  setupsFor({ ...USUAL_CHOICES, ...choices }, [TOWN], players, 1)[0].seats;
const wishing = (team, index) => ({ name: `P${index}`, vehicle: "wasp", driver: "player", team });

Deno.test("Smash always has two even teams, and meets every wish that there is room for", () => {
  const wishes = fc.array(fc.constantFrom(undefined, 0, 1), { minLength: 1, maxLength: 8 });
  const property = fc.property(wishes, fc.integer({ min: 1, max: 24 }), (wishes, racers) => {
    const seats = seatsOf({ mode: "smash", racers }, wishes.map(wishing));
    const sizes = [0, 1].map((team) => seats.filter((seat) => seat.team === team).length);
    equal(sizes[0], sizes[1]);
    ok(seats.length >= wishes.length && seats.length <= 8);
    for (const team of [0, 1]) {
      const met = wishes.filter((wish, seat) => wish === team && seats[seat].team === team).length;
      equal(met, Math.min(sizes[team], wishes.filter((wish) => wish === team).length));
    }
  });
  return fc.assert(property, { seed: 1 });
});

Deno.test("a race has no teams, and a heist no bots", () => {
  deepEqual(seatsOf({ racers: 2 }, [wishing(1, 0)]).map(({ team }) => team), [
    undefined,
    undefined,
  ]);
  equal(seatsOf({ mode: "heist" }, [wishing(0, 0)]).length, 1);
});

Deno.test("a setup fits only a course of its mode and its vehicles, with room for all", () => {
  const venue = { name: "town", kind: "land", modes: ["smash"] };
  const [setup] = setupsFor({ ...USUAL_CHOICES, mode: "smash" }, [venue], [], 1);
  const fits = [
    fitsOn(setup, venue),
    fitsOn(setup, { ...venue, modes: ["race"] }),
    fitsOn(setup, { ...venue, kind: "sea" }),
    fitsOn({ ...setup, seats: [...setup.seats, setup.seats[0]] }, venue),
  ];
  deepEqual(fits, [true, false, false, false]);
});
