// Finds the sound and music files, and builds a mixer that plays them.

import { Failure } from "../../scene/mod.ts";
import { CLIP_NAMES, type ClipName, isLoop } from "../clips.ts";
import type { Playlist } from "../desk.ts";
import { Clip } from "../mixer/clip.ts";
import { Deck } from "../mixer/deck.ts";
import { Mixer } from "../mixer/mixer.ts";
import { Music } from "../mixer/music.ts";
import { Speech } from "../mixer/speech.ts";
import { type Complaint, Reel } from "./reel.ts";
import { Vorbis } from "./vorbis.ts";

const LONGEST_CLIP_SECONDS = 15;
const FULL_SCALE = 32767;

export interface Library {
  soundsFolder: string;
  /** The folders that each playlist is drawn from. They need not exist. */
  musicFolders: Record<Playlist, string[]>;
  /** The announcer's files, by the numbers that it asks for them by. */
  recordings: string[];
}

/** `complain` is told once of each file that cannot be played. */
export async function loadMixer(library: Library, complain: Complaint): Promise<Mixer> {
  const unplayable = new Set<string>();
  const makeReel = async () =>
    new Reel(await Vorbis.create(), (path, cause) => {
      if (!unplayable.has(path)) complain(path, cause);
      unplayable.add(path);
    });
  const reels = [await makeReel(), await makeReel(), await makeReel()];
  const clips = CLIP_NAMES.map((name) => loadClip(reels[0], library.soundsFolder, name));
  const [speaking, ...playing] = reels.map((reel) => new Deck(reel));
  const music = new Music(
    [playing[0], playing[1]],
    (playlist) => library.musicFolders[playlist].flatMap(oggsIn).filter((p) => !unplayable.has(p)),
  );
  return new Mixer(clips, music, new Speech(speaking, library.recordings));
}

function loadClip(reel: Reel, folder: string, name: ClipName): Clip | undefined {
  if (!reel.open(`${folder}/${name}.ogg`)) return undefined;
  if (reel.frames > LONGEST_CLIP_SECONDS * reel.framesPerSecond) {
    reel.fail(new Failure(`it is over ${LONGEST_CLIP_SECONDS} s long`));
    return undefined;
  }
  return new Clip(reel.frames, reel.framesPerSecond, isLoop(name), (samples) => {
    for (let start = 0; reel.decode(); start += reel.count) narrow(reel, samples, start);
    reel.close();
  });
}

function narrow({ stereo, count }: Reel, samples: Int16Array, start: number): void {
  for (let frame = 0; frame < count; frame++) {
    const middle = (stereo[2 * frame] + stereo[2 * frame + 1]) / 2;
    samples[start + frame] = Math.max(-1, Math.min(1, middle)) * FULL_SCALE;
  }
}

function oggsIn(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)]
      .filter(({ name }) => /^[^.].*\.og[ga]$/i.test(name))
      .map(({ name }) => `${folder}/${name}`);
  } catch {
    // Most players have no music folder.
    return [];
  }
}
