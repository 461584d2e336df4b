// Puts a vertex of an instanced model in the world.

struct Vertex {
  @location(0) position: vec3f,
  // Then 1 if it has two sides.
  @location(1) normal: vec4f,
  // Then the side of its material's tile.
  @location(2) colour: vec4f,
  // How much it takes the instance's paint, shines, sways and glows.
  @location(3) finish: vec4f,
  // Where it is among the leaves, its material, and 1 if it is a spectator.
  @location(4) surface: vec4f,
}

struct Instance {
  // Position, then scale.
  @location(5) placement: vec4f,
  @location(6) rotation: vec4f,
  // Paint, then how much sun reaches it.
  @location(7) paint: vec4f,
  // How much it is whitened, its opacity, and 1 if it stands out in all weathers.
  @location(8) state: vec3f,
}

fn placed(in: Vertex, instance: Instance) -> vec3f {
  let position = instance.placement.xyz + turnedBy(instance.rotation, in.position) * instance.placement.w;
  let turns = TAU * frame.seconds;
  let gust = sin(turns * 0.4 + dot(position, vec3f(0.21, 0.3, 0.17)));
  // A quicker wave runs along cloth and fronds, and through a crowd.
  let flutter = sin(turns * 1.5 + dot(position.xz, vec2f(1.9, 1.3)) * (1.0 - 0.7 * in.surface.w));
  let gale = saturate(dot(frame.air.wind, frame.air.wind) / 250.0);
  let lean = vec3f(frame.air.wind.x, 0.0, frame.air.wind.y) * (0.06 + 0.03 * gust);
  let sway = (gust * (1.0 - 0.3 * gale) + flutter * (0.22 + 0.4 * gale)) * vec3f(0.8, 0.7, 0.5) + lean;
  let hop = vec3f(0.1 * gust, max(flutter, 0.0), 0.0);
  return position + in.finish.z * mix(sway, hop, in.surface.w);
}

// How light a leaf is at a place in the atlas, and whether there is one.
fn leafAt(place: vec2f) -> vec2f {
  return textureSample(leaves, tiled, place).xy;
}
