import { makePreview, type PreviewRequest } from "./preview.ts";

const port = self as unknown as Worker;

port.onmessage = async ({ data }: MessageEvent<PreviewRequest>) => {
  const preview = await makePreview(data);
  const sprites = [...preview.course?.map ?? [], ...preview.picture ?? []];
  port.postMessage(
    preview,
    sprites.map(({ image }) => (image.rgba as Uint8Array<ArrayBuffer>).buffer),
  );
};
