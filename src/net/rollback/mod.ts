// Runs a game in step on several machines that exchange nothing but commands. It knows no game, and
// has no clock of its own. A match on one machine runs through it too, so it has a face of its own
// that loads neither sockets nor ciphers.

export { Session } from "./session.ts";
export * from "./types.ts";
