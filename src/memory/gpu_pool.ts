// WebGPU cuts buffers and textures from large blocks, and frees a block once it is empty. The first
// never is, since the device keeps a little in it. In software a block is the process's own memory,
// so every page of that one that any course had used would stay resident for good.

/** All of the first block but the device's own part. */
const PLUG_BYTES = 63 * 2 ** 20;

/** Each is kept for as long as its device. */
const plugs = new WeakMap<GPUDevice, GPUBuffer>();

/**
 * Fills the first block with a buffer that is never touched, and so is never resident. A course then
 * has blocks of its own, which go when it does. Call it before anything else is made on the device.
 */
export function plugGpuPool(device: GPUDevice): void {
  // With another driver, that buffer might take real memory.
  if (!device.adapterInfo.description.startsWith("llvmpipe")) return;
  const plan = { label: "plug", size: PLUG_BYTES, usage: GPUBufferUsage.COPY_DST };
  plugs.set(device, device.createBuffer(plan));
}
