// The sea of the tiers that draw in several passes: the bed seen through it and the world mirrored
// in it, both bent by the waves and mixed by Fresnel's law, and then glitter and foam.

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
  // In the streaks; how far a wave shifts the mirror; how well the bed can show.
  @location(6) extras: vec4f,
}

// Deeper than this, no bed is drawn.
const DEEPEST_BED_METRES = 15.0;
// How far a slope of 1 moves the bed and the mirror, as shares of the view.
const REFRACTION = 0.05;
const MIRROR_BEND = vec2f(0.035, 0.13);
const FINE_RIPPLES = 3.3;
const CAUSTIC_METRES = 9.0;
const WEED_METRES = 110.0;
const WEED = vec3f(0.42, 0.62, 0.74);

@vertex
fn vertex(@location(0) corner: vec2f, @location(1) tile: vec4f) -> Varyings {
  let swell = swellAt(corner, tile);
  let surface = swell.surface;
  // Gusts roughen the sea in patches, which hides the ripples' repeat.
  let gust = textureSampleLevel(deck, tiled, swell.position.xz / 370.0 + frame.seconds * 0.005, 0.0).a;
  let rough = (0.35 + 1.1 * gust + 0.5 * frame.air.storm) * mix(0.6, 1.0, saturate(swell.depth / 6.0));
  let againstSun = saturate(0.55 - 0.6 * dot(swell.toEye.xz, frame.air.toSun.xz));
  let thin = smoothstep(0.3, 0.95, surface.crest) * saturate(0.4 + 5.0 * dot(swell.normal.xz, swell.toEye.xz) * 0.4);

  var out: Varyings;
  out.clip = toClip(swell.position);
  // The mirror is flat, so a boat on a wave shows in it as far below as the wave is high.
  let sunk = toClip(swell.position * vec3f(1.0, -0.7, 1.0));
  let shift = 0.5 * (out.clip.y / max(out.clip.w, 3.0) - sunk.y / max(sunk.w, 3.0));
  out.position = vec4f(swell.position, swell.sun);
  out.coordinates = swell.coordinates;
  out.body = vec4f(swell.colour, swell.relief);
  out.sky = vec4f(mirroredSky(reflect(-swell.toEye, swell.normal)), swell.foam);
  out.air = seaHaze(swell);
  out.shape = vec4f(surface.slope, rough * sqrt(swell.detail), thin * againstSun * saturate(swell.depth / 4.0) * swell.detail);
  out.extras = vec4f(streakCoordinates(swell), shift, 1.0 - swell.surging);
  return out;
}

struct Bed {
  // Tinted by the water above it.
  colour: vec3f,
  // How much of it shows.
  share: f32,
  // Metres of water that the eye looks through.
  through: f32,
}

fn bedUnder(in: Varyings, slope: vec2f, sun: f32) -> Bed {
  let ahead = metresAhead(in.clip);
  let screen = onScreen(in.clip);
  let straight = behindAt(screen);
  let gap = straight.a - ahead;
  let bent = behindAt(screen + slope * (REFRACTION * min(gap, 4.0) / (2.0 + ahead * 0.4)));
  // What stands in front of the water must not be dragged into it.
  let seen = select(straight, bent, bent.a > ahead);
  let ray = (in.position.xyz - frame.eye) / ahead;
  let inside = ray * max(seen.a - ahead, 0.0);
  let place = in.position.xz + inside.xz;
  let depth = abs(inside.y);
  let through = length(inside);

  let web = textureSampleLevel(ripples, tiled, place / CAUSTIC_METRES + frame.seconds * vec2f(-0.02, 0.035) + slope * 0.05, 0.0).a;
  let patches = textureSampleLevel(deck, tiled, place / WEED_METRES, 0.0);
  let weed = smoothstep(0.56, 0.64, patches.r - 0.06 * web) * saturate(depth * 0.6 - 0.7);
  let caustics = web * (0.3 + patches.a) * sun * saturate(depth * 1.5) * saturate(1.2 - seen.a / 70.0);
  // The bed comes lit for the open air. Its brightness is kept, and its hue yields to the water's.
  let relative = seen.rgb / (frame.sand * fullLight() * 0.82 + 0.02);
  let tinted = mix(vec3f(dot(relative, vec3f(0.3, 0.5, 0.2))), relative, 0.7) * waterColour(depth) * frame.air.seaLight;
  let colour = tinted * mix(vec3f(1.0), WEED, weed) * 0.92 + caustics * vec3f(0.26, 0.26, 0.17) * frame.air.sunlight * frame.air.seaLight;

  let hidden = saturate((depth + 0.1 * through) / min(frame.clarity * 1.5, DEEPEST_BED_METRES));
  return Bed(mix(seen.rgb, colour, saturate(0.25 + through * 1.2)), (1.0 - hidden * hidden) * (1.0 - hidden * hidden) * in.extras.w, length(ray) * gap);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let position = in.position.xyz;
  let ahead = metresAhead(in.clip);
  let toEye = normalize(frame.eye - position);
  let middle = textureSample(ripples, tiled, in.coordinates.xy) - 0.5;
  let broad = textureSample(ripples, tiled, in.coordinates.zw) - 0.5;
  let fine = textureSample(ripples, tiled, in.coordinates.yx * FINE_RIPPLES - frame.seconds * vec2f(0.15, 0.01)) - 0.5;
  let wake = textureSampleLevel(wakeMap, clamped, wakeCoordinates(position.xz), 0.0);
  var ripple = (middle.xy * 0.62 + broad.xy * 0.5 + fine.yx * (0.3 + 0.6 * wake.g)) * in.shape.z;
  var amount = max(in.sky.a, wake.r);
  var rings = 0.0;
  if (!IS_PLAIN) {
    let rain = rainRings(position.xz) * saturate(1.3 - ahead / 30.0);
    ripple += rain.xy * 0.35;
    rings = rain.z;
    amount = max(amount, streakFoam(in.extras.xy));
  }
  let slope = in.shape.xy * STEEPENING + ripple;
  let normal = normalize(vec3f(-slope.x, 1.0, -slope.y));
  let heading = normalize(toEye.xz + 1e-5);
  // To the right and away, as the eye sees it.
  let onView = vec2f(dot(slope, vec2f(heading.y, -heading.x)), -dot(slope, heading));

  let sun = in.position.w * sunPastModels(position);
  let bed = bedUnder(in, onView, sun);
  var white = foamColour(sun);
  var shine = vec3f(0.0);
  var body = mix(in.body.rgb * seaLight(sun), bed.colour * mix(vec3f(0.84, 0.88, 0.92), vec3f(1.0), sun), bed.share);
  body *= in.body.a - 0.2 * dot(ripple, frame.air.toSun.xz) - 0.3 * wake.b;
  body += (frame.shallows * vec3f(0.6, 0.5, 0.3) * in.shape.w * (0.3 + 0.7 * sun) + wake.g * BUBBLES) * frame.air.seaLight;
  if (!IS_PLAIN) {
    let lamps = lampsAt(position, normal);
    body += lamps.diffuse * mix(in.body.rgb, frame.shallows, 0.4) * 0.6;
    white += lamps.diffuse;
    shine = lamps.shine + white * rings * 0.2;
  }

  // The mirror gives way to the plain sky in the distance, except where something stands in it.
  let mirrored = mirrorAt(onScreen(in.clip) + vec2f(0.0, in.extras.z) + onView * MIRROR_BEND);
  let solid = saturate(1.0 - mirrored.a / FAR_METRES);
  let reflection = mix(min(mirrored.rgb, vec3f(1.3)), in.sky.rgb, (1.0 - solid) * saturate(0.25 + ahead / 130.0));
  let grazing = 1.0 - saturate(dot(normal, toEye));
  let fresnel = grazing * grazing * grazing * grazing;
  let mirroring = mix(0.02 + fresnel * (0.55 + 0.4 * frame.air.darkness), 0.3 + 0.5 * fresnel, solid);
  var colour = mix(body, reflection, mirroring * saturate(bed.through * 2.0));

  let miss = flashSlope(toEye) * 0.6 - in.shape.xy - ripple;
  let off = dot(miss, miss);
  let sparkle = saturate(1.0 - off * 260.0 + fine.b * 2.0) * saturate(0.5 + fine.b * 4.0);
  let glitter = sparkle * sparkle * 2.6 + (0.1 + 0.55 * frame.air.darkness) / (1.0 + off * (20.0 + off * 900.0));
  colour += frame.air.sunlight * glitter * sun + shine;

  // A lip of foam runs along whatever breaks the surface.
  amount = max(amount, 0.78 - bed.through * (0.5 + 2.0 * toEye.y));
  let lace = 0.42 + (middle.b + 0.08) * 0.75 + (fine.b + 0.08) * 0.55 + (broad.b + 0.08) * 0.2;
  let thick = amount + lace * 0.9 - 0.94;
  let foam = min(saturate(thick * 9.0) * 0.7 + saturate(thick * 2.0 + 0.3) * 0.3, amount * 4.0);
  colour = mix(colour, white * (0.86 + 0.3 * saturate(thick) + 0.25 * onView.y), saturate(foam));
  return opaque(clamp(mix(colour, in.air.rgb, in.air.a), vec3f(0.0), vec3f(6.0)), ahead);
}
