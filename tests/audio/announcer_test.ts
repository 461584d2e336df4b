import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { CALLS } from "../../src/audio/announcer/calls.ts";
import { EVERYONE, MOST_PLAYERS, type Standing } from "../../src/scene/mod.ts";
import { above } from "./signal.ts";
import { boat, event } from "./scenes.ts";
import { ASSETS, type Shot, Studio } from "./studio.ts";

const LINES: Record<string, { text: string; seconds: number }[]> = JSON.parse(
  Deno.readTextFileSync(`${ASSETS}/sounds/announcer/lines.json`),
);
const TAKES = Object.entries(LINES)
  .flatMap(([line, takes]) => takes.map((take) => ({ line, ...take })));

/** The recordings whose words make up a caption. */
function takesIn(caption: string): typeof TAKES {
  const whole = TAKES.find(({ text }) => text === caption);
  if (whole) return [whole];
  const name = TAKES.find(({ line, text }) => /^player/.test(line) && caption.startsWith(text))!;
  return [name, ...takesIn(caption.slice(name.text.length + 1))];
}

const said = ({ captions }: Studio) =>
  captions.map(({ text }) => takesIn(text).map(({ line }) => line).join(" "));

function field(...standings: Partial<Standing>[]) {
  return Array.from({ length: 8 }, (_, seat) => boat("wasp", [0, 0, 0], {}, standings[seat]));
}

/** A second of quiet racing comes first. */
function commentary(seconds: number, shoot: (seconds: number) => Shot, views = 1) {
  const studio = new Studio();
  studio.run(1, () => ({ racers: field(), views }));
  studio.run(seconds, (now) => ({ views, ...shoot(now - 1) }));
  return studio;
}

Deno.test("every line that can be called has words, and every player a name", () => {
  const names = Array.from({ length: MOST_PLAYERS }, (_, index) => `player-${index + 1}`);
  deepEqual(Object.keys(LINES).sort(), [...Object.keys(CALLS), ...names].sort());
});

for (const framesPerSecond of [60, 3]) {
  Deno.test(`it counts down in time, at ${framesPerSecond} frames a second`, () => {
    const studio = Object.assign(new Studio(), { framesPerSecond });
    studio.run(7, (seconds) => ({
      racers: field(),
      events: [1, 2, 3, 4].filter((at) => at <= seconds)
        .map((at) => event("countdown", at, EVERYONE, 4 - at)),
    }));
    deepEqual(said(studio), ["three", "two", "one", "go"]);
    studio.captions.forEach(({ at }, index) => ok(at - index - 1 < 0.02 + 1 / framesPerSecond));
    equal(studio.director.announcer.caption(studio.seconds), undefined);
  });
}

Deno.test("it remarks once on each of a player's fortunes, and not on a rival's", () => {
  const fortunes: [string, Partial<Standing>][] = [
    ["wrong-way", { warning: "wrong-way" }],
    ["lead", { place: 1 }],
    ["last-lap", { lap: 3 }],
    ["disqualified", { status: "disqualified" }],
    ["eliminated", { status: "eliminated" }],
    ["time-up", { status: "unfinished" }],
    ["win", { status: "finished", place: 1 }],
    ["podium", { status: "finished", place: 3 }],
    ["finish", { status: "finished", place: 4 }],
  ];
  for (const [line, standing] of fortunes) {
    deepEqual(said(commentary(5, () => ({ racers: field(standing) }))), [line]);
    deepEqual(said(commentary(2, () => ({ racers: field({}, standing) }))), []);
  }
});

Deno.test("it ignores a flickering lead and a finish that a rollback takes back", () => {
  const studio = commentary(6, (seconds) => ({
    racers: field({
      place: 1 + Math.floor(seconds) % 2,
      status: seconds > 3 && seconds < 3.1 ? "finished" : "racing",
    }),
  }));
  deepEqual(said(studio), []);
});

Deno.test("it does not nag, and changes its words when it does speak again", () => {
  const studio = commentary(12, (seconds) => (
    { racers: field({ warning: seconds % 2 < 1.5 ? "wrong-way" : null }) }
  ));
  deepEqual(said(studio), ["wrong-way", "wrong-way"]);
  const [first, second] = studio.captions;
  above(second.at - first.at, 7.99);
  notEqual(second.text, first.text);
});

Deno.test("it warns of the last gate that may be missed, and leaves the next to the verdict", () => {
  const miss = (count: number) =>
    said(commentary(1, () => ({ racers: field(), events: [event("gate-missed", 1, 0, count)] })));
  deepEqual([1, 4, 5].map(miss), [["gate-missed"], ["last-chance"], []]);
});

Deno.test("with eight players it names each, takes turns, and drops what has gone stale", () => {
  const studio = commentary(12, (seconds) => ({
    racers: field({}, {}, seconds > 0.1 ? { status: "finished", place: 1 } : {}),
    events: [0, 1, 3, 4, 5, 6, 7].map((seat) => event("gate-missed", 1, seat, 1)),
  }), 8);
  deepEqual(said(studio), ["player-1 gate-missed", "player-3 win"]);
  const [first, second] = studio.captions;
  above(second.at, takesIn(first.text).reduce((end, { seconds }) => end + seconds, first.at));
});

Deno.test("it calls the last lap once for everyone", () => {
  const studio = commentary(8, (seconds) => (
    { racers: field({ lap: 3 }, { lap: seconds > 4 ? 3 : 2 }) }
  ), 2);
  deepEqual(said(studio), ["last-lap"]);
});

Deno.test("a record waits for the finish, and is announced once", () => {
  const racers = field({ status: "finished", place: 1 });
  const studio = commentary(0.4, () => ({ racers }));
  studio.run(8, (now) => {
    studio.director.announcer.announce("record", now);
    return { racers };
  });
  deepEqual(said(studio), ["win", "record"]);
});

Deno.test("it says nothing of how things stand after a seek, nor of a racer who is only watched", () => {
  const studio = commentary(0.1, () => ({ racers: field() }));
  studio.director.enter(undefined);
  studio.run(2, () => ({ racers: field({ lap: 3, place: 1 }) }));
  studio.run(2, () => ({
    racers: field({ lap: 3 }, { warning: "wrong-way" }),
    listeners: [{ seat: 1, position: [0, 0, 0], ahead: [0, 0, -1] }],
  }));
  deepEqual(said(studio), []);
});

Deno.test("on the LAN it calls players by the numbers on their views", () => {
  const listeners = [2, 3].map((seat) => ({ seat, position: [0, 4, 8], ahead: [0, 0, -1] }));
  const studio = new Studio();
  const shot = { racers: field(), listeners, events: [event("gate-missed", 0, 3, 1)] } as Shot;
  studio.run(1, () => shot);
  deepEqual(said(studio), ["player-4 gate-missed"]);
});
