import assert from "node:assert/strict";
import { fixedBuffer } from "../../src/render/buffers.ts";
import { withUniformsCarried } from "../../src/render/carry.ts";
import { openGpu, snapshot, SNAPSHOT_FORMAT } from "../../src/render/mod.ts";

const SOURCE = `
struct Light {
  colour: vec3f,
  share: f32,
}
struct Frame {
  turn: mat2x2f,
  light: Light,
  tints: array<vec4f, 2>,
  size: f32,
  choice: u32,
}
@group(0) @binding(0) var<uniform> frame: Frame;
struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) place: vec2f,
}
fn lit(light: Light) -> vec3f {
  return light.colour * light.share;
}
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
  var out: Varyings;
  out.place = vec2f(vec2u(index & 1, index >> 1)) * frame.size;
  out.clip = vec4f(out.place * frame.light.share * 8.0 - 1.0, 0.0, 1.0);
  return out;
}
@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let tint = frame.tints[frame.choice].rgb + frame.tints[0].a * frame.light.colour.bgr;
  return vec4f(lit(frame.light) * tint + (frame.turn * in.place).xyx, 1.0);
}`;

const FRAME = new Float32Array(20);
FRAME.set([0.1, 0.2, 0.3, 0.4, 0.9, 0.6, 0.3, 0.5, 0, 0, 0, 0.25, 0.2, 0.5, 0.7, 0, 1]);
new Uint32Array(FRAME.buffer)[17] = 1;

function pictureOf(device, code) {
  const module = device.createShaderModule({ code });
  const fragment = { module, targets: [{ format: SNAPSHOT_FORMAT }] };
  const pipeline = device.createRenderPipeline({ layout: "auto", vertex: { module }, fragment });
  const resource = fixedBuffer(device, "frame", GPUBufferUsage.UNIFORM, FRAME);
  const layout = pipeline.getBindGroupLayout(0);
  return snapshot(device, 8, 8, (view) => {
    const encoder = device.createCommandEncoder();
    const colorAttachments = [{ view, loadOp: "clear", storeOp: "store" }];
    const pass = encoder.beginRenderPass({ colorAttachments });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout, entries: [{ binding: 0, resource }] }));
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
  });
}

const readByPixels = (code) => new Set(code.split("@fragment")[1].match(/\bframe\.\w+/g));

Deno.test("carried uniforms draw the same picture, however few varyings there are", async () => {
  const { device } = await openGpu();
  const plain = await pictureOf(device, SOURCE);
  assert.ok(new Set(plain).size > 30);
  for (let varyings = 1; varyings <= 8; varyings++) {
    const code = withUniformsCarried(SOURCE, varyings);
    assert.ok(!code.includes(`@location(${varyings})`));
    assert.deepEqual(await pictureOf(device, code), plain);
  }
});

Deno.test("given room, pixels fetch only what is not a float", () => {
  assert.deepEqual(readByPixels(withUniformsCarried(SOURCE, 8)), new Set(["frame.choice"]));
  assert.deepEqual(readByPixels(withUniformsCarried(SOURCE, 1)), readByPixels(SOURCE));
});
