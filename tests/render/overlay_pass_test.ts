import assert from "node:assert/strict";
import { OverlayPass } from "../../src/render/passes/overlay_pass.ts";
import { DrawList } from "../../src/scene/mod.ts";
import { Hud, loadFont } from "../../src/ui/mod.ts";
import { Painter } from "../../src/ui/painter.ts";
import { outlined, solid } from "../../src/ui/theme.ts";
import { makeMap, makeScene, makeView } from "../ui/fixtures.ts";

/** At this size a layout unit is half a pixel. */
const [WIDTH, HEIGHT] = [512, 360];
const VIEWPORT = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const [RED, GREEN, BLUE, WHITE] = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 1]];
const BACKGROUND = [0, 0, 255];

const font = await loadFont();
const device = await (await navigator.gpu.requestAdapter()).requestDevice();
const target = { format: "rgba8unorm", depthFormat: "depth32float", sampleCount: 1 };
const overlay = new OverlayPass(device, target);

/** Draws the list over blue, with the nearest depth everywhere, and reads the pixels back. */
async function render(list) {
  device.pushErrorScope("validation");
  const size = [WIDTH, HEIGHT];
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size, usage, format: target.format });
  const depth = device.createTexture({ size, usage, format: target.depthFormat });
  const buffer = device.createBuffer({
    size: WIDTH * HEIGHT * 4,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  overlay.prepare(list, WIDTH, HEIGHT);
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({
    colorAttachments: [
      { view: texture.createView(), loadOp: "clear", storeOp: "store", clearValue: [...BLUE, 1] },
    ],
    depthStencilAttachment: {
      view: depth.createView(),
      depthClearValue: 0,
      depthLoadOp: "clear",
      depthStoreOp: "discard",
    },
  });
  overlay.draw(pass);
  pass.end();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: WIDTH * 4 }, size);
  device.queue.submit([encoder.finish()]);
  assert.equal((await device.popErrorScope())?.message, undefined);
  await buffer.mapAsync(GPUMapMode.READ);
  const bytes = new Uint8Array(buffer.getMappedRange().slice(0));
  buffer.unmap();
  return (x, y) => [...bytes.subarray((y * WIDTH + x) * 4, (y * WIDTH + x) * 4 + 3)];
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
