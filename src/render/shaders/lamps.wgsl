// Local lights: headlights, lamps, beams and explosions. `clusters.ts` fills these.

struct Lamp {
  position: vec3f,
  perMetre: f32,
  colour: vec3f,
  // The cosine at its cone's edge, and one over what is left of that to its middle.
  edge: f32,
  direction: vec3f,
  sharpness: f32,
  // How dark its shadows are, and the focal length of their map, or 0 for a cube.
  shadow: vec2f,
}

@group(0) @binding(10) var<storage> lamps: array<Lamp>;
@group(0) @binding(11) var<storage> clusters: array<u32>;

struct Lamplight {
  // Add it to the daylight before multiplying by the surface's colour.
  diffuse: vec3f,
  // Add it to the result, times how glossy the surface is.
  shine: vec3f,
}

// Lamps together come no brighter than this, so that a crowd of them burns nothing out.
const BRIGHTEST_LAMPLIGHT = 1.05;

// From 0 by day to 1 once dusk has fallen.
fn lampsOn() -> f32 {
  return saturate((frame.air.darkness - DUSK_FROM) / (DUSK_TO - DUSK_FROM));
}

fn lampsAt(position: vec3f, normal: vec3f) -> Lamplight {
  let cell = vec2i(floor(position.xz / f32(CLUSTER_METRES))) & vec2i(CLUSTER_CELLS - 1);
  let start = u32(cell.y * CLUSTER_CELLS + cell.x) * u32(LAMPS_PER_CLUSTER + 1);
  let mirrored = reflect(normalize(position - frame.eye), normal);
  var sum = Lamplight(vec3f(0.0), vec3f(0.0));
  for (var entry = clusters[start]; entry > 0u; entry--) {
    let index = clusters[start + entry];
    let lamp = lamps[index];
    let offset = lamp.position - position;
    let metres = max(length(offset), 0.01);
    let toLamp = offset / metres;
    let left = saturate(1.0 - metres * lamp.perMetre);
    let inCone = saturate((-dot(toLamp, lamp.direction) - lamp.edge) * lamp.sharpness * 1.4);
    let light = lamp.colour * (left * inCone * inCone * lampPastModels(lamp, index, normal * 0.12 - offset));
    // Light wraps a little round, or a headlight would never show on level water.
    sum.diffuse += light * ((0.35 + 1.1 * left) * saturate(dot(normal, toLamp) * 0.75 + 0.4));
    let near = saturate(dot(mirrored, toLamp) * 14.0 - 13.0);
    sum.shine += light * (near * near * near * 2.0);
  }
  let brightest = max(sum.diffuse.r, max(sum.diffuse.g, sum.diffuse.b)) / BRIGHTEST_LAMPLIGHT;
  // It takes the place of some of the daylight, which keeps it warm against a blue night.
  sum.diffuse = (sum.diffuse - shadeLight() * (0.75 * brightest)) * inverseSqrt(1.0 + brightest * brightest);
  return sum;
}
