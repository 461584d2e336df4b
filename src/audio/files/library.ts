// Finds the sound and music files, and builds a mixer that plays them.

import type { Playlist } from "../desk.ts";
import { Deck } from "../mixer/deck.ts";
import { Mixer } from "../mixer/mixer.ts";
import { Music } from "../mixer/music.ts";
import { Speech } from "../mixer/speech.ts";
import { Rack } from "./rack.ts";
import { type Complaint, Reel } from "./reel.ts";
import { Vorbis } from "./vorbis.ts";

export interface Library {
  soundsFolder: string;
  /** The folders that each playlist is drawn from. They need not exist. */
  musicFolders: Record<Playlist, string[]>;
  /** The announcer's files, by the numbers that it asks for them by. */
  recordings: string[];
}

/** `complain` is told once of each file that cannot be played. */
export async function loadMixer(
  library: Library,
  complain: Complaint,
): Promise<{ mixer: Mixer; rack: Rack }> {
  const unplayable = new Set<string>();
  const makeReel = async () =>
    new Reel(await Vorbis.create(), (path, cause) => {
      if (!unplayable.has(path)) complain(path, cause);
      unplayable.add(path);
    });
  const reels = [await makeReel(), await makeReel(), await makeReel()];
  const decks = reels.map((reel) => new Deck(reel));
  const [speaking, ...playing] = decks;
  const music = new Music(
    [playing[0], playing[1]],
    (playlist) => library.musicFolders[playlist].flatMap(oggsIn).filter((p) => !unplayable.has(p)),
  );
  const mixer = new Mixer([], music, new Speech(speaking, library.recordings));
  const idleReel = () => reels.find((_, index) => !decks[index].isPlaying);
  return { mixer, rack: new Rack(mixer, library.soundsFolder, idleReel) };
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
