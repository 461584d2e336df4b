import assert from "node:assert/strict";
import { Recording } from "../../src/render/encoder.ts";
import { snapshot, SNAPSHOT_FORMAT } from "../../src/render/mod.ts";
import { OverlayPass } from "../../src/render/passes/overlay_pass.ts";
import { DrawList } from "../../src/scene/mod.ts";
import { Hud, loadFont } from "../../src/ui/mod.ts";
import { Painter } from "../../src/ui/painter.ts";
import { outlined, solid } from "../../src/ui/theme.ts";
import { makeMap, makeScene, makeView } from "../ui/fixtures.ts";
import { watchTextures } from "./studio.ts";

/** At this size a layout unit is half a pixel. */
const [WIDTH, HEIGHT] = [512, 360];
const VIEWPORT = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const [RED, GREEN, BLUE, WHITE] = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]];
const BACKGROUND = [0, 0, 255];

const font = await loadFont();
const device = await (await navigator.gpu.requestAdapter()).requestDevice();
const overlay = new OverlayPass(device, SNAPSHOT_FORMAT);

/** Draws the list over blue, and reads the pixels back. */
async function render(list) {
  device.pushErrorScope("validation");
  const bytes = await snapshot(device, WIDTH, HEIGHT, (target) => drawFrame(target, list));
  assert.equal((await device.popErrorScope())?.message, undefined);
  return (x, y) => [...bytes.subarray((y * WIDTH + x) * 4, (y * WIDTH + x) * 4 + 3)];
}

function drawFrame(target, list) {
  const frame = new Recording(device);
  const pass = frame.beginPass({
    colorAttachments: [
      { view: target.createView(), loadOp: "clear", storeOp: "store", clearValue: [...BLUE, 1] },
    ],
  });
  overlay.draw(pass, list, target);
  pass.end();
  frame.submit();
}

/** A list with one picture of upright stripes, a texel wide: one white to three black. */
function stripes(pixelsPerTexel, centreX = 128, centreY = 100) {
  const [width, height] = [256, 128];
  const rgba = new Uint8Array(4 * width * height).map((_, at) =>
    at % 4 === 3 || at % 16 < 4 ? 255 : 0
  );
  const image = { label: "stripes", kind: "picture", width, height, rgba };
  const list = new DrawList();
  const upright = {
    stretchX: 0,
    stretchY: 0,
    slant: 0,
    angle: 0,
    squash: 1,
    outlinePixels: 0,
    opacity: 1,
  };
  list.add(
    { image, x: 0, y: 0, width, height, rangeTexels: 1 },
    { ...upright, centreX, centreY, pixelsPerTexel },
    { top: WHITE, bottom: WHITE, alpha: 1, outline: WHITE },
  );
  return list;
}

function paint(draw) {
  const list = new DrawList();
  const painter = new Painter(font);
  painter.begin(list, VIEWPORT);
  draw(painter);
  return render(list);
}

Deno.test("a box has its fill, its outline and round corners, to the pixel", async () => {
  const pixel = await paint((painter) => {
    painter.box(200, 300, 400, 200, outlined(solid(RED), 0.1, GREEN), 40);
  });
  const across = [95, 96, 99, 100, 200, 299, 300, 303, 304].map((x) => pixel(x, 150));
  const nearest = (colour) => ["red", "green", "blue"][colour.findIndex((byte) => byte > 200)];
  assert.equal(across.map(nearest).join(" "), "blue green green red red red green green blue");
  assert.deepEqual(pixel(100, 100), BACKGROUND);
});

Deno.test("later quads blend over earlier ones, however many there are", async () => {
  const pixel = await paint((painter) => {
    for (let i = 0; i < 3000; i++) painter.box(190, 200, 20, 20, solid(RED));
    painter.group(
      { x: 0, y: 0, opacity: 0.2 },
      () => painter.box(100, 200, 200, 200, solid(GREEN)),
    );
  });
  assert.deepEqual([pixel(100, 100), pixel(70, 100)], [[204, 51, 0], [0, 51, 204]]);
});

Deno.test("a letter is drawn the right way round", async () => {
  const pixel = await paint((painter) => {
    painter.text("L", 200, 400, { size: 400, paint: solid(WHITE) });
  });
  const [stem, foot, gap] = [pixel(138, 145), pixel(175, 258), pixel(185, 145)];
  assert.deepEqual([stem, foot, gap], [[255, 255, 255], [255, 255, 255], BACKGROUND]);
});

Deno.test("the HUD draws its minimap in colour, and nothing once its list is cleared", async () => {
  const list = new DrawList();
  new Hud(font, makeMap(), "Coral Bay").draw(list, makeView(makeScene(), { viewport: VIEWPORT }));
  const island = [60, 308];
  const [red, green, blue] = (await render(list))(...island);
  assert.ok(green > red && green > blue, `${[red, green, blue]} is green`);
  list.clear();
  assert.deepEqual((await render(list))(...island), BACKGROUND);
});

Deno.test("a picture is exact at its own size, and an even blend when it is small", async () => {
  const row = (pixel) => Array.from({ length: 8 }, (_, x) => pixel(124 + x, 100)[0]);
  assert.deepEqual(row(await render(stripes(1))), [255, 0, 0, 0, 255, 0, 0, 0]);
  for (const red of row(await render(stripes(0.23)))) assert.ok(Math.abs(red - 64) <= 1, `${red}`);
});

Deno.test("pictures that are no longer drawn are freed, and can be drawn again", async () => {
  using textures = watchTextures(device);
  const kept = stripes(1);
  await render(kept);
  await snapshot(device, WIDTH, HEIGHT, (target) => {
    for (let frame = 0; frame < 40; frame++) drawFrame(target, stripes(0.5));
    assert.ok(textures.labels().includes("stripes"));
    for (let frame = 0; frame < 40; frame++) drawFrame(target, new DrawList());
  });
  assert.deepEqual(textures.labels(), []);
  assert.deepEqual((await render(kept))(124, 100), [255, 255, 255]);
});

Deno.test("what hangs over the edge of the window is cut off and not distorted", async () => {
  const whole = await render(stripes(1.5, 256, 180));
  for (const [right, down] of [[-200, -130], [190, 140]]) {
    const cut = await render(stripes(1.5, 256 + right, 180 + down));
    for (let x = 210; x < 310; x += 1) {
      for (let y = 140; y < 215; y += 7) {
        assert.ok(Math.abs(cut(x + right, y + down)[0] - whole(x, y)[0]) < 8, `at ${x}, ${y}`);
      }
    }
  }
});
