// `deno task soak` plays for half an hour, or for `--minutes N`. Otherwise this takes a few seconds,
// which is enough to find a leak on the GPU but not to judge memory.

import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Program, Xvfb } from "../support/mod.ts";

const MOST_GROWTH = 0.1;

const { values } = parseArgs({
  args: Deno.args,
  options: { minutes: { type: "string" } },
  strict: false,
});
const minutes = Number(values.minutes ?? 0);

const mebibytes = (bytes) => Math.round(bytes / 2 ** 20);

function describe({ round, minutes, rss, heapUsed, gpu }) {
  const counts = Object.entries(Object.groupBy(Object.keys(gpu), (name) => name.split(" ")[0]))
    .map(([kind, names]) => `${names.reduce((sum, name) => sum + gpu[name], 0)} ${kind}s`).sort();
  return `Round ${round} at ${minutes.toFixed(1)} min: ${mebibytes(rss)} MiB resident, ` +
    `${mebibytes(heapUsed)} of heap; ${counts.join(", ")}`;
}

Deno.test("match after match in one window leaks nothing", async () => {
  ok(minutes >= 0, "--minutes takes a number, such as 30");
  await using desktop = await Xvfb.start();
  await using game = Program.deno(["tests/soak/marathon.ts", `${minutes}`], desktop.env);
  const rounds = [];
  for (let hasExited = false; !hasExited;) {
    hasExited = await Promise.race([game.exited.then(() => true), setTimeout(1000, false)]);
    for (const line of game.lines.slice(rounds.length)) {
      rounds.push(JSON.parse(line));
      if (minutes > 0) console.log(describe(rounds.at(-1)));
    }
  }
  equal(game.stderr, "");
  equal(await game.exited, 0);

  const [first, last] = [rounds[0], rounds.at(-1)];
  ok(rounds.length >= 2 && first.gpu["Texture light map"] === 1, "One course is loaded at a time");
  // A round may end on a course that it had loaded already, with another weather's pipelines.
  const latest = rounds.slice(1).slice(-2);
  const leaked = Object.keys(last.gpu)
    .filter((name) => latest.every(({ gpu }) => gpu[name] > (first.gpu[name] ?? 0)));
  deepEqual(leaked, []);
  if (minutes > 0) ok(last.rss <= (1 + MOST_GROWTH) * first.rss, "Memory grew by over a tenth");
});
