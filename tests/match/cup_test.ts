// Points, ties and totals.

import { deepEqual, equal } from "node:assert/strict";
import { listCourses } from "../../src/course/mod.ts";
import { cupResult, cupTable } from "../../src/match/cup.ts";
import { courseNamesFor, setupsFor, USUAL_CHOICES } from "../../src/match/mod.ts";

/** One letter for each racer, in order. A small one was disqualified. */
function race(order: string, hash = "") {
  const racers = [...order].map((letter, index) => {
    const name = letter.toUpperCase();
    const status = letter === name ? "finished" : "disqualified";
    const time = letter === name ? 60.1 + index : null;
    const counts = { missedGates: 1, rescues: 2, itemsUsed: 3 };
    return { name, vehicle: "wasp", place: index + 1, status, time, bestLap: time, ...counts };
  });
  return { mode: "race", course: order, seed: 1, seconds: 70.1, hash, racers };
}

const table = (...orders) =>
  cupTable(orders.map((order) => race(order))).map(({ name, points }) => name + points).join(" ");

Deno.test("every place scores, unless it was disqualified", () => {
  deepEqual(table("ABCDEFGHIj"), "A12 B9 C7 D5 E4 F3 G2 H1 I1 J0");
  deepEqual(table("Abc"), "A12 B0 C0");
  const lapped = race("ABC");
  lapped.racers[1].status = "unfinished";
  deepEqual(cupTable([lapped]).map(({ points }) => points), [12, 9, 7]);
});

Deno.test("points add up, and the latest race splits a tie", () => {
  deepEqual(table("ABC", "ACB", "CBA"), "A31 C28 B25");
  deepEqual(table("AB", "BA"), "B21 A21");
  deepEqual(table("BA", "AB"), "A21 B21");
  deepEqual(cupTable([race("ABC"), race("CAB")]).map(({ gained }) => gained), [9, 12, 7]);
});

Deno.test("a cup's result totals its races, and has no time for one who dropped a race", () => {
  const races = [race("Ab", "first"), race("BA", "last")];
  const counts = { vehicle: "wasp", bestLap: 60.1, missedGates: 2, rescues: 4, itemsUsed: 6 };
  deepEqual(cupResult(races), {
    mode: "cup",
    course: "Ab",
    seed: 1,
    seconds: 140.2,
    hash: "last",
    racers: [
      { name: "A", place: 1, status: "finished", time: 121.2, points: 21, ...counts },
      { name: "B", place: 2, status: "disqualified", time: null, points: 12, ...counts },
    ],
    races,
  });
});

Deno.test("a cup goes on from the chosen course, and repeats none while there are others", () => {
  const all = listCourses().filter(({ kind }) => kind === "sea").map(({ name }) => name);
  const cups = [...all, "pond"].map((name) =>
    courseNamesFor({ mode: "cup" }, { name, kind: "sea" })
  );
  deepEqual(cups.map(([first]) => first), [...all, "pond"]);
  deepEqual(cups.slice(0, -1).map(([, second]) => second), [...all.slice(1), all[0]]);
  for (const cup of cups.slice(0, -1)) equal(new Set(cup).size, Math.min(4, all.length));
});

Deno.test("a cup that starts on land stays there, and each race seats its own fleet", () => {
  const choices = { ...USUAL_CHOICES, mode: "cup", racers: 3 };
  const names = courseNamesFor(choices, { name: "pinewood-pass", kind: "land" });
  deepEqual(names, ["pinewood-pass", "sunfire-canyon", "otter-marsh", "pinewood-pass"]);
  const venues = names.map((name) => listCourses().find((course) => course.name === name));
  const sam = { name: "Sam", vehicle: "wasp", car: "bison", driver: "player" };
  const seats = setupsFor(choices, venues, [sam], 1).map(({ seats }) => seats);
  deepEqual(seats.map(([{ vehicle }]) => vehicle), ["bison", "bison", "otter", "bison"]);
  deepEqual(seats[2].map(({ vehicle }) => vehicle), ["otter", "otter", "otter"]);
  deepEqual(seats[2].map(({ name }) => name), seats[0].map(({ name }) => name));
});
