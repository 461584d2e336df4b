import assert from "node:assert/strict";
import { findCourse, listCourses, loadCourse, randomSource } from "../../src/course/mod.ts";
import { Race } from "../../src/game/mod.ts";
import { raceSetup } from "../support/mod.ts";
import { fixedBuffer } from "../../src/render/buffers.ts";
import { FrameUniforms } from "../../src/render/frame_uniforms.ts";
import { Clusters } from "../../src/render/light/clusters.ts";
import { openGpu, TIERS, View } from "../../src/render/mod.ts";
import { Pane } from "../../src/render/pane.ts";
import { SharedBindings } from "../../src/render/shared_bindings.ts";
import { Stage } from "../../src/render/stage.ts";
import { Sunlight } from "../../src/render/world/sunlight.ts";

const PLACES = 64;

// The same two calls as the water's vertex shader, through the same uniforms and height map.
const PROBE = `
  @group(1) @binding(0) var<storage, read_write> probes: array<vec4f>;
  @compute @workgroup_size(${PLACES}) fn probe(@builtin(local_invocation_index) index: u32) {
    let place = probes[index].xy;
    let surface = seaSurface(place, heightsAt(place).x);
    probes[index] = vec4f(surface.slope, surface.height, 0.0);
  }`;

function gpuSurface(device, course) {
  const sunlight = new Sunlight(device, course, true);
  sunlight.follow([0.6, 0.8, 0]);
  const shared = {
    sunlight,
    clusters: new Clusters(device, TIERS.low),
    hasLeaves: false,
    hasLanterns: false,
  };
  const stage = new Stage(
    device,
    "rgba8unorm",
    TIERS.low,
    new SharedBindings(device, TIERS.low, shared),
  );
  const pane = new Pane(stage, 0, 1);
  const uniforms = FrameUniforms.of(course);
  const entry = { binding: 0, visibility: GPUShaderStage.COMPUTE, buffer: { type: "storage" } };
  const layout = device.createBindGroupLayout({ entries: [entry] });
  const pipeline = device.createComputePipeline({
    layout: stage.layout(layout),
    compute: { module: stage.shader({ label: "probe", source: PROBE }) },
  });
  return async (camera, sea, seconds, places) => {
    uniforms.setSea(sea, seconds);
    pane.aim(
      new View(camera, { x: 0, y: 0, width: 16, height: 9 }),
      { width: 1280, height: 720 },
      uniforms,
    );
    const data = new Float32Array(places.flatMap(([x, z]) => [x, z, NaN, 0]));
    const buffer = fixedBuffer(device, "", GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC, data);
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const readable = device.createBuffer({ size: buffer.size, usage });
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, pane.bindings);
    const entries = [{ binding: 0, resource: { buffer } }];
    pass.setBindGroup(1, device.createBindGroup({ layout, entries }));
    pass.dispatchWorkgroups(1);
    pass.end();
    encoder.copyBufferToBuffer(buffer, 0, readable, 0, buffer.size);
    device.queue.submit([encoder.finish()]);
    await readable.mapAsync(GPUMapMode.READ);
    const floats = new Float32Array(readable.getMappedRange());
    return places.map((_, index) => {
      const [slopeX, slopeZ, height] = floats.slice(4 * index);
      return { slopeX, slopeZ, height };
    });
  };
}

for (const { name } of listCourses().filter(({ kind }) => kind === "sea")) {
  Deno.test(`the GPU's waves are within 2 cm of the CPU's all round ${name} in a storm`, async () => {
    const course = loadCourse(findCourse(name));
    const { track } = course;
    const storm = { ...raceSetup({ bots: 0 }), weather: "storm" };
    const { sea } = new Race(storm, track).scene();
    const { device } = await openGpu();
    const surfaceAt = gpuSurface(device, course);
    const random = randomSource(5);
    let worst = 0, tallest = 0;
    for (const point of track.route.points.filter(({ index }) => index % 16 === 0)) {
      // Up to the end of a 99-lap race, when a 32-bit clock would long have been too coarse.
      const seconds = random() * 7200;
      const eye = [point.x - point.aheadX * 8, 4, point.z - point.aheadZ * 8];
      const camera = { eye, target: [point.x, 0, point.z], up: [0, 1, 0], fieldOfViewRadians: 1 };
      const near = (metres) => metres + 24 * (random() - 0.5);
      const places = Array.from({ length: PLACES }, () => [near(point.x), near(point.z)]);
      (await surfaceAt(camera, sea, seconds, places)).forEach(({ height }, index) => {
        worst = Math.max(
          worst,
          Math.abs(height - track.waterHeight(...places[index], seconds, sea)),
        );
        tallest = Math.max(tallest, height);
      });
    }
    device.destroy();
    console.log(`worst ${(1000 * worst).toFixed(1)} mm, on waves up to ${tallest.toFixed(2)} m`);
    assert.ok(tallest > 0.5, "the places missed the open sea");
    assert.ok(worst < 0.02);
  });
}

Deno.test("surges have the CPU's heights and slopes, where they overlap too", async () => {
  const course = loadCourse(findCourse("coral-bay"));
  const { track } = course;
  const { device } = await openGpu();
  const { x, z } = track.route.points[0];
  const shape = { id: 1, aheadX: 0.6, aheadZ: -0.8, halfLengthMetres: 7, halfWidthMetres: 18 };
  const surges = [
    { ...shape, x, z, heightMetres: 3 },
    { ...shape, x: x + 6, z, halfWidthMetres: 7, heightMetres: -1.6 },
  ];
  const waves = track.sea.waves.map((wave) => ({ ...wave, heightMetres: 0 }));
  const sea = { ...track.sea, waves, surges };
  const camera = { eye: [x, 4, z + 8], target: [x, 0, z], up: [0, 1, 0], fieldOfViewRadians: 1 };
  const random = randomSource(6);
  const near = (metres) => metres + 24 * (random() - 0.5);
  const places = Array.from({ length: PLACES }, () => [near(x), near(z)]);
  const surfaces = await gpuSurface(device, course)(camera, sea, 0, places);
  device.destroy();

  assert.ok(surfaces.some(({ height }) => height > 2) && surfaces.some(({ height }) => height < 0));
  surfaces.forEach(({ height, slopeX, slopeZ }, index) => {
    const cpu = (east, south) =>
      track.waterHeight(places[index][0] + east, places[index][1] + south, 0, sea);
    assert.ok(Math.abs(height - cpu(0, 0)) < 0.002);
    assert.ok(Math.abs(slopeX - (cpu(0.01, 0) - cpu(-0.01, 0)) / 0.02) < 0.005);
    assert.ok(Math.abs(slopeZ - (cpu(0, 0.01) - cpu(0, -0.01)) / 0.02) < 0.005);
  });
});
