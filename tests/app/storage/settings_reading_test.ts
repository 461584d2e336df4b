import { deepEqual, equal, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { USUAL_CHOICES } from "../../../src/match/mod.ts";
import { filesIn } from "./runs.ts";
import { Config, VERSION_1 } from "./settings.ts";

function fieldsOf(text: string) {
  const { version: _, ...fields } = JSON.parse(text);
  return fields;
}

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");

const SPELLINGS = {
  "as version 1 saved it": (text) => text,
  "with a byte order mark and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "in UTF-16": utf16,
  "in big-endian UTF-16": (text) => utf16(text).swap16(),
  "with comments": (text) => `// Mine\n${text.replaceAll(",\n", ", /* a */ // b\n")}`,
  "with trailing commas": (text) => text.replace(/\s+[}\]]/g, ",$&"),
  "with words in capitals": (text) =>
    text.replace(/"(high|wasp|cup|rocket|KeyJ|leftBumper)"/g, (word) => word.toUpperCase()),
  "with numbers and flags in quotes": (text) => text.replace(/: ([\d.]+|true|false)/g, ': "$1"'),
  "with no version": (text) => text.replace('"version": 1,', ""),
};

for (const [how, spell] of Object.entries(SPELLINGS)) {
  Deno.test(`settings and bindings read the same ${how}`, () => {
    using config = new Config(spell(VERSION_1.settings), spell(VERSION_1.bindings));
    const { values, bindings } = config.openSound();
    const saved = fieldsOf(VERSION_1.settings);
    // Choices that have been added since take their usual values.
    saved.last.choices = { ...USUAL_CHOICES, ...saved.last.choices };
    saved.interface.minimap = "flat";
    for (const profile of saved.profiles) {
      profile.car = "hare";
      profile.assists.manualGears = false;
    }
    deepEqual(values, saved);
    deepEqual(bindings, fieldsOf(VERSION_1.bindings));
  });
}

Deno.test("with no files there are defaults, and starting writes nothing", () => {
  using config = new Config();
  const { values, bindings, padMappings } = config.openSound();
  deepEqual([values.display.quality, values.last.choices], ["auto", USUAL_CHOICES]);
  deepEqual([bindings, padMappings, [...Deno.readDirSync(config.path)]], [{}, "", []]);
  values.last.choices.items.pop();
  ok(values.last.choices.items.length < config.open().values.last.choices.items.length);
});

Deno.test("a wrong value or a misspelt field is named, takes its default, and spares the rest", () => {
  using config = new Config(
    VERSION_1.settings.replace('"high"', '"superb"').replace("0.75", "75").replace("music", "musik")
      .replace(/"interface".*/, '"interface": [],').replace('"Zoë"', '""')
      .replace('"handicap": 2', '"handicap": 9').replace("shield", "shelled"),
    VERSION_1.bindings.replace("KeyJ", "Kay").replace("leftBumper", "elbow"),
  );
  const store = config.open();
  const notices = config.noticesOf(store);
  deepEqual(notices.slice(0, 6), [
    'settings.json, line 8: display.quality must be one of "auto", "low", "medium", "high", "ultra".',
    'settings.json, line 9: display.renderScale must be "auto" or a number from 0.25 to 1.',
    "settings.json, line 14: interface must be an object in { }.",
    "settings.json, line 15: sound.musik is not one of music, effects, voice.",
    "settings.json, line 18: profiles[0].name must be 1 to 24 printable characters in quotes.",
    "settings.json, line 26: profiles[1].assists.handicap must be a whole number from 0 to 3.",
  ]);
  match(notices[6], /^settings.json, line 37: last.choices.items\[1\] must be one of "rocket"/);
  match(notices[7], /^bindings.json, line 3: keyboard.whole.drift\[0\] must be/);
  match(notices[8], /^bindings.json, line 4: pad."PS5 Controller".drift\[0\] must be/);

  const { values: { display, sound, profiles, last }, bindings } = store;
  deepEqual([display.quality, display.renderScale, display.width], ["auto", "auto", 1920]);
  deepEqual([sound.effects, last.choices.items], [0.5, ["rocket"]]);
  deepEqual(profiles.map(({ vehicle, assists }) => [vehicle, assists.handicap]), [["walrus", 0]]);
  deepEqual(bindings.keyboard.whole, { drift: ["Space"] });
  deepEqual(bindings.pad["PS5 Controller"], { deadZone: 0.2 });
});

const OBSTACLES = {
  "a missing comma": [VERSION_1.settings.replace("1920,", "1920"), /line 7: comma expected/],
  "a word without quotes": [VERSION_1.settings.replace('"high"', "high"), /line 8: invalid symbol/],
  "a field given twice": [VERSION_1.settings.replace("height", "width"), /width is given twice/],
  "a later version": [VERSION_1.settings.replace(": 1,", ': 2, "new": 0,'), /needs a newer/],
  "an accent in ANSI": [Buffer.from(VERSION_1.settings, "latin1"), /line 18: .* as UTF-8/],
};

for (const [obstacle, [content, told]] of Object.entries(OBSTACLES)) {
  Deno.test(`a file with ${obstacle} is read as far as it can be, and never overwritten`, async () => {
    using config = new Config(content);
    const store = config.open();
    deepEqual([store.values.display.frameCap, store.profile("dad").vehicle], [120, "walrus"]);
    match(store.takeNotices()[0], told);
    store.values.sound.music = 1;
    await store.save();
    deepEqual(Buffer.from(Deno.readFileSync(`${config.path}/settings.json`)), Buffer.from(content));
    deepEqual([store.takeNotices(), filesIn(config.path)], [[], ["settings.json"]]);

    config.write("settings.json", VERSION_1.settings);
    await store.save();
    equal(config.openSound().values.sound.music, 1);
  });
}

Deno.test("size, nesting, profiles and complaints all have limits", () => {
  const profiles = Array.from({ length: 500 }, (_, index) => ({ name: `P${index}` }));
  for (
    const [text, told, kept] of [
      [" ".repeat(1_000_001), /at most 1 MB/, 0],
      ["[".repeat(100_000), /nested more than 16 deep/, 0],
      ["[]", /the file must be an object/, 0],
      [JSON.stringify({ profiles }), /profiles\[100\] and any after it are past the limit/, 100],
      [JSON.stringify({ profiles: Array(500).fill({}) }), /has 492 more like those/, 0],
      ['{"profiles": [{"name": "Al"}, {"name": "AL"}]}', /\[1\].name is taken/, 1],
    ]
  ) {
    using config = new Config(text);
    const store = config.open();
    match(store.takeNotices().at(-1), told);
    equal(store.values.profiles.length, kept);
  }
});

Deno.test("a pad mappings file is read from the settings folder, however it was saved", () => {
  using config = new Config().write("gamecontrollerdb.txt", utf16("0300,Pad,a:b0,\r\n"));
  equal(config.open().padMappings, "0300,Pad,a:b0,\r\n");
});

Deno.test("no slip of the hand stops the game, or is made worse by a save", async () => {
  const slip = fc.record({
    at: fc.noBias(fc.nat(VERSION_1.settings.length)),
    cut: fc.nat(12),
    typed: fc.string({ unit: fc.constantFrom(...'{}[]",:/*1a \n'), maxLength: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(slip, async ({ at, cut, typed }) => {
      const text = VERSION_1.settings.slice(0, at) + typed + VERSION_1.settings.slice(at + cut);
      using config = new Config(text);
      const store = config.open();
      const notices = store.takeNotices();
      store.values.sound.voice = 0.125;
      store.profile("Dad").vehicle = "barracuda";
      await store.save();
      if (/not saved/.test(notices[0])) return equal(config.read(), text);
      const { values } = config.open();
      deepEqual(values, store.values);
    }),
    { seed: 7, numRuns: 200 },
  );
});
