import { ffmpeg } from "./programs.ts";

/** Encodes Ogg Vorbis at a `quality` from -1 to 10. The same sound gives the same bytes. */
export async function encodeOgg(from: string, to: string, quality: number): Promise<void> {
  await ffmpeg("-i", from, "-c:a", "libvorbis", "-q:a", `${quality}`, "-fflags", "+bitexact", to);
}
