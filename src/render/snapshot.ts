// Draws without a window, and reads the picture back.

import { rowBytesOf } from "./gpu.ts";

export const SNAPSHOT_FORMAT = "rgba8unorm";

/** The four-byte pixels of whatever `draw` puts in its target, from the top left. */
export async function snapshot(
  device: GPUDevice,
  width: number,
  height: number,
  draw: (target: GPUTexture) => void,
  format: GPUTextureFormat = SNAPSHOT_FORMAT,
): Promise<Uint8Array> {
  const texture = device.createTexture({
    label: "snapshot",
    size: [width, height],
    format,
    usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC | GPUTextureUsage.COPY_DST,
  });
  const bytesPerRow = rowBytesOf(width);
  const buffer = device.createBuffer({
    label: "snapshot",
    size: bytesPerRow * height,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  draw(texture);
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);

  await buffer.mapAsync(GPUMapMode.READ);
  const padded = buffer.getMappedRange();
  const pixels = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    pixels.set(new Uint8Array(padded, row * bytesPerRow, 4 * width), 4 * width * row);
  }
  buffer.destroy();
  texture.destroy();
  return pixels;
}
