import assert from "node:assert/strict";
import { builtInCourses, findCourse, loadCourse, randomSource } from "../../src/course/mod.ts";
import { fixedBuffer } from "../../src/render/buffers.ts";
import { openGpu, TIERS, View } from "../../src/render/mod.ts";
import { Stage } from "../../src/render/stage.ts";
import { Sunlight } from "../../src/render/world/sunlight.ts";

const PLACES = 64;

// The same two calls as the water's vertex shader, through the same uniforms and height map.
const PROBE = `
  @group(1) @binding(0) var<storage, read_write> probes: array<vec4f>;
  @compute @workgroup_size(${PLACES}) fn probe(@builtin(local_invocation_index) index: u32) {
    let place = probes[index].xy;
    probes[index].z = seaSurface(place, heightsAt(place).x).height;
  }`;

function gpuHeights(stage) {
  const { device } = stage;
  const entry = { binding: 0, visibility: GPUShaderStage.COMPUTE, buffer: { type: "storage" } };
  const layout = device.createBindGroupLayout({ entries: [entry] });
  const pipeline = device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [stage.bindingsLayout, layout] }),
    compute: { module: stage.shader("probe", PROBE) },
  });
  return async (places) => {
    const data = new Float32Array(places.flatMap(([x, z]) => [x, z, NaN, 0]));
    const buffer = fixedBuffer(device, "", GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC, data);
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const readable = device.createBuffer({ size: buffer.size, usage });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, stage.bindings);
    const entries = [{ binding: 0, resource: { buffer } }];
    pass.setBindGroup(1, device.createBindGroup({ layout, entries }));
    pass.dispatchWorkgroups(1);
    pass.end();
    encoder.copyBufferToBuffer(buffer, 0, readable, 0, buffer.size);
    device.queue.submit([encoder.finish()]);
    await readable.mapAsync(GPUMapMode.READ);
    return new Float32Array(readable.getMappedRange()).filter((_, index) => index % 4 === 2);
  };
}

for (const name of builtInCourses()) {
  Deno.test(`the GPU's waves are within 2 cm of the CPU's all round ${name}`, async () => {
    const course = loadCourse(findCourse(name));
    const { track } = course;
    const { device } = await openGpu();
    const stage = new Stage(device, "rgba8unorm", TIERS.low, course, new Sunlight(course));
    const heightsAt = gpuHeights(stage);
    const random = randomSource(5);
    let worst = 0, tallest = 0;
    for (const point of track.route.points.filter(({ index }) => index % 16 === 0)) {
      // Up to the end of a 99-lap race, when a 32-bit clock would long have been too coarse.
      const seconds = random() * 7200;
      const eye = [point.x - point.aheadX * 8, 4, point.z - point.aheadZ * 8];
      const camera = { eye, target: [point.x, 0, point.z], up: [0, 1, 0], fieldOfViewRadians: 1 };
      stage.update(new View(camera, 16, 9), track.sea, seconds);
      const near = (metres) => metres + 24 * (random() - 0.5);
      const places = Array.from({ length: PLACES }, () => [near(point.x), near(point.z)]);
      (await heightsAt(places)).forEach((height, index) => {
        worst = Math.max(worst, Math.abs(height - track.waterHeight(...places[index], seconds)));
        tallest = Math.max(tallest, height);
      });
    }
    device.destroy();
    console.log(`worst ${(1000 * worst).toFixed(1)} mm, on waves up to ${tallest.toFixed(2)} m`);
    assert.ok(tallest > 0.5, "the places missed the open sea");
    assert.ok(worst < 0.02);
  });
}
