// The sea: square patches of one small grid, finer near the eye. What changes slowly is worked out
// for each vertex, which leaves a pixel three texture reads and no roots or powers.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) rippleCoordinates: vec4f,
  // The water's own colour, and how strongly light plays on the bed.
  @location(1) body: vec4f,
  // What it mirrors, and how much foam lies on it.
  @location(2) mirror: vec4f,
  // How far it is from facing the eye, and how a ripple changes that.
  @location(3) facing: vec3f,
  // How far its slope is from one that would flash the sun at the eye, the flash, and the sun.
  @location(4) glint: vec4f,
  @location(5) wakeCoordinates: vec2f,
}

const RIPPLE_SLOPE = 0.46;
const MOST_MIRRORED = 0.72;
const BUBBLES = vec3f(0.15, 0.2, 0.15);
const SHADED_FOAM = vec3f(0.72, 0.86, 0.94);
// What a boat's shadow takes from each colour.
const SHADOW = vec3f(0.9, 0.72, 0.56);

// `tile` is the patch's corner, its cell's size, and the distance at which it meets coarser ones.
@vertex
fn vertex(@location(0) corner: vec2f, @location(1) tile: vec4f) -> Varyings {
  // Odd vertices slide on to even ones on the way out, so neighbouring patches meet exactly.
  let away = abs(tile.xy + corner * tile.z - frame.eye.xz);
  let morph = saturate((max(away.x, away.y) / tile.w - 0.78) / 0.2);
  let place = tile.xy + (corner - fract(corner * 0.5) * 2.0 * morph) * tile.z;

  let heights = heightsAt(place);
  let depth = -heights.x;
  let surface = seaSurface(place, heights.x);
  let position = vec3f(place.x, surface.height, place.y);
  let normal = normalize(vec3f(-1.5 * surface.slope.x, 1.0, -1.5 * surface.slope.y));
  let toEye = normalize(frame.eye - position);
  let sun = 1.0 - smoothstep(0.0, 4.0, heights.y);
  let air = haze(distance(position, frame.eye));
  let clear = 1.0 - air.a * air.a;

  let bed = mix(frame.sand, frame.shallows, 0.35 + 0.65 * smoothstep(-0.2, 1.9, depth));
  let lagoon = mix(frame.shallows, frame.deeps, 0.42) * vec3f(0.4, 1.06, 1.06);
  let open = smoothstep(4.0, 14.0, depth);
  var body = mix(mix(bed, lagoon, smoothstep(1.2, 5.5, depth)), frame.deeps, open);
  // Light comes through the thin top of a wave, and troughs lie dark.
  body = mix(body, lagoon * 1.12, open * smoothstep(0.3, 1.0, surface.crest) * 0.75);
  body *= (0.88 + 0.22 * surface.crest - 0.55 * dot(surface.slope, frame.toSun.xz)) *
    mix(vec3f(0.62, 0.72, 0.82), mix(vec3f(1.0), frame.sunlight, 0.3), sun);

  var mirrored = reflect(-toEye, normal);
  mirrored.y = abs(mirrored.y);
  let sky = skyColour(normalize(mirrored + vec3f(0.0, 0.2, 0.0)));
  let mirror = mix(sky, frame.grass * vec3f(0.4, 0.62, 0.9) + 0.1 * frame.shallows, landInMirror(place, mirrored));

  let surge = sin(TAU * (frame.seconds * 0.25 + depth * 0.8) + (place.x + place.y) * 0.05);
  let surf = (1.0 - smoothstep(0.0, 1.15, depth + surface.height)) * (0.72 + 0.2 * surge);
  let whitecap = smoothstep(0.56, 1.0, surface.crest) * open * 0.62;

  let halfway = normalize(toEye + frame.toSun);
  let flashSlope = -halfway.xz / max(halfway.y, 0.05);

  var out: Varyings;
  out.clip = toClip(position);
  out.rippleCoordinates = vec4f(
    place / 9.0 + frame.seconds * vec2f(0.03, 0.02),
    mat2x2f(0.8, 0.6, -0.6, 0.8) * place / 27.0 - frame.seconds * vec2f(0.02, -0.01),
  );
  let caustics = sun * smoothstep(0.0, 0.8, depth) * (1.0 - smoothstep(1.5, 7.0, depth));
  out.body = vec4f(mix(air.rgb, body, clear), 0.17 * caustics);
  out.mirror = vec4f(mix(air.rgb, mirror, clear), max(surf, whitecap));
  out.facing = vec3f(1.0 - dot(normal, toEye), toEye.xz * RIPPLE_SLOPE);
  out.glint = vec4f((flashSlope * 0.62 - surface.slope) / RIPPLE_SLOPE, sun * clear, sun);
  out.wakeCoordinates = wakeCoordinates(place);
  return out;
}

// Whether a ray from the water soon runs into an island.
fn landInMirror(place: vec2f, ray: vec3f) -> f32 {
  var hidden = 0.0;
  for (var metres = 18.0; metres < 150.0; metres *= 2.6) {
    let above = heightsAt(place + ray.xz * metres).x + 2.0 - ray.y * metres;
    hidden = max(hidden, smoothstep(0.0, 0.12 * metres + 3.0, above));
  }
  return hidden * 0.8;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let fine = textureSample(ripples, tiled, in.rippleCoordinates.xy);
  let broad = textureSample(ripples, tiled, in.rippleCoordinates.zw);
  let wake = textureSample(wakeMap, clamped, in.wakeCoordinates);
  let ripple = fine.xy + broad.xy - 1.0;

  let tilt = dot(ripple, in.facing.yz);
  let grazing = saturate(in.facing.x + tilt);
  let grazingCubed = grazing * grazing * grazing;
  let body = in.body.rgb * (1.0 + 0.42 * tilt) + in.body.a * broad.a + wake.g * BUBBLES;
  var colour = mix(body, in.mirror.rgb, grazingCubed * grazingCubed * MOST_MIRRORED);

  let miss = in.glint.xy - ripple;
  let glint = max(1.0 - dot(miss, miss) * 42.0, 0.0);
  let amount = max(in.mirror.a, wake.r);
  let foam = saturate((amount * 1.1 + fine.b - 1.05) * 4.5) * min(amount * 4.0, 0.94);
  let white = mix(SHADED_FOAM, vec3f(1.0), in.glint.w * (0.45 + 0.7 * fine.b));
  colour = mix(colour, white, foam) + glint * glint * in.glint.z;
  return vec4f(colour * (1.0 - wake.b * SHADOW), 1.0);
}
