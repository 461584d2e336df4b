// course.json as people write it, and as they get it wrong.

import { deepEqual, equal, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { loadCourse } from "../../src/course/mod.ts";
import { Folder, POND_TEXT, pondWith } from "../support/mod.ts";
import { load, refuses } from "./loading.ts";

Deno.test("a mark of byte order, line endings, comments and trailing commas change nothing", () => {
  const essence = ({ title, look, props, track }) => ({ title, look, props, track: track.data });
  const spellings = [
    `\ufeff${POND_TEXT}`,
    POND_TEXT.replaceAll("\n", "\r\n"),
    POND_TEXT.replaceAll("\n", "\r"),
    POND_TEXT.replaceAll(",\n", ", /* a */ // b\n"),
    POND_TEXT.replaceAll(/(?<=[}"])\n(?= *[}\]])/g, ",\n"),
    pondWith({}),
  ];
  for (const text of spellings) {
    ok(text !== POND_TEXT);
    deepEqual(essence(load(text)), essence(load()));
  }
});

/** Text of the pond, what replaces it, and the line and words of the refusal. */
const SLIPS: [string, string, string][] = [
  ['"version": 1', '"version": 2, "tides": 1', "3: version is 2, which needs a newer Spindrift"],
  ['"version": 1', '"version": "1"', "3: version must be 1"],
  ['"title": "Pond",', "", "2: title is missing"],
  ['"Pond"', '"\\u001b[2J"', "4: title must be text"],
  ['"Pond"', "'Pond'", "4: invalid symbol at column 12"],
  ['"Pond",', '"Pond"', "5: comma expected"],
  ['"Pond",', '"Pond", "title": "Lake",', "4: title is given twice"],
  ['"size": 256', '"size": 1e999', "5: terrain.size must be a number from 128 to 4096"],
  ['{ "swell": 0.4, "heading": 90 }', "null", "6: sea must be an object"],
  ['"#339933"', '"green"', "16: look.grass must be a colour"],
  ['"grass"', '"gras"', "16: look.gras is not one of .*grass"],
  ['"grass"', `"${"g\\n".repeat(9999)}"`, '16: look."g.*" is not one of'],
  ["[-36, 0]", "[-36, 0, 5]", "21: gates[0].at[2] must be [x, z]"],
  ["[-36, 0]", "[-36]", "21: gates[0].at[1] must be a number"],
  ["[40, 0]", "[0, 0]", "27: gates[2].at is on land"],
  ["[40, 0]", "[129, 0]", "27: gates[2].at is off the terrain: keep x and z from -128 to 128"],
  ["[26, 18]", "[26, -900]", "25: gates[1].next[1].via[1] is off the terrain"],
  ["[40, 0]", "[0, -36]", "23: gates[1].at must be at least 20 m from gates[2]"],
  ['{ "gate": 2 }, ', "", "27: gates[2] is never reached"],
  ['"gate": 2', '"gate": 1', "25: gates[1].next[0].gate must be a later gate"],
  ['"gate": 2', '"gate": 4', "25: gates[1].next[0].gate must be a later gate"],
  ['"gate": 2', '"gate": 2.5', "25: gates[1].next[0].gate must be a whole number"],
  ['"width": 36', '"next": [{ "gate": 0 }]', "21: gates[0].next[0].gate must be a later gate"],
  ['"width": 36', '"next": []', "21: gates[0].next must be a list of 1 to 4"],
  ['"Pond",', '"Pond", "crates": [[0, 0]],', "4: crates[0] is on land"],
  ['"Pond",', '"Pond", "mines": [[40, 0], [0, 500]],', "4: mines[1] is off the terrain"],
  ['"Pond",', `"Pond", "mines": [${"[40, 0],".repeat(33)}],`, "4: mines must be a list of 0 to 32"],
  ['"Pond",', '"Pond", "medals": { "gold": 9, "silver": 8, "bronze": 10 },', "4: medals must go"],
  [
    '"palm"',
    '"baobab"',
    "31: scenery[0].model must be a file in models, or one of the kit in docs/kit.md, such as ",
  ],
  [
    '"palm"',
    '"Palms"',
    "31: scenery[0].model must be a file in models, or one of the kit in docs/kit.md, such as palm, ",
  ],
  ["[-70, 20]", "[-700, 20]", "33: scenery[2].at is off the terrain"],
];

Deno.test("each slip is refused with its file, line and field", () => {
  for (const [right, wrong, words] of SLIPS) {
    const says = RegExp(`pond/course.json, line ${words.replaceAll(/[[\]]/g, "\\$&")}`);
    for (const ending of ["\n", "\r\n", "\r"]) {
      refuses(() => load(POND_TEXT.replace(right, wrong).replaceAll("\n", ending)), says);
    }
  }
});

Deno.test("crates, mines and medals reach the track, and only medals leave records standing", () => {
  const [crates, mines, medals] = [[[40, 5]], [[-40, 5]], { gold: 9, silver: 10, bronze: 11 }];
  const { data } = load(pondWith({ crates, mines, medals })).track;
  deepEqual([data.crates, data.mines, data.medalLapSeconds], [crates, mines, medals]);
  const isSame = (fields) => load(pondWith(fields)).playHash === load().playHash;
  deepEqual([{ crates }, { mines }, { medals }].map(isSame), [false, false, true]);
});

Deno.test("a file that is no course, or does not say how it is encoded, is refused", () => {
  refuses(() => load(""), /line 1: value expected/);
  refuses(() => load("null"), /line 1: the file must be an object/);
  refuses(() => load(Buffer.from(POND_TEXT, "utf16le")), /line 1: .*UTF-8/);
  const accented = POND_TEXT.replace('"Pond"', '"Étang"');
  refuses(() => load(Buffer.from(accented, "latin1")), /line 4: title .*UTF-8/);
  equal(load(accented).title, "Étang");
  equal(load(Buffer.from(`\ufeff${accented}`, "utf16le")).title, "Étang");
});

Deno.test("a folder without its parts is refused", () => {
  using folder = new Folder();
  const open = () => loadCourse(folder.path);
  refuses(open, /course\.json: no such file.*course\.json and height\.png/);
  folder.write("course.json", POND_TEXT);
  refuses(open, /height\.png: no such file/);
  refuses(() => loadCourse(join(folder.path, "course.json")), /A course is a folder/);
  Deno.mkdirSync(join(folder.path, "height.png"));
  refuses(open, /height\.png must be an ordinary file/);
});
