// A model on a night of lanterns, on every tier. The beam map says for each pixel whether it is lit,
// and its material's relief how. `model.wgsl` goes in front of this, and an entry point after it.

@group(0) @binding(32) var directReliefs: texture_2d_array<f32>;

// Directions that are "in the material" are across it, down it and out of it.
struct Varyings {
  @builtin(position) @invariant clip: vec4f,
  // In the beam map, then in the material or among the leaves.
  @location(0) coordinates: vec4f,
  // Then its height above the floor.
  @location(1) colour: vec4f,
  // Then how boldly its relief shows.
  @location(2) moonlight: vec4f,
  @location(3) toLantern: vec3f,
  // In the material, the slope that would mirror the moon, and then the lantern.
  @location(4) mirrors: vec4f,
  // Its material, how much it glows, how much it shines when wet, and its opacity.
  @location(5) @interpolate(flat) finish: vec4f,
  @location(6) position: vec3f,
}

// The night is lit as on a stage: brightly enough to play by, and from behind the player's shoulder.
const SKYLIGHT = vec3f(0.29, 0.33, 0.53);
const MOONLIGHT = vec3f(0.2, 0.25, 0.27);
const TO_MOON = vec3f(-0.55, 0.8, 0.24);
// Wet things mirror a brightness in the sky ahead.
const SHEEN = vec3f(0.06, 0.13, 0.2);
const TO_SHEEN = vec3f(-0.3, 0.62, -0.72);
// What moves has a light of its own, or a thief could not be found in the dark.
const FIGURE_LIGHT = vec3f(0.62, 0.52, 0.3);
const RIM_LIGHT = vec3f(0.16, 0.3, 0.42);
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
  for (var index = 0; index < i32(beams.count); index++) {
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

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let point = pointOf(in, instance);
  let normal = point.normal;
  let isScenery = point.state.z;
  let material = materialOf(in);
  let toEye = normalize(frame.eye - point.position);

  // The material is laid on from whichever of the model's own sides the surface faces most.
  let own = abs(in.normal.xyz);
  let isLevel = own.y > 0.93;
  let across = select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, 1.0), own.x > own.z && !isLevel);
  let down = select(vec3f(0.0, -1.0, 0.0), vec3f(0.0, 0.0, 1.0), isLevel);
  let tiles = in.position * instance.placement.w / (in.colour.a * f32(WIDEST_TILE_METRES));
  let axes = mat3x3f(turnedBy(instance.rotation, across), turnedBy(instance.rotation, down), normal);

  let nearest = nearestTo(point.position);
  let moon = saturate(dot(normal, TO_MOON));
  let grazing = 1.0 - saturate(dot(normal, toEye));
  var moonlight = max(SKYLIGHT * (0.85 + 0.15 * normal.y) + MOONLIGHT * moon, 0.7 * daylight(moon));
  // Slow drifts of tone keep a floor from showing its tiles.
  let drift = sin(point.position.xz * 0.41 + 1.7 * sin(point.position.zx * 0.23));
  moonlight *= 1.0 + (drift.x * vec3f(0.1, 0.02, 0.03) + 0.09 * drift.y) * isScenery;
  moonlight += (1.0 - isScenery) * (FIGURE_LIGHT * (1.0 - 0.6 * grazing) + 0.1 * nearest.spill);

  let window = point.finish.z;
  let glow = max(point.finish.y, window);
  let colour = mix(point.colour * mix(1.0, GLOW.y * 0.85, glow), LIT_WINDOW * 0.8, window);
  let rim = RIM_LIGHT * (grazing * grazing * (1.0 - isScenery));
  return Varyings(
    toClip(point.position),
    vec4f(
      beamCoordinates(point.position.xz + normal.xz * (STAND_OFF_METRES * isScenery)),
      select(vec2f(dot(tiles, across), dot(tiles, down)), in.surface.xy, IS_CUT),
    ),
    vec4f(mix(colour + rim, vec3f(1.0), point.state.y), point.position.y - beams.floor),
    vec4f(moonlight, select(BOLDNESS.x, BOLDNESS.y, material == COBBLES && isLevel)),
    nearest.offset * axes,
    vec4f(slopeBetween(toEye, TO_SHEEN, axes), slopeBetween(toEye, normalize(nearest.offset), axes)),
    vec4f(f32(select(material, 0, material == WINDOW)), glow, isScenery * frame.air.wetness * (0.75 + point.finish.x), instance.state.y),
    point.position,
  );
}

// From 1 where a slope is just right to mirror a light, to 0 at `1 / sqrt(sharpness)` from there.
fn mirrored(slope: vec2f, wanted: vec2f, sharpness: f32) -> f32 {
  let near = saturate(1.0 - sharpness * dot(slope - wanted, slope - wanted));
  return near * near;
}

fn shaded(in: Varyings) -> vec3f {
  var relief = vec4f(0.0, 0.0, 1.0, 1.0);
  if (IS_CUT) {
    let leaf = leafAt(in.coordinates.zw);
    if (leaf.y < 0.5) {
      discard;
    }
    relief.z = 0.6 + 0.55 * leaf.x;
  }
  if (!IS_CUT) {
    if (IS_HDR) {
      relief = reliefAt(in.coordinates.zw, i32(in.finish.x));
    }
    if (!IS_HDR) {
      relief = textureSample(directReliefs, tiled, in.coordinates.zw, i32(in.finish.x)) * 2.0 - vec4f(1.0, 1.0, 0.0, 0.0);
    }
  }
  let height = in.colour.a;
  var beam = beamAt(in.coordinates.xy);
  beam *= vec4f(vec2f(saturate(BEAM_HEIGHT_METRES - height)), saturate(1.1 - 2.5 * height), saturate(3.7 - 1.3 * height));

  // A lantern is held low, so its light wraps well round, or it would never show on the floor.
  let facing = dot(vec3f(relief.xy, 1.0), in.toLantern) * inverseSqrt(dot(in.toLantern, in.toLantern) + 0.01);
  let lantern = lanternlightOf(beam) * (1.0 - 0.35 * beam.b);
  var moon = nightLeftBy(beam) * (1.0 - 0.55 * beam.b) * (1.0 - 0.3 * relief.x - 0.15 * relief.y);
  if (IS_HDR) {
    moon *= 0.7 + 0.3 * sunPastModelsOn(in.position, vec3f(0.0, 1.0, 0.0));
  }
  // A pale thing would burn out in the light that dark paving needs.
  let taken = clamp(0.72 + 0.55 * facing, 0.2, 1.0) / (0.25 + in.colour.r + 0.3 * in.colour.g);
  let light = in.moonlight.rgb * moon + lantern * taken;

  let wet = in.finish.z * relief.w * (1.0 - beam.a);
  var shine = SHEEN * (moon * mirrored(relief.xy, in.mirrors.xy, 3.5));
  if (FINE_TEXTURES) {
    shine += lantern * (0.55 * mirrored(relief.xy, in.mirrors.zw, 5.0));
  }
  return in.colour.rgb * mix(light * (1.0 + (relief.z - 1.0) * in.moonlight.a), vec3f(1.0), in.finish.y) + shine * wet;
}
