import { ok } from "node:assert/strict";
import { Display } from "../../src/app/display.ts";
import { releaseMemory } from "../../src/memory/mod.ts";
import { openGpu, SNAPSHOT_FORMAT } from "../../src/render/mod.ts";

const SIZE = 40 * 2 ** 20;

Deno.test("under Mesa's software renderer, what is freed on the GPU leaves the process", async () => {
  const gpu = await openGpu();
  new Display(gpu, SNAPSHOT_FORMAT, undefined, {});
  releaseMemory();
  const plan = { size: SIZE, usage: GPUBufferUsage.MAP_WRITE, mappedAtCreation: true };
  const buffer = gpu.device.createBuffer(plan);
  const held = Deno.memoryUsage().rss;
  buffer.destroy();
  const freed = held - Deno.memoryUsage().rss;
  gpu.device.destroy();
  if (gpu.name.startsWith("llvmpipe")) ok(freed > SIZE / 2, `Only ${freed} bytes were given back`);
});
