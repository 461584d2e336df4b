import { Png } from "../course/mod.ts";

/** Texels travel in a buffer that the driver never gives back, so they go this many at a time. */
const STRIP_BYTES = 256 * 1024;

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
      const bytesPerRow = bytes.length / height, rows = Math.ceil(STRIP_BYTES / bytesPerRow);
      for (let top = 0; top < height; top += rows) {
        const destination = { texture, mipLevel, origin: [0, top, layer] };
        const strip = bytes.subarray(top * bytesPerRow, (top + rows) * bytesPerRow);
        const size = [width, strip.length / bytesPerRow];
        device.queue.writeTexture(destination, strip, { bytesPerRow }, size);
        device.queue.submit([]);
      }
    })
  );
  return texture;
}

export function readTexture(name: string): Pixels {
  return readPixels(new URL(`../../assets/textures/${name}.png`, import.meta.url));
}

export function readPixels(file: URL): Pixels {
  const { width, height, channels, values } = new Png(Deno.readFileSync(file)).unpack();
  return {
    width,
    height,
    format: channels === 1 ? "r8unorm" : channels === 2 ? "rg8unorm" : "rgba8unorm",
    data: values as Uint8Array,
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
