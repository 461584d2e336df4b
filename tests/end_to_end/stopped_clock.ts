// Preloaded into the game, this makes every moment "just now" on the window's thread. The match
// keeps its own time.

performance.now = () => 0;
