// For the tiers that draw in several passes to a floating-point picture. Its fourth channel is how
// many metres ahead each pixel is, so one read gives both colour and depth.

@group(0) @binding(13) var behind: texture_2d<f32>;
@group(0) @binding(14) var mirror: texture_2d<f32>;
// The cascades, side by side.
@group(0) @binding(15) var sunShadows: texture_depth_2d;
// A row of six faces for each of the first lamps.
@group(0) @binding(16) var lampShadows: texture_depth_2d;
@group(0) @binding(17) var nearer: sampler_comparison;
@group(0) @binding(18) var reliefs: texture_2d_array<f32>;

// What a shader gives for anything that hides what is behind it.
alias Opaque = vec4f;

fn opaque(colour: vec3f, metres: f32) -> Opaque {
  return vec4f(colour, metres);
}

// What the passes before this one drew at a place in the view, and how far ahead it is.
fn behindAt(screen: vec2f) -> vec4f {
  return textureLoad(behind, vec2i(clamp(screen, vec2f(0.0), vec2f(0.9999)) / frame.pixel), 0);
}

// What a calm sea would mirror at a place in the view, and how far ahead that seems.
fn mirrorAt(screen: vec2f) -> vec4f {
  return textureSampleLevel(mirror, clamped, vec2f(screen.x, 1.0 - screen.y), 0.0);
}

// With true shadows, shade can be deeper and cooler, and a turn from the sun can count for more.
fn gradedDaylight(sunShare: f32) -> vec3f {
  let contrast = saturate(3.0 * (fullLight().g - shadeLight().g) - 0.6);
  let shade = shadeLight() * (1.0 + contrast * vec3f(-0.13, -0.09, 0.03));
  return mix(shade, fullLight(), sunShare * (1.45 - 0.45 * sunShare));
}

// A material's slope across and down, then what its colour and its gloss are multiplied by.
fn reliefAt(place: vec2f, material: i32) -> vec4f {
  return textureSample(reliefs, tiled, place, material) * 2.0 - vec4f(1.0, 1.0, 0.0, 0.0);
}

// The share of a square of texels that has nothing nearer the light than `depth`.
fn unshadowed(map: texture_depth_2d, place: vec2f, depth: f32, taps: i32) -> f32 {
  let texel = 1.0 / vec2f(textureDimensions(map));
  var sum = 0.0;
  for (var tap = 0; tap < taps * taps; tap++) {
    let offset = vec2f(f32(tap % taps), f32(tap / taps)) - 0.5 * f32(taps - 1);
    sum += textureSampleCompareLevel(map, nearer, place + offset * texel, depth);
  }
  return sum / f32(taps * taps);
}

// How much of the sun the models let reach a point that is not on one of them.
fn sunPastModels(position: vec3f) -> f32 {
  return sunPastModelsOn(position, vec3f(0.0));
}

// A model's own surface is tested a little way out along its normal, or it would shade itself.
fn sunPastModelsOn(position: vec3f, normal: vec3f) -> f32 {
  let inSun = position * frame.sunAxes;
  var cascade = frame.cascades[CASCADES - 1];
  var tile = f32(CASCADES - 1);
  let outermost = abs(inSun.xy - cascade.xy) * cascade.w;
  for (var index = CASCADES - 2; index >= 0; index--) {
    let out = abs(inSun.xy - frame.cascades[index].xy) * frame.cascades[index].w;
    let isInside = max(out.x, out.y) < 0.98;
    cascade = select(cascade, frame.cascades[index], isInside);
    tile = select(tile, f32(index), isInside);
  }
  let texelMetres = 2.0 / (cascade.w * f32(textureDimensions(sunShadows).y));
  let offset = inSun - cascade.xyz + normal * frame.sunAxes * (texelMetres * (1.0 + 0.5 * f32(SHADOW_TAPS)));
  let place = offset.xy * cascade.w * vec2f(0.5, -0.5) + 0.5;
  let depth = 0.5 + (offset.z + texelMetres) * (0.5 / f32(SHADOW_DEPTH_METRES));
  let lit = unshadowed(sunShadows, vec2f((place.x + tile) / f32(CASCADES), place.y), depth, SHADOW_TAPS);
  return max(lit, clamp(max(outermost.x, outermost.y) * 6.0 - 4.9, 1.0 - frame.air.shadows, 1.0));
}

// How much of a lamp's light the models let reach a point. `facesOf` in `lamp.ts` lays out the map.
fn lampPastModels(lamp: Lamp, index: u32, fromLamp: vec3f) -> f32 {
  let size = abs(fromLamp);
  let isX = size.x >= max(size.y, size.z);
  let isY = !isX && size.y >= size.z;
  let axis = vec3f(f32(isX), f32(isY), f32(!isX && !isY));
  let isBack = dot(axis, fromLamp) < 0.0;
  let isCube = lamp.focalLength == 0.0;
  let face = select(0.0, 2.0 * axis.y + 4.0 * axis.z + f32(isBack), isCube);
  let ahead = select(normalize(lamp.direction), select(axis, -axis, isBack), isCube);
  let right = normalize(cross(ahead, select(vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, 1.0), abs(ahead.y) > 0.99)));
  let metres = max(dot(fromLamp, ahead), 0.01);
  let across = vec2f(dot(fromLamp, right), -dot(fromLamp, cross(right, ahead)));
  let inFace = clamp(across * (select(lamp.focalLength, 1.0, isCube) / metres), vec2f(-0.992), vec2f(0.992));
  let place = (inFace * 0.5 + 0.5 + vec2f(face, f32(index))) / vec2f(6.0, f32(SHADOWED_LAMPS));
  return unshadowed(lampShadows, place, NEAR_PLANE_METRES / (metres * 0.98), min(SHADOW_TAPS, 2));
}
