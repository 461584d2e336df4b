import assert from "node:assert/strict";
import { DrawList } from "../../src/scene/mod.ts";
import { Bulletin, Hud } from "../../src/ui/mod.ts";
import { makeScene, makeView, PREFERENCES } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { isInside, overlap } from "./regions.ts";
import { map } from "./staging.ts";

const viewport = { x: 0, y: 0, width: 640, height: 480 };

/** What it shows, in turn, and for how long. */
function watch(bulletin, frameSeconds = 0.1) {
  const shown = new Map();
  for (let frame = 0; frame < 1500; frame++) {
    const seconds = frame * frameSeconds;
    const { text, quads } = look(bulletin, { viewport, preferences: PREFERENCES, seconds });
    assert.ok(quads.every((quad) => isInside(quad, viewport)));
    if (text) shown.set(text, (shown.get(text) ?? 0) + frameSeconds);
  }
  return shown;
}

Deno.test("notices show in turn, once each, and a longer one for longer", () => {
  const bulletin = new Bulletin(font);
  const long = "settings.json: display.frameCap must be a number, so 60 is used";
  for (const text of ["Saved", long, "Saved", " "]) bulletin.say(text);
  const shown = watch(bulletin);
  assert.deepEqual([...shown.keys()], ["Saved", long.replaceAll(" ", "")]);
  const [brief, lasting] = shown.values();
  assert.ok(brief >= 2 && brief < 3 && lasting > 5 && lasting < 7);
});

Deno.test("a very long notice is wrapped and paged, and loses no character", () => {
  const bulletin = new Bulletin(font);
  const text = `Cannot write /${[...Array(120).keys()].join("/")}.json:\nthe disk is full`;
  bulletin.say(text);
  const pages = [...watch(bulletin).keys()];
  assert.ok(pages.length > 1);
  assert.equal(pages.join(""), text.replace(/\s/g, ""));
});

Deno.test("a stall does not use up a notice's time, and a flood keeps the latest", () => {
  const bulletin = new Bulletin(font);
  for (let count = 0; count < 100; count++) bulletin.say(`N${count}`);
  const shown = [...watch(bulletin, 60).keys()];
  assert.deepEqual([shown.length, shown[0], shown.at(-1)], [12, "N0", "N99"]);
});

Deno.test("a caption and a notice keep off the HUDs' words and each other, however the window is split", () => {
  const scene = makeScene();
  scene.secondsLeft = 20;
  for (const { standing } of scene.racers) standing.warning = "wrong-way";
  const SPLITS = [[1, 1], [2, 1], [1, 2], [2, 2], [3, 2], [3, 3]];
  for (const [width, height] of [[640, 480], [1280, 720], [3840, 2160]]) {
    for (const [columns, rows] of SPLITS) {
      const list = new DrawList();
      for (let cell = 0; cell < columns * rows; cell++) {
        const size = { width: width / columns, height: height / rows };
        const at = { x: cell % columns * size.width, y: Math.floor(cell / columns) * size.height };
        const player = columns * rows > 1 ? 1 : undefined;
        new Hud(font, map, "").draw(
          list,
          makeView(scene, { viewport: { ...at, ...size }, player }),
        );
      }
      const under = list.count;
      const bulletin = new Bulletin(font);
      bulletin.say("PS5 Controller connected");
      const view = {
        viewport: { x: 0, y: 0, width, height },
        preferences: PREFERENCES,
        seconds: 0,
      };
      const { quads } = look(bulletin, { ...view, caption: "Last lap!" }, list);
      const plates = quads.slice(under).filter(({ text }) => !text);
      assert.equal(plates.length, 2);
      assert.ok(!overlap(...plates));
      const covered = quads.slice(0, under).filter((quad) =>
        quad.text.length === 1 && plates.some((plate) => overlap(plate, quad))
      );
      assert.deepEqual(covered.map(({ text }) => text), [], `${columns}x${rows} in ${width}`);
    }
  }
});
