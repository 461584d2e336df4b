import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { SettingsStore } from "../../../src/app/storage/mod.ts";
import { ON_LINUX } from "./runs.ts";
import { Config, VERSION_1 } from "./settings.ts";

const NAMES = ["__proto__", "constructor", "toString", 'A "b" \\', "// /*", "Жанна", "0"];

Deno.test("the first save writes every field, as plain JSON", async () => {
  using config = new Config();
  const folder = join(config.path, "new");
  const store = new SettingsStore(folder);
  store.values.sound.music = 0.1 + 0.2;
  store.profile(" Zoe\u0308 ").assists.steering = true;
  await store.save();
  await store.saveBindings({ pad: { Pad: { drift: ["a", "b"] } } });
  store.values.sound.music = 0.3;
  deepEqual(JSON.parse(config.read("new/settings.json")), { version: 1, ...store.values });
  equal(new SettingsStore(folder).profile("ZOË").assists.steering, true);
  match(config.read("new/bindings.json"), /^{\n {2}"version": 1,\n[^]* {6}"drift": \["a", "b"\]\n/);
});

Deno.test("a save changes only the fields that the game changed", async () => {
  const written = [
    "// Ours",
    "{",
    '\t"display": { "quality": "ultra", "mine": 1 },',
    '\t"sound": {',
    '\t\t"music":   0.5, // quiet for the neighbours',
    "\t},",
    '\t"profiles": [',
    '\t\t{ "vehicle": "nameless" },',
    '\t\t{ "name": "Al", /* the fast one */ "vehicle": "WASP" },',
    "\t],",
    "}",
  ].join("\r\n");
  using config = new Config(written);
  const store = config.open();
  await store.save();
  equal(config.read(), written);
  Object.assign(store.values.sound, { music: 0.25, voice: 0 });
  store.profile("al").vehicle = "walrus";
  await store.save();
  equal(
    config.read(),
    written.replace("0.5", "0.25").replace("WASP", "walrus")
      .replace('"sound": {', '$&\r\n\t\t"voice": 0,'),
  );
});

Deno.test("a file that is empty but for a comment is filled in", async () => {
  using config = new Config("// To do");
  const store = config.openSound();
  store.values.display.vsync = false;
  await store.save();
  match(config.read(), /^\/\/ To do\n{/);
  deepEqual(config.openSound().values, store.values);
});

Deno.test("edits by hand and by another copy of the game survive, while it runs", async () => {
  using config = new Config(VERSION_1.settings);
  const [first, second] = [config.open(), config.open()];
  config.write(
    "settings.json",
    VERSION_1.settings.replace("120", "30").replace('"profiles": [', '$&{ "name": "Gran" },'),
  );
  first.profile("Dad").assists.handicap = 3;
  first.profile("Bo").vehicle = "wasp";
  second.values.sound.music = 1;
  second.values.profiles.shift();
  second.profile("Bo").comfortCamera = true;
  await Promise.all([first.save(), second.save(), first.save()]);

  const store = config.openSound();
  const { display, sound, profiles } = store.values;
  deepEqual(profiles.map(({ name }) => name), ["Gran", "Dad", "Bo"]);
  deepEqual([display.frameCap, sound.music, store.profile("Dad").assists.handicap], [30, 1, 3]);
  deepEqual([store.profile("Bo").vehicle, store.profile("Bo").comfortCamera], ["wasp", true]);
});

Deno.test("going back to the default bindings keeps the comments and unknown fields", async () => {
  using config = new Config(
    undefined,
    `{ "pad": {
      "Old": { "drift": ["a"] }, // the blue one
      "New": { "drift": ["b"], "turbo": true } /* the red one */,
      "Spare": { "drift": ["x"] }
    } }`,
  );
  await config.open().saveBindings({});
  equal(
    config.read("bindings.json").replace(/\s+/g, " "),
    '{ "pad": { // the blue one "New": { "turbo": true } /* the red one */ } }',
  );
});

Deno.test("any run of changes reads back as it was saved, under any names", async () => {
  const name = fc.constantFrom(...NAMES);
  const changes = fc.record({
    drift: fc.subarray(["a", "b", "x"]),
    deadZone: fc.constantFrom(0.1, 0.2),
  }, { requiredKeys: [], noNullPrototype: true });
  const step = fc.record({
    names: fc.shuffledSubarray(NAMES, { maxLength: 3 }),
    pads: fc.array(fc.tuple(name, changes), { maxLength: 3 }),
  });
  const layouts = fc.constantFrom("{}", '{"profiles":{}/* a */,}', "{ // b\n}");
  await fc.assert(
    fc.asyncProperty(layouts, fc.array(step, { maxLength: 4 }), async (layout, steps) => {
      using config = new Config(layout.replace('"profiles":{}', '"profiles":[]'), layout);
      const store = config.openSound();
      for (const { names, pads } of steps) {
        store.values.profiles = names.map((name) => store.profile(name));
        await store.save();
        await store.saveBindings({ pad: Object.fromEntries(pads) });
        const { values, bindings } = config.openSound();
        deepEqual(values.profiles.map(({ name }) => name).sort(), names.toSorted());
        deepEqual(bindings.pad, store.bindings.pad);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

Deno.test("a profile past the limit lasts until the game closes, and the player is told", () => {
  using config = new Config();
  const store = config.open();
  for (let count = 0; count < 100; count++) store.profile(`P${count}`);
  ok(store.profile("Late") === store.profile("late"));
  equal(store.values.profiles.length, 100);
  match(store.takeNotices().join(), /^There are 100 profiles already, so Late's is not saved/);
});

Deno.test("a folder that cannot be written is told of once", async () => {
  using config = new Config();
  const store = new SettingsStore(join(config.path, "in-the-way"));
  config.write("in-the-way", "");
  await Promise.all([store.save(), store.save()]);
  const notices = config.noticesOf(store);
  equal(notices.length, 1);
  match(notices[0], /^Cannot write in-the-way.settings.json: .*permissions/);
});

Deno.test("a file that is a link stays one", ON_LINUX, async () => {
  using config = new Config().write("dotfile", "{}");
  Deno.symlinkSync("dotfile", join(config.path, "settings.json"));
  const store = config.open();
  store.values.display.vsync = false;
  await store.save();
  match(config.read("dotfile"), /"vsync": false/);
});
