// A model on a night of lanterns, on every tier. The beam map says for each pixel whether it is lit,
// and its material's relief how. `model.wgsl` goes in front of this, and an entry point after it.

@group(0) @binding(32) var directReliefs: texture_2d_array<f32>;

// "In the material" is across it, down it and out of it.
struct Varyings {
  @builtin(position) @invariant clip: vec4f,
  // In the beam map, then in the material or among the leaves.
  @location(0) coordinates: vec4f,
  // Its colour in the night's light, then how much the floor's shade darkens it.
  @location(1) moonlit: vec4f,
  // Its colour in a lantern's, then how much of a beam reaches so high.
  @location(2) lanternlit: vec4f,
  @location(3) wetness: f32,
  // Its material, how boldly the relief shows, and its opacity.
  @location(4) @interpolate(flat) finish: vec3f,
  // The rest is only for `FINE_TEXTURES`. In the material: the way to the lantern, and then the
  // slopes that would mirror the sky's sheen and the lantern.
  @location(5) toLantern: vec3f,
  @location(6) mirrors: vec4f,
  @location(7) position: vec3f,
}

// The night is lit as on a stage: brightly enough to play by, and from behind the player's shoulder.
const SKYLIGHT = vec3f(0.24, 0.3, 0.53);
const MOONLIGHT = vec3f(0.19, 0.25, 0.28);
const TO_MOON = vec3f(-0.55, 0.8, 0.24);
// What stands on the floor keeps more of its own colour, to tell it from the floor.
const COVER_LIGHT = vec3f(0.16, 0.14, 0.08);
// How dark the foot of a wall is, and the corners of the picture.
const SHADE = 0.55;
const VIGNETTE = select(0.15, 0.07, IS_HDR);
// Wet things mirror a brightness in the sky ahead.
const SHEEN = vec3f(0.06, 0.13, 0.2);
// By the sea, nothing is ever drier than this.
const DAMP = 0.5;
const TO_SHEEN = vec3f(-0.3, 0.62, -0.72);
// What moves has a light of its own, or a thief could not be found in the dark.
const FIGURE_LIGHT = vec3f(0.6, 0.5, 0.28);
const RIM_LIGHT = vec3f(0.1, 0.2, 0.28);
// It takes only so much of a beam, and keeps its own colours there.
const FIGURE_SHARE = 0.33;
// A lantern's bearer stands behind its beam, and is lit from this near.
const SPILL_METRES = 1.5;

// A relief must be bold to show from so far, but paving must not compete with what is on it.
const BOLDNESS = vec2f(1.5, 0.7);

// Scenery is lit if the floor is lit this far out from it, since a beam ends where it meets a wall.
const STAND_OFF_METRES = 0.28;
// A beam lights nothing higher than this, and fades over the last metre.
const BEAM_HEIGHT_METRES = 2.7;

// From a point to the lantern that is likeliest to light it, and then the light that spills there.
struct Nearest {
  offset: vec3f,
  spill: vec3f,
}

fn nearestTo(position: vec3f) -> Nearest {
  var sum = vec4f(0.0, 1e-12, 0.0, 1e-12);
  var spill = vec3f(0.0);
  for (var index = 0; beams.lanterns[index].metres > 0.0; index++) {
    let lantern = beams.lanterns[index];
    let offset = lantern.position - position;
    let squared = dot(offset.xz, offset.xz) + 0.01;
    let inCone = saturate(2.0 * (-dot(offset.xz, lantern.ahead) * inverseSqrt(squared) - lantern.leastCosine) + 1.0);
    sum += vec4f(offset, 1.0) * ((0.01 + inCone) / (4.0 + squared * squared));
    spill += mix(CALM_LIGHT, ALARMED_LIGHT, lantern.alarm) * saturate(1.0 - squared / (SPILL_METRES * SPILL_METRES));
  }
  return Nearest(sum.xyz / sum.w, spill);
}

fn slopeBetween(toEye: vec3f, toLight: vec3f, axes: mat3x3f) -> vec2f {
  let half = (toEye + toLight) * axes;
  return half.xy / max(half.z, 0.1);
}

// From 1 where a slope is just right to mirror a light, to 0 at `1 / sqrt(sharpness)` from there.
fn mirrored(slope: vec2f, wanted: vec2f, sharpness: f32) -> f32 {
  let near = saturate(1.0 - sharpness * dot(slope - wanted, slope - wanted));
  return near * near;
}

// A lantern is held low, so its light wraps well round, or it would never show on the floor.
fn wrapped(facing: f32) -> f32 {
  return clamp(0.8 + 0.6 * facing, 0.15, 1.1);
}

fn moonlightOn(point: Point, height: f32, grazing: f32) -> vec3f {
  let isScenery = point.state.z;
  let moon = saturate(dot(point.normal, TO_MOON));
  let light = max(SKYLIGHT * (0.85 + 0.15 * point.normal.y) + MOONLIGHT * moon, 0.6 * daylight(moon));
  // Slow drifts of tone keep a floor from showing its tiles.
  let drift = abs(fract(point.position.xz * 0.065 + 0.4 * abs(fract(point.position.zx * 0.037) - 0.5)) * 4.0 - 2.0) - 1.0;
  let scenery = light * (drift.x * vec3f(0.12, 0.02, 0.03) + 0.1 * drift.y) +
    COVER_LIGHT * (saturate(2.5 * height - 0.2) * saturate(2.6 - 0.6 * height));
  return light + mix(FIGURE_LIGHT * (1.0 - 0.6 * grazing), scenery, isScenery);
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let point = pointOf(in, instance);
  let normal = point.normal;
  let isScenery = point.state.z;
  let material = materialOf(in);
  let height = point.position.y - beams.floor;
  let toEye = normalize(frame.eye - point.position);
  let grazing = 1.0 - saturate(dot(normal, toEye));
  let nearest = nearestTo(point.position);
  let toLantern = normalize(nearest.offset);

  // The material is laid on from whichever of the model's own sides the surface faces most.
  let own = abs(in.normal.xyz);
  let isLevel = own.y > 0.93;
  let across = select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, 1.0), own.x > own.z && !isLevel);
  let down = select(vec3f(0.0, -1.0, 0.0), vec3f(0.0, 0.0, 1.0), isLevel);
  let tiles = in.position * instance.placement.w / (in.colour.a * f32(WIDEST_TILE_METRES));

  var out: Varyings;
  out.clip = toClip(point.position);
  out.coordinates = vec4f(
    beamCoordinates(point.position.xz + normal.xz * (STAND_OFF_METRES * isScenery)),
    select(vec2f(dot(tiles, across), dot(tiles, down)), in.surface.xy, IS_CUT),
  );
  let vignette = 1.0 - VIGNETTE * min(dot(out.clip.xy, out.clip.xy) / (out.clip.w * out.clip.w), 2.5);
  let figure = (point.colour * 0.05 * nearest.spill + RIM_LIGHT * grazing * grazing) * (1.0 - isScenery);
  let moonlit = point.colour * moonlightOn(point, height, grazing) * vignette + figure;
  let glow = max(max(point.finish.y, point.finish.z), point.state.y);
  let glowing = mix(mix(1.1 * point.colour, 0.8 * LIT_WINDOW, point.finish.z), vec3f(1.0), f32(point.state.y > 0.0));
  out.moonlit = vec4f(mix(moonlit, glowing, glow), SHADE * (1.0 - glow) * saturate(1.1 - 2.5 * height));
  // Colours pale a little in a beam, so that red is left to mean alarm and dark things still show lit.
  let lanternlit = mix(0.1 + 1.1 * point.colour, 0.22 + 0.52 * point.colour, isScenery);
  out.lanternlit = vec4f(lanternlit, (1.0 - glow) * mix(FIGURE_SHARE, BEAM_HEIGHT_METRES - height, isScenery));
  out.wetness = isScenery * max(frame.air.wetness, DAMP) * (0.75 + point.finish.x);
  let boldness = select(BOLDNESS.x, BOLDNESS.y, material == COBBLES && isLevel);
  out.finish = vec3f(f32(select(material, 0, material == WINDOW)), boldness, instance.state.y);
  if (FINE_TEXTURES) {
    let axes = mat3x3f(turnedBy(instance.rotation, across), turnedBy(instance.rotation, down), normal);
    out.toLantern = toLantern * axes;
    out.mirrors = vec4f(slopeBetween(toEye, TO_SHEEN, axes), slopeBetween(toEye, toLantern, axes));
    out.position = point.position;
  }
  if (!FINE_TEXTURES) {
    out.lanternlit *= vec4f(vec3f(wrapped(dot(normal, toLantern))), 1.0);
    out.wetness *= 1.4 * saturate(4.0 * dot(normal, normalize(toEye + TO_SHEEN)) - 2.8);
  }
  return out;
}

fn reliefOf(in: Varyings) -> vec4f {
  if (IS_CUT) {
    let leaf = leafAt(in.coordinates.zw);
    if (leaf.y < 0.5) {
      discard;
    }
    return vec4f(0.0, 0.0, 0.7 + 0.4 * leaf.x, 1.0);
  }
  if (IS_HDR) {
    return reliefAt(in.coordinates.zw, i32(in.finish.x));
  }
  var texel: vec4f;
  if (!IS_HDR) {
    if (FINE_TEXTURES) {
      texel = textureSample(directReliefs, tiled, in.coordinates.zw, i32(in.finish.x));
    }
    if (!FINE_TEXTURES) {
      texel = textureSampleLevel(directReliefs, tiled, in.coordinates.zw, i32(in.finish.x), 0.0);
    }
  }
  return texel * 2.0 - vec4f(1.0, 1.0, 0.0, 0.0);
}

fn shaded(in: Varyings) -> vec3f {
  let relief = reliefOf(in);
  let map = beamAt(in.coordinates.xy);
  let shade = 1.0 - map.b * in.moonlit.a;
  let beam = map * saturate(in.lanternlit.a);
  let tone = 1.0 + (relief.z - 1.0) * in.finish.y;
  var moon = nightLeftBy(beam) * shade;
  if (IS_HDR) {
    moon *= 0.8 + 0.25 * sunPastModelsOn(in.position, vec3f(0.0, 1.0, 0.0));
  }
  let lantern = lanternlightOf(beam * (0.4 + 0.6 * shade));
  if (FINE_TEXTURES) {
    moon *= 1.0 - 0.3 * relief.x - 0.15 * relief.y;
    let lit = in.moonlit.rgb * moon + in.lanternlit.rgb * lantern * wrapped(dot(vec3f(relief.xy, 1.0), in.toLantern));
    // Between lanterns that face each other, the light would seem to come from overhead.
    let glint = mirrored(relief.xy, in.mirrors.zw, 5.0) * saturate(2.0 * dot(in.toLantern.xy, in.toLantern.xy) - 1.1);
    let shine = SHEEN * (moon * mirrored(relief.xy, in.mirrors.xy, 3.5)) + lantern * (0.7 * glint);
    return lit * tone + shine * (in.wetness * relief.w);
  }
  let sheen = in.wetness * saturate(2.5 * relief.z - 2.1 - 1.5 * relief.y);
  return (in.moonlit.rgb * tone + SHEEN * sheen) * moon + in.lanternlit.rgb * lantern * tone;
}
