// Local lights: headlights, lamps, beams and explosions. `clusters.ts` fills these. They are
// uniforms because software reads those several times faster than storage.

struct Lamp {
  position: vec3f,
  perMetre: f32,
  colour: vec3f,
  // A ray's dot product with `direction`, less this, goes from 0 at the cone's edge to 1 inside.
  edge: f32,
  direction: vec3f,
  // The focal length of its shadow map, or 0 for a cube.
  focalLength: f32,
}

// First those that cast shadows, in the order of their maps, and then those that the clusters list.
@group(0) @binding(10) var<uniform> lamps: array<Lamp, LAMPS>;
// Each is a list of ten-bit numbers, three to a word, that ends at 0.
@group(0) @binding(11) var<uniform> clusters: array<vec4u, CLUSTER_CELLS * CLUSTER_CELLS>;

struct Lamplight {
  // Add it to the daylight before multiplying by the surface's colour.
  diffuse: vec3f,
  // Add it to the result, times how glossy the surface is.
  shine: vec3f,
}

// Lamps together come no brighter than this, so that a crowd of them burns nothing out.
const BRIGHTEST_LAMPLIGHT = 1.1;

// From 0 by day to 1 once dusk has fallen.
fn lampsOn() -> f32 {
  return saturate((frame.air.darkness - DUSK_FROM) / (DUSK_TO - DUSK_FROM));
}

// Every lamp at a point. Unless `LAMPS_PER_PIXEL`, it is too slow for anything but vertices.
fn lampsAt(position: vec3f, normal: vec3f) -> Lamplight {
  return withShadowedLamps(clusteredLamps(position, normal), position, normal);
}

// These two share the work between a vertex and its pixels, as the tier can afford.
fn lampsAtVertex(position: vec3f, normal: vec3f) -> vec3f {
  if (LAMPS_PER_PIXEL) {
    return vec3f(0.0);
  }
  return clusteredLamps(position, normal).diffuse;
}

fn lampsAtPixel(fromVertex: vec3f, position: vec3f, normal: vec3f) -> Lamplight {
  if (LAMPS_PER_PIXEL) {
    return lampsAt(position, normal);
  }
  return withShadowedLamps(Lamplight(fromVertex, vec3f(0.0)), position, normal);
}

// Cheaper than `lampsAtPixel`, for a mesh that is fine enough to carry a shadow: a pixel takes
// `share`, which its vertices had from `firstLampPastModels`. It serves one shadowed lamp.
fn lampsAtPixelBy(share: f32, fromVertex: vec3f, position: vec3f, normal: vec3f) -> Lamplight {
  if (LAMPS_PER_PIXEL) {
    return lampsAt(position, normal);
  }
  return balanced(withLamp(Lamplight(fromVertex, vec3f(0.0)), lamps[0], position, normal, share));
}

fn firstLampPastModels(position: vec3f, normal: vec3f) -> f32 {
  return lampPastModels(lamps[0], 0u, position - lamps[0].position + normal * 0.12);
}

fn clusteredLamps(position: vec3f, normal: vec3f) -> Lamplight {
  let cell = vec2i(floor(position.xz / f32(CLUSTER_METRES))) & vec2i(CLUSTER_CELLS - 1);
  var list = clusters[cell.y * CLUSTER_CELLS + cell.x];
  var sum = Lamplight(vec3f(0.0), vec3f(0.0));
  while (list.x != 0u) {
    sum = withLamp(sum, lamps[list.x & 1023u], position, normal, 1.0);
    list = vec4u(list.yzw, list.x >> 10u);
  }
  return sum;
}

// Adds the last lamps, and finishes the sum.
fn withShadowedLamps(others: Lamplight, position: vec3f, normal: vec3f) -> Lamplight {
  var sum = others;
  for (var index = 0u; index < u32(SHADOWED_LAMPS); index++) {
    let lamp = lamps[index];
    let fromLamp = position - lamp.position;
    if (dot(fromLamp, fromLamp) * lamp.perMetre * lamp.perMetre < 1.0) {
      sum = withLamp(sum, lamp, position, normal, lampPastModels(lamp, index, fromLamp + normal * 0.12));
    }
  }
  return balanced(sum);
}

fn balanced(sum: Lamplight) -> Lamplight {
  let brightest = max(sum.diffuse.r, max(sum.diffuse.g, sum.diffuse.b)) / BRIGHTEST_LAMPLIGHT;
  // It takes the place of some of the daylight, which keeps it warm against a blue night.
  let diffuse = sum.diffuse - shadeLight() * (0.75 * frame.air.darkness * brightest);
  let against = min(0.45 + 0.7 * frame.air.darkness, 1.0);
  return Lamplight(diffuse * against * inverseSqrt(1.0 + brightest * brightest), sum.shine);
}

fn withLamp(sum: Lamplight, lamp: Lamp, position: vec3f, normal: vec3f, share: f32) -> Lamplight {
  let offset = lamp.position - position;
  let metres = max(length(offset), 0.01);
  let toLamp = offset * (1.0 / metres);
  let left = saturate(1.0 - metres * lamp.perMetre);
  let inCone = saturate(-dot(toLamp, lamp.direction) - lamp.edge);
  let light = lamp.colour * (left * inCone * inCone * share);
  // Light wraps a little round, or a headlight would never show on level water.
  let facing = saturate(dot(normal, toLamp) * 0.7 + 0.45);
  let mirrored = reflect(unit(position - frame.eye), normal);
  let near = saturate(dot(mirrored, toLamp) * 14.0 - 13.0);
  return Lamplight(
    sum.diffuse + light * ((0.35 + 1.1 * left) * facing),
    sum.shine + light * (near * near * near * 1.6),
  );
}
