// The sea: square patches of one small grid, finer near the eye. What changes slowly is worked out
// for each vertex, which leaves a pixel two or three texture reads and no roots or powers.

struct Varyings {
  @builtin(position) clip: vec4f,
  // In the ripples, then in the wake map.
  @location(0) coordinates: vec4f,
  // The water's own colour, and how strongly light plays on the bed.
  @location(1) body: vec4f,
  // What it mirrors, and how much foam lies on it.
  @location(2) mirror: vec4f,
  // How much it mirrors, before and after a ripple tilts it; then how much sun reaches it.
  @location(3) facing: vec4f,
  // The ripple that would flash the sun at the eye.
  @location(4) glint: vec2f,
  @location(5) broadCoordinates: vec2f,
}

const RIPPLE_METRES = 12.0;
const RIPPLE_SLOPE = 1.0;
// Waves are shaded as if they were this much steeper, which makes them read at speed.
const STEEPENING = 2.3;
// A surge is at its whitest or its darkest when it is this high or this deep.
const MOUND_METRES = 2.8;
const HOLLOW_METRES = 1.6;
const BUBBLES = vec3f(0.15, 0.2, 0.15);
const GLINT = vec3f(1.5, 1.05, 0.6);
const SHADED_FOAM = vec3f(0.7, 0.85, 0.94);
// What a boat's shadow takes from each colour.
const SHADOW = vec3f(0.9, 0.72, 0.56);

// `tile` is the patch's corner, its cell's size, and the distance at which it meets coarser ones.
@vertex
fn vertex(@location(0) corner: vec2f, @location(1) tile: vec4f) -> Varyings {
  // Odd vertices slide on to even ones on the way out, so neighbouring patches meet exactly.
  let away = abs(tile.xy + corner * tile.z - frame.eye.xz);
  let morph = saturate((max(away.x, away.y) / tile.w - 0.84) / 0.15);
  let place = tile.xy + (corner - fract(corner * 0.5) * 2.0 * morph) * tile.z;

  let heights = heightsAt(place);
  let depth = -heights.x;
  let surface = seaSurface(place, heights.x);
  let position = vec3f(place.x, surface.height, place.y);
  let slope = surface.slope * STEEPENING;
  let normal = normalize(vec3f(-slope.x, 1.0, -slope.y));
  let toEye = normalize(frame.eye - position);
  let sun = 1.0 - smoothstep(0.0, 4.0, heights.y);
  let metres = distance(position, frame.eye);
  let air = haze(position, metres);
  // Ripples that are smaller than a pixel would only fizz.
  let detail = 1.0 / (1.0 + pow(metres / frame.rippleReach, 2.0));
  let open = smoothstep(4.0, 14.0, depth);

  let light = frame.air.seaLight * mix(vec3f(0.7, 0.8, 0.9), vec3f(1.0), sun) *
    (0.84 + 0.3 * surface.crest - 0.3 * dot(slope, frame.air.toSun.xz));
  let mound = smoothstep(0.0, MOUND_METRES, surface.surged);
  let hollow = smoothstep(0.0, HOLLOW_METRES, -surface.surged);
  let own = mix(waterColour(depth, open, surface.crest), frame.deeps, saturate(2.0 * (hollow + mound)));
  let body = mix(own, frame.shallows, mound * mound * 0.8) * light * (1.0 - 0.5 * hollow);
  let caustics = sun * (1.0 - max(mound, hollow)) * smoothstep(0.0, 0.8, depth) * (1.0 - smoothstep(1.5, 6.5, depth));

  let wash = sin(TAU * (frame.seconds * 0.25 + depth * 0.8) + (place.x + place.y) * 0.05);
  // Surf reaches deeper under a cliff, or it would be too narrow to see.
  let bedTilt = textureSampleLevel(lightMap, clamped, mapCoordinates(place), 0.0).xy * 2.0 - 1.0;
  let surfDepth = 0.95 + 11.0 * min(dot(bedTilt, bedTilt), 0.25);
  let surf = (1.0 - smoothstep(0.0, surfDepth, depth + surface.height - surface.surged)) * (0.72 + 0.2 * wash);
  let whitecap = smoothstep(0.5, 0.95, surface.crest) * open * 0.66 + smoothstep(0.45, 1.0, mound) * 0.75;

  let halfway = normalize(toEye + frame.air.toSun);
  let flashSlope = -halfway.xz / max(halfway.y, 0.05);
  // The waves drag the ripples to and fro, which keeps them moving and hides their repeat.
  let dragged = place + surface.sway * 0.55 + frame.seconds * RIPPLE_METRES * vec2f(0.03, 0.02);

  var out: Varyings;
  out.clip = toClip(position);
  out.coordinates = vec4f(dragged / RIPPLE_METRES, wakeCoordinates(place));
  out.body = vec4f(mix(body, air.rgb, air.a * air.a), 0.16 * caustics * detail * detail);
  out.mirror = vec4f(mirrorColour(place, reflect(-toEye, normal)), max(surf, whitecap));
  let tilting = toEye.xz * RIPPLE_SLOPE * detail;
  // A ripple is stored about one half, which is taken off here and not for each pixel.
  out.facing = vec4f(0.66 - dot(normal, toEye) - 0.5 * (tilting.x + tilting.y), tilting, sun);
  out.glint = (flashSlope * 0.6 - surface.slope) / RIPPLE_SLOPE + 0.5;
  out.broadCoordinates = mat2x2f(0.8, 0.6, -0.6, 0.8) * place / 29.0 - frame.seconds * 0.015;
  return out;
}

fn waterColour(depth: f32, open: f32, crest: f32) -> vec3f {
  let bed = mix(frame.sand, frame.shallows, 0.35 + 0.65 * smoothstep(-0.2, 1.9, depth));
  let lagoon = mix(frame.shallows, frame.deeps, 0.42) * vec3f(0.3, 1.04, 1.04);
  let byDepth = mix(mix(bed, lagoon, smoothstep(1.0, 5.0, depth)), frame.deeps, open);
  // Light comes through the thin top of a wave.
  return mix(byDepth, lagoon * 1.1, open * smoothstep(0.25, 0.95, crest) * 0.8);
}

// The sky, unless the mirrored ray soon runs into an island.
fn mirrorColour(place: vec2f, ray: vec3f) -> vec3f {
  let rise = abs(ray.y);
  var hidden = 0.0;
  for (var metres = 18.0; metres < 150.0; metres *= 2.6) {
    let above = heightsAt(place + ray.xz * metres).x + 2.0 - rise * metres;
    hidden = max(hidden, smoothstep(0.0, 0.12 * metres + 3.0, above));
  }
  let sky = skyColour(normalize(vec3f(ray.x, rise * 0.45 + 0.12, ray.z)));
  return mix(sky, frame.grass * vec3f(0.35, 0.6, 0.9) + 0.16 * frame.shallows, hidden * 0.8);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  var ripple = textureSample(ripples, tiled, in.coordinates.xy);
  if (CROSS_RIPPLES) {
    let broad = textureSample(ripples, tiled, in.broadCoordinates);
    ripple += (broad - vec4f(0.5, 0.5, 0.4, 0.2)) * vec4f(0.6, 0.6, 0.3, 0.3);
  }
  let wake = textureSample(wakeMap, clamped, in.coordinates.zw);

  let grazing = in.facing.x + dot(ripple.xy, in.facing.yz);
  let fresnel = clamp(grazing * (0.3 + abs(grazing)), -0.1, 0.6);
  let body = in.body.rgb + in.body.a * ripple.a + wake.g * BUBBLES;
  let water = mix(body, in.mirror.rgb, fresnel);

  let miss = in.glint - ripple.xy;
  let glint = ripple.b * 2.4 - 0.55 - dot(miss, miss) * 230.0;
  let amount = max(in.mirror.a, wake.r);
  let foam = min(amount * 5.0 + ripple.b * 4.5 - 4.7, min(amount * 4.0, 0.94));
  let white = mix(SHADED_FOAM, vec3f(1.0), in.facing.w * (0.45 + 0.7 * ripple.b));
  let colour = mix(water, white, max(foam, 0.0)) + max(glint * in.facing.w, 0.0) * GLINT;
  return opaque(colour * (1.0 - wake.b * SHADOW), metresAhead(in.clip));
}
