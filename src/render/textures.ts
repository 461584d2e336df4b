import { decode } from "fast-png";

export interface Pixels {
  width: number;
  height: number;
  format: "r8unorm" | "rg8unorm" | "rgba8unorm";
  data: Uint8Array;
}

/** `levels` are the image and then its mipmaps, if it has any. */
export function createTexture(device: GPUDevice, label: string, levels: Pixels[]): GPUTexture {
  return createLayers(device, label, [levels]);
}

export function createLayers(device: GPUDevice, label: string, layers: Pixels[][]): GPUTexture {
  const [[{ width, height, format }]] = layers;
  const texture = device.createTexture({
    label,
    size: [width, height, layers.length],
    format,
    mipLevelCount: layers[0].length,
    usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
  });
  layers.forEach((levels, layer) =>
    levels.forEach(({ width, height, data }, mipLevel) => {
      const bytes = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
      const layout = { bytesPerRow: bytes.length / height };
      const destination = { texture, mipLevel, origin: [0, 0, layer] };
      device.queue.writeTexture(destination, bytes, layout, [width, height]);
    })
  );
  // Sent at once, so that the next texture reuses the memory that this one travelled in.
  device.queue.submit([]);
  return texture;
}

export function readTexture(name: string): Pixels {
  const file = new URL(`../../assets/textures/${name}.png`, import.meta.url);
  const { width, height, channels, data } = decode(Deno.readFileSync(file));
  return {
    width,
    height,
    format: channels === 1 ? "r8unorm" : channels === 2 ? "rg8unorm" : "rgba8unorm",
    data: data as Uint8Array,
  };
}

/** An RGBA image followed by ever smaller averages of it. */
export function withMipmaps(image: Pixels): Pixels[] {
  const half = halved(image);
  return half ? [image, ...withMipmaps(half)] : [image];
}

/** An RGBA image at half its size, unless it is only a texel across. */
export function halved(image: Pixels): Pixels | undefined {
  const { data, format } = image;
  const [width, height] = [image.width >> 1, image.height >> 1];
  if (width === 0 || height === 0) return;
  const row = image.width * 4;
  const half = new Uint8Array(width * height * 4);
  for (let y = 0, index = 0; y < height; y++) {
    for (let byte = 0; byte < 4 * width; byte++) {
      const at = 2 * y * row + 2 * byte - byte % 4;
      half[index++] = (data[at] + data[at + 4] + data[at + row] + data[at + row + 4] + 2) >> 2;
    }
  }
  return { width, height, format, data: half };
}
