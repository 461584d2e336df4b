// Preloaded, makes SIGUSR2 outdate the surface as a GPU's driver does on a change of screen: no
// texture is given until it is configured again. Deno reports a lost surface in the same way.
// The software driver never outdates one by itself.

const context = GPUCanvasContext.prototype;
const { configure, getCurrentTexture } = context;
let outdated = false;

Deno.addSignalListener("SIGUSR2", () => outdated = true);

context.configure = function (configuration) {
  outdated = false;
  return configure.call(this, configuration);
};

context.getCurrentTexture = function () {
  if (outdated) throw new Error("Invalid Surface Status");
  return getCurrentTexture.call(this);
};
