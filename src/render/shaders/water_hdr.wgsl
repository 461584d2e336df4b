// The sea of the tiers that draw in several passes: the bed seen through it and the world mirrored
// in it, both bent by the waves and mixed by Fresnel's law, and then glitter and foam.

@group(1) @binding(1) var lace: texture_2d<f32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  // Then how much of the sun the islands let through.
  @location(0) position: vec4f,
  // In the ripples, at two sizes.
  @location(1) coordinates: vec4f,
  // Where no bed shows: the water's colour, then how much its shape brightens it.
  @location(2) body: vec4f,
  // The sky that it mirrors in the distance, and how much foam lies on it.
  @location(3) sky: vec4f,
  @location(4) air: vec4f,
  // The waves' slope, the ripples' strength, and how much light comes through a crest.
  @location(5) shape: vec4f,
  // In the streaks; how far a wave shifts the mirror; how much of the bed a metre hides.
  @location(6) extras: vec4f,
  // Unless `LAMPS_PER_PIXEL`, the light of lamps.
  @location(7) lamplight: vec3f,
  @location(8) lampShine: vec3f,
  // One over the colour of bare sand on the bed.
  @location(9) unlighting: vec3f,
  @location(10) refraction: f32,
}

// Deeper than this, no bed is drawn.
const DEEPEST_BED_METRES = 15.0;
// How far a slope of 1 moves the bed and the mirror, as shares of the view.
const REFRACTION = 0.05;
const MIRROR_BEND = vec2f(0.035, 0.13);
// How much finer these are than on the other tiers. Each must still repeat as the clock wraps.
const BROAD_RIPPLES = 5.0 / 3.0;
const FINE_RIPPLES = 2.5;
const RIPPLE_MEANS = vec4f(0.5, 0.5, 0.43, 0.0);
const CAUSTIC_METRES = 9.0;
const CAUSTICS = vec3f(0.55, 0.42, 0.3);
// Even this has holes in it.
const THICKEST_FOAM = 0.72;
const CREST_GLOW = vec3f(0.6, 0.45, 0.26);
// How bright the bed's bare sand is, as a share of the course's.
const BED_SAND = 0.8;

@vertex
fn vertex(@location(0) corner: vec2f, @location(1) tile: vec4f) -> Varyings {
  let swell = swellAt(corner, tile);
  let surface = swell.surface;
  // Gusts roughen the sea in patches, which hides the ripples' repeat.
  let gust = textureSampleLevel(deck, tiled, swell.position.xz / 370.0 + frame.seconds * 0.005, 0.0).a;
  let rough = (0.35 + 1.1 * gust + 0.5 * frame.air.storm) * mix(0.6, 1.0, saturate(swell.depth / 6.0));
  let againstSun = saturate(0.55 - 0.6 * dot(swell.toEye.xz, frame.air.toSun.xz));
  let thin = smoothstep(0.3, 0.95, surface.crest) * saturate(0.4 + 2.0 * dot(swell.normal.xz, swell.toEye.xz));

  var out: Varyings;
  out.clip = toClip(swell.position);
  // The mirror is flat, so a boat on a wave shows in it as far below as the wave is high.
  let sunk = toClip(swell.position * vec3f(1.0, -0.7, 1.0));
  let shift = 0.5 * (out.clip.y / max(out.clip.w, 3.0) - sunk.y / max(sunk.w, 3.0));
  out.position = vec4f(swell.position, swell.sun);
  out.coordinates = swell.coordinates + gust * vec4f(0.5, -0.3, 0.3, 0.4);
  out.body = vec4f(swell.colour, swell.relief);
  out.sky = vec4f(mirroredSky(reflect(-swell.toEye, swell.normal)), swell.foam);
  out.air = seaHaze(swell);
  out.shape = vec4f(surface.slope, rough * sqrt(swell.detail), thin * againstSun * saturate(swell.depth / 4.0) * swell.detail);
  out.extras = vec4f(streakCoordinates(swell), shift, 1.0 / min(frame.clarity * 1.5, DEEPEST_BED_METRES) + 0.3 * swell.surging);
  out.unlighting = 1.0 / (BED_SAND * frame.sand * daylight(swell.sun) + 0.002);
  out.refraction = REFRACTION * clamp(swell.depth, 0.0, 3.0) / (2.0 + swell.metres * 0.4);
  if (!IS_PLAIN && !LAMPS_PER_PIXEL) {
    let lamps = lampsAt(swell.position, swell.normal);
    out.lamplight = lamps.diffuse;
    out.lampShine = lamps.shine;
  }
  return out;
}

struct Bed {
  // Tinted by the water above it, but not yet lit.
  colour: vec3f,
  // How much of it shows.
  share: f32,
  position: vec3f,
  // Metres of water that the eye looks through.
  through: f32,
}

fn bedUnder(in: Varyings, bend: vec2f, metres: f32) -> Bed {
  let ahead = metresAhead(in.clip);
  let screen = onScreen(in.clip);
  var seen = behindAt(screen + bend * in.refraction);
  // What stands in front of the water must not be dragged into it.
  if (IS_FINE_SEA) {
    seen = select(behindAt(screen), seen, seen.a > ahead);
  }
  let beyond = select(FAR_METRES, seen.a - ahead, seen.a > ahead) / ahead;
  let inside = (in.position.xyz - frame.eye) * beyond;
  let depth = abs(inside.y);
  let through = metres * beyond;

  // The bed comes lit for the open air, so that light is taken off again.
  let relative = min(seen.rgb * in.unlighting, vec3f(1.3));
  let shoal = mix(frame.sand, frame.shallows, saturate(0.35 + 0.45 * depth));
  let colour = mix(relative, relative.ggg, 0.4) * mix(shoal, in.body.rgb, saturate(depth * 0.3 - 0.1));
  let hidden = saturate((depth + 0.08 * through) * in.extras.w);
  let clear = 1.0 - hidden * hidden;
  return Bed(colour, clear * clear, in.position.xyz + inside, through);
}

fn causticsOn(bed: Bed, ripple: vec2f) -> f32 {
  let place = bed.position.xz / CAUSTIC_METRES + frame.seconds * vec2f(-0.02, 0.035) + ripple * 0.06;
  return (textureSample(lace, tiled, place).a - 0.14) * saturate(bed.through * 0.6);
}

// What is mirrored, and how strongly. `bend` is the slope to the right and away from the eye.
fn reflection(in: Varyings, bend: vec2f, facing: f32) -> vec4f {
  let ahead = metresAhead(in.clip);
  let mirrored = mirrorAt(onScreen(in.clip) + vec2f(0.0, in.extras.z) + bend * MIRROR_BEND);
  let solid = saturate(1.0 - mirrored.a / FAR_METRES);
  // The mirror gives way to the plain sky in the distance, except where something stands in it.
  let colour = mix(min(mirrored.rgb, vec3f(2.5)), in.sky.rgb, (1.0 - solid) * saturate(0.3 + ahead / 110.0));
  let grazing = 1.0 - saturate(facing);
  let fresnel = grazing * grazing * grazing;
  // A sunset's orange and the water's blue would meet in grey, so each ripple takes one or the other.
  let ofSky = mix(0.02 + 0.56 * fresnel, 0.04 + 0.86 * smoothstep(0.12, 0.62, fresnel), frame.air.twilight * (1.0 - 0.7 * frame.air.stars));
  // What floats close by shows more strongly than it truly would. Red and turquoise would meet in
  // grey, so that is all but opaque, and the rest takes some of the water's colour.
  let near = saturate(1.2 - (mirrored.a - ahead) / 9.0);
  let tint = mix(vec3f(1.0), 0.5 + 0.6 * frame.shallows, solid * (1.0 - near) * (1.0 - frame.air.twilight));
  let ofSolid = 0.12 + 0.55 * fresnel + max(0.3 * near, 0.3 * frame.air.darkness);
  return vec4f(colour * tint, mix(ofSky, ofSolid, solid));
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let position = in.position.xyz;
  let ahead = metresAhead(in.clip);
  let metres = distance(frame.eye, position);
  let toEye = (frame.eye - position) * (1.0 / metres);
  var broad = textureSample(ripples, tiled, in.coordinates.zw * BROAD_RIPPLES) - RIPPLE_MEANS;
  if (IS_FINE_SEA) {
    broad = broad * 0.8 + (textureSample(ripples, tiled, in.coordinates.xy) - RIPPLE_MEANS) * 0.6;
  }
  let fine = textureSample(lace, tiled, in.coordinates.yx * FINE_RIPPLES - frame.seconds * vec2f(0.05, 0.06)) - RIPPLE_MEANS;
  let wake = textureSampleLevel(wakeMap, clamped, wakeCoordinates(position.xz), 0.0);
  var ripple = (broad.xy * 0.8 + fine.yx * (0.4 + 0.6 * wake.g)) * in.shape.z;
  var amount = max(in.sky.a, wake.r);
  var rings = 0.0;
  if (IS_RAINY) {
    let rain = rainRings(position.xz) * saturate(1.3 - ahead / 30.0);
    ripple += rain.xy * 0.35;
    rings = rain.z;
    amount = max(amount, streakFoam(in.extras.xy));
  }
  let slope = in.shape.xy * STEEPENING + ripple;
  let normal = unit(vec3f(-slope.x, 1.0, -slope.y));
  let heading = normalize(toEye.xz + 1e-5);
  let bend = vec2f(dot(slope, vec2f(heading.y, -heading.x)), -dot(slope, heading));

  let sun = in.position.w * sunPastModels(position);
  let bed = bedUnder(in, bend, metres);
  var bedSun = sun;
  if (IS_FINE_SEA) {
    bedSun = in.position.w * sunPastModels(bed.position);
  }
  let caustics = CAUSTICS * frame.air.sunlight * (causticsOn(bed, ripple) * bedSun);
  var light = seaLight(mix(sun, bedSun, 0.7 * bed.share));
  var white = foamColour(sun);
  var shine = vec3f(0.0);
  if (!IS_PLAIN) {
    var lamps = Lamplight(in.lamplight, in.lampShine * saturate(0.1 - 7.0 * dot(ripple, heading)));
    if (LAMPS_PER_PIXEL) {
      lamps = lampsAt(position, normal);
    }
    let pool = max(lamps.diffuse, vec3f(0.0)) * frame.air.darkness;
    light += pool * 0.8;
    white += pool * max(1.0 - white.g, 0.1);
    shine = lamps.shine * 0.6 + pool * (0.26 + 0.7 * dot(ripple, heading)) + white * rings * 0.24;
  }
  let shape = in.body.a - 0.16 * dot(ripple, frame.air.toSun.xz) - 0.3 * wake.b;
  let glow = frame.shallows * CREST_GLOW * in.shape.w * (0.4 + 0.6 * sun) + wake.g * BUBBLES;
  let body = (mix(in.body.rgb, bed.colour + caustics, bed.share) * shape + glow) * light;
  let mirrored = reflection(in, bend, dot(normal, toEye));
  var colour = mix(body, mirrored.rgb, mirrored.a * saturate(bed.through * 2.0));

  let miss = flashSlope(toEye) * 0.6 - in.shape.xy - ripple;
  let off = dot(miss, miss);
  let sparkle = saturate(1.0 - off * 260.0) * saturate(fine.b * 7.0 + broad.b * 3.0 + min(ahead * 0.012, 0.7) - 0.35);
  let path = (0.18 + 0.52 * frame.air.twilight) / (1.0 + off * (20.0 + off * 900.0));
  colour = mix(colour, frame.air.sunlight * 1.5, min(sparkle * sparkle * 1.6 + path, 1.5) * sun * frame.air.sunlight.g) + shine;

  // A lip of foam runs along whatever breaks the surface.
  amount = max(min(amount, THICKEST_FOAM), 0.75 - bed.through * (0.5 + 2.0 * toEye.y));
  let thick = amount - 0.6 + fine.b * 0.75 + broad.b * 0.5;
  let foam = min(saturate(thick * 12.0) * 0.5 + saturate(thick * 2.4 + 0.35) * 0.5, amount * 3.0);
  let hollows = mix(white * vec3f(0.8, 0.93, 0.97), white, saturate(thick * 2.0 + fine.b * 1.5));
  colour = mix(colour, hollows, foam);
  return opaque(clamp(mix(colour, in.air.rgb, in.air.a), vec3f(0.0), vec3f(6.0)), ahead);
}
