// The sea: square patches of one small grid, finer near the eye. This is what every tier works out
// for a vertex. It goes in front of `water_direct.wgsl` or `water_hdr.wgsl`.
// `IS_RAINY` adds rings of rain and streaks of foam to each pixel.

@group(1) @binding(0) var deck: texture_2d<f32>;

const RIPPLE_METRES = 12.0;
// Waves are shaded as if they were this much steeper, which makes them read at speed.
const STEEPENING = 2.3;
// A surge is at its whitest or its darkest when it is this high or this deep.
const MOUND_METRES = 2.8;
const HOLLOW_METRES = 1.6;
const BUBBLES = vec3f(0.15, 0.2, 0.15);
const RAIN_RING_METRES = 1.1;

struct Swell {
  position: vec3f,
  metres: f32,
  toEye: vec3f,
  depth: f32,
  surface: Surface,
  normal: vec3f,
  // How much of the sun the islands let through.
  sun: f32,
  // From 1 by the eye to 0 where ripples would be smaller than a pixel.
  detail: f32,
  // Before it is lit.
  colour: vec3f,
  // How much a wave's shape brightens or darkens it.
  relief: f32,
  // From 0 to 1: how far a surge has taken it over.
  surging: f32,
  foam: f32,
  // In the ripples, at two sizes.
  coordinates: vec4f,
}

// `tile` is the patch's corner, its cell's size, and the distance at which it meets coarser ones.
fn swellAt(corner: vec2f, tile: vec4f) -> Swell {
  // Odd vertices slide on to even ones on the way out, so neighbouring patches meet exactly.
  let away = abs(tile.xy + corner * tile.z - frame.eye.xz);
  let morph = saturate((max(away.x, away.y) / tile.w - 0.84) / 0.15);
  let onGrid = tile.xy + (corner - fract(corner * 0.5) * 2.0 * morph) * tile.z;
  // The rim of the last patches is drawn out towards the horizon.
  let largest = f32(LARGEST_PATCH_METRES);
  let out = onGrid - round(frame.eye.xz / largest) * largest;
  let place = onGrid + 2.0 * out * step(vec2f(largest - 1.0), abs(out));
  let heights = heightsAt(place);
  let surface = seaSurface(place, heights.x);
  let slope = surface.slope * STEEPENING;

  var swell: Swell;
  swell.surface = surface;
  swell.position = vec3f(place.x, surface.height, place.y);
  swell.metres = distance(swell.position, frame.eye);
  swell.toEye = (frame.eye - swell.position) / swell.metres;
  swell.depth = -heights.x;
  swell.normal = normalize(vec3f(-slope.x, 1.0, -slope.y));
  swell.sun = 1.0 - smoothstep(0.0, 4.0, heights.y);
  let far = swell.metres / frame.rippleReach;
  swell.detail = 1.0 / (1.0 + far * far);

  let open = smoothstep(4.0, 14.0, swell.depth);
  let mound = smoothstep(0.0, MOUND_METRES, surface.surged);
  let hollow = smoothstep(0.0, HOLLOW_METRES, -surface.surged);
  // Light comes through the thin top of a wave.
  let thin = open * smoothstep(0.25, 0.95, surface.crest) * 0.8;
  let own = mix(waterColour(swell.depth), lagoonColour() * 1.1, thin);
  swell.colour = mix(mix(own, frame.deeps, saturate(2.0 * (hollow + mound))), frame.shallows, mound * mound * 0.8);
  swell.relief = (0.84 + 0.3 * surface.crest - 0.3 * dot(slope, frame.air.toSun.xz)) * (1.0 - 0.5 * hollow);
  swell.surging = max(mound, hollow);

  let wash = sin(TAU * (frame.seconds * 0.25 + swell.depth * 0.8) + (place.x + place.y) * 0.05);
  // Surf reaches deeper under a cliff, or it would be too narrow to see.
  let bedTilt = textureSampleLevel(lightMap, clamped, mapCoordinates(place), 0.0).xy * 2.0 - 1.0;
  // A harbour's calm water hardly breaks at all.
  let surfDepth = (0.95 + 11.0 * min(dot(bedTilt, bedTilt), 0.25)) * saturate(frame.waves[0].heightMetres * 1.5);
  let surf = (1.0 - smoothstep(0.0, surfDepth + 0.01, swell.depth + surface.height - surface.surged)) * (0.72 + 0.2 * wash);
  // A gale breaks a crest here and there along its length.
  let breaking = textureSampleLevel(deck, tiled, place / 90.0 + frame.seconds * 0.01, 0.0).a;
  let broken = smoothstep(0.25, 0.8, surface.crest) * (0.36 + 0.62 * breaking) * (0.85 + 0.15 * open);
  let whitecap = mix(smoothstep(0.5, 0.95, surface.crest) * open * 0.6, broken, frame.air.storm);
  swell.foam = max(surf, whitecap + smoothstep(0.45, 1.0, mound) * 0.75);

  // The waves drag the ripples to and fro, which keeps them moving and hides their repeat.
  let dragged = place + surface.sway * 0.55 + frame.seconds * RIPPLE_METRES * vec2f(0.03, 0.02);
  let broad = mat2x2f(0.8, 0.6, -0.6, 0.8) * place / 29.0 - frame.seconds * 0.015;
  swell.coordinates = vec4f(dragged / RIPPLE_METRES, broad);
  return swell;
}

fn lagoonColour() -> vec3f {
  return mix(frame.shallows, frame.deeps, 0.42) * vec3f(0.3, 1.04, 1.04);
}

// Over sand that is this deep.
fn waterColour(depth: f32) -> vec3f {
  let bed = mix(frame.sand, frame.shallows, 0.35 + 0.65 * smoothstep(-0.2, 1.9, depth));
  return mix(mix(bed, lagoonColour(), smoothstep(1.0, 5.0, depth)), frame.deeps, smoothstep(4.0, 14.0, depth));
}

// The light that comes back out of the water.
fn seaLight(sun: f32) -> vec3f {
  return frame.air.seaLight * mix(vec3f(0.7, 0.8, 0.9), vec3f(1.0), sun);
}

fn foamColour(sun: f32) -> vec3f {
  let light = mix(shadeLight() * vec3f(1.15, 1.22, 1.2), fullLight(), sun * (1.0 - 0.5 * frame.air.twilight));
  return min(light + 0.2 * frame.air.darkness, vec3f(1.0));
}

// The sky in a rough sea is from higher up than in a calm one, which keeps the distance blue.
fn mirroredSky(ray: vec3f) -> vec3f {
  let rise = abs(ray.y) * 0.45 + 0.12 - 0.09 * frame.air.twilight;
  let sky = skyColour(normalize(vec3f(ray.x, rise, ray.z)));
  let clouded = mix(frame.air.cloudShade, frame.air.cloudLight, 0.5);
  return mix(sky, clouded, 0.4 * frame.air.cover * frame.air.cover);
}

// The slope that would flash the sun or the moon at the eye.
fn flashSlope(toEye: vec3f) -> vec2f {
  let halfway = toEye + frame.air.toSun;
  return -halfway.xz / max(halfway.y, 0.05);
}

// The sea keeps its colour further out than the land does, unless the air is thick.
fn seaHaze(swell: Swell) -> vec4f {
  let air = haze(swell.position, swell.metres);
  return vec4f(air.rgb, air.a * mix(air.a, 1.0, frame.air.murk));
}

// One spreading ring in each cell of a grid: how much it tilts the water, and how bright it is.
fn rainRings(place: vec2f) -> vec3f {
  let grid = place / RAIN_RING_METRES;
  let dice = cellDice(floor(grid));
  let age = fract(frame.seconds * 1.5 + dice.z);
  let offset = fract(grid) - 0.3 - 0.4 * dice.xy;
  let out = length(offset) - 0.26 * age;
  let ring = saturate(1.0 - abs(out) * 26.0) * (1.0 - age) * step(fract(dice.x * 31.0), frame.air.rain);
  return vec3f(offset * ring * 4.0, ring);
}

// In the deck's blotches, drawn out along the way that the swell runs.
fn streakCoordinates(swell: Swell) -> vec2f {
  let along = normalize(frame.waves[0].turnsPerMetre);
  let place = swell.position.xz + swell.surface.sway * 0.8;
  return vec2f(dot(place, along) / 130.0 - frame.seconds * 0.01, dot(place, vec2f(-along.y, along.x)) / 24.0);
}

// The foam that a gale leaves lying in lines.
fn streakFoam(coordinates: vec2f) -> f32 {
  let blotch = textureSampleLevel(deck, tiled, coordinates, 0.0).a;
  return (0.58 - abs(blotch - 0.72) * 2.4) * frame.air.storm;
}
