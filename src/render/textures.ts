import { decode } from "fast-png";

export interface Pixels {
  width: number;
  height: number;
  format: "rg8unorm" | "rgba8unorm" | "rg16float";
  data: Uint8Array | Float16Array;
}

/** `levels` are the image and then its mipmaps, if it has any. */
export function createTexture(device: GPUDevice, label: string, levels: Pixels[]): GPUTextureView {
  const [{ width, height, format }] = levels;
  const texture = device.createTexture({
    label,
    size: [width, height],
    format,
    mipLevelCount: levels.length,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  levels.forEach(({ width, height, data }, mipLevel) => {
    const bytes = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
    const layout = { bytesPerRow: bytes.length / height };
    device.queue.writeTexture({ texture, mipLevel }, bytes, layout, [width, height]);
  });
  // Sent at once, so that the next texture reuses the memory that this one travelled in.
  device.queue.submit([]);
  return texture.createView();
}

export function readTexture(name: string): Pixels {
  const file = new URL(`../../assets/textures/${name}.png`, import.meta.url);
  const { width, height, channels, data } = decode(Deno.readFileSync(file));
  return {
    width,
    height,
    format: channels === 2 ? "rg8unorm" : "rgba8unorm",
    data: data as Uint8Array,
  };
}

/** An RGBA image followed by ever smaller averages of it. */
export function withMipmaps(image: Pixels): Pixels[] {
  const { data, format } = image;
  const [width, height] = [image.width >> 1, image.height >> 1];
  if (width === 0 || height === 0) return [image];
  const row = image.width * 4;
  const half = new Uint8Array(width * height * 4).map((_, index) => {
    const texel = index >> 2;
    const at = Math.floor(texel / width) * 2 * row + texel % width * 8 + index % 4;
    return (data[at] + data[at + 4] + data[at + row] + data[at + row + 4] + 2) >> 2;
  });
  return [image, ...withMipmaps({ width, height, format, data: half })];
}
