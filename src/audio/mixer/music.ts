// Shuffled playlists, on two decks so that one piece can fade into the next.

import { type Playlist, PLAYLISTS } from "../desk.ts";
import { Shuffle } from "../shuffle.ts";
import { BLOCK_SECONDS, type Bus } from "./block.ts";
import type { Deck } from "./deck.ts";

const FADE_SECONDS = { in: 1, atEnd: 3, newPlaylist: 1.2, hurried: 0.1 };

/** How long it waits before looking again, when there is nothing to play. */
const IDLE_SECONDS = 5;

export class Music {
  #leading: Deck;
  #trailing: Deck;
  readonly #shuffles: Map<Playlist, Shuffle<string>>;
  #playlist: Playlist | undefined;
  /** The next piece is due when the present one has this long left. */
  #handOverSeconds = 0;
  #idleSeconds = 0;

  constructor(decks: [Deck, Deck], piecesOf: (playlist: Playlist) => string[]) {
    [this.#leading, this.#trailing] = decks;
    this.#shuffles = new Map(PLAYLISTS.map((name) => [name, new Shuffle(() => piecesOf(name))]));
  }

  render(bus: Bus, playlist: Playlist): void {
    const leading = this.#leading;
    if (playlist !== this.#playlist) {
      this.#playlist = playlist;
      this.#handOverSeconds = Infinity;
      this.#idleSeconds = 0;
      leading.fadeOut(FADE_SECONDS.newPlaylist);
    }
    this.#idleSeconds -= BLOCK_SECONDS;
    const isDue = !leading.isPlaying || leading.secondsLeft <= this.#handOverSeconds;
    if (isDue && this.#idleSeconds <= 0) this.#handOver(playlist);
    this.#leading.render(bus);
    this.#trailing.render(bus);
  }

  /** It tries one file in a block, so that a folder of bad ones cannot hold up the mixer. */
  #handOver(playlist: Playlist): void {
    const next = this.#trailing;
    if (next.isPlaying) return next.fadeOut(FADE_SECONDS.hurried);
    const path = this.#shuffles.get(playlist)!.next();
    if (path === undefined) this.#idleSeconds = IDLE_SECONDS;
    if (path === undefined || !next.play(path, FADE_SECONDS.in)) return;
    this.#leading.fadeOut(FADE_SECONDS.atEnd);
    this.#trailing = this.#leading;
    this.#leading = next;
    this.#handOverSeconds = Math.min(FADE_SECONDS.atEnd, next.secondsLeft / 3);
  }
}
