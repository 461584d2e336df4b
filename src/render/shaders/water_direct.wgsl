// The sea of the tiers that draw in one pass. What changes slowly is worked out for each vertex,
// which leaves a pixel two or three texture reads and no roots or powers, at any hour.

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
  // The colour of foam.
  @location(6) white: vec3f,
  // The rest is only for `IS_RAINY`: on the map, then in the streaks.
  @location(7) places: vec4f,
  // How well rain and streaks show.
  @location(8) showing: vec2f,
}

const GLINT = vec3f(1.5, 1.1, 0.7);
// Foam is bluer in its hollows.
const HOLLOW_FOAM = vec3f(0.83, 0.92, 0.97);
const RAISED_FOAM = vec3f(1.04, 1.02, 1.01);
// What a boat's shadow takes from each colour.
const SHADOW = vec3f(0.9, 0.72, 0.56);

@vertex
fn vertex(@location(0) corner: vec2f, @location(1) tile: vec4f) -> Varyings {
  let swell = swellAt(corner, tile);
  let place = swell.position.xz;
  let air = seaHaze(swell);
  let sun = swell.sun * saturate(frame.air.sunlight.b + frame.air.sunlight.r);
  let caustics = sun * (1.0 - swell.surging) * (1.0 - 0.75 * frame.air.darkness) *
    smoothstep(0.0, 0.8, swell.depth) * (1.0 - smoothstep(0.17, 0.72, swell.depth / frame.clarity));
  let miss = flashSlope(swell.toEye) * 0.6 - swell.surface.slope;

  let lamps = lampsAt(swell.position, swell.normal);
  let light = seaLight(swell.sun) * swell.relief + lamps.diffuse * frame.air.darkness;
  // The ripples break up the paths of lamps and of a low sun or moon, as they do all that is mirrored.
  let path = frame.air.sunlight * sun * frame.air.twilight / (1.0 + 14.0 * dot(miss, miss));
  let shine = (lamps.shine * 0.5 + path * 0.7) * (1.0 - air.a);
  let mirrored = mirrorColour(place, reflect(-swell.toEye, swell.normal));
  let gloss = 0.66 + 0.12 * frame.air.twilight;

  var out: Varyings;
  var foam = swell.foam;
  if (IS_RAINY) {
    out.places = vec4f(place, streakCoordinates(swell));
    out.showing = vec2f(saturate(1.3 - swell.metres / 26.0), swell.detail);
  }
  if (!IS_RAINY) {
    foam = max(foam, streakFoam(streakCoordinates(swell)) * swell.detail);
  }
  out.clip = toClip(swell.position);
  out.coordinates = vec4f(swell.coordinates.xy, wakeCoordinates(place));
  out.body = vec4f(mix(swell.colour * light, air.rgb, air.a) + 0.15 * shine, 0.16 * caustics * swell.detail * swell.detail);
  out.mirror = vec4f(mix(mirrored, air.rgb, air.a * frame.air.murk) + shine, foam);
  out.white = mix(foamColour(swell.sun) + lamps.diffuse, air.rgb, air.a * frame.air.murk);
  let tilting = swell.toEye.xz * swell.detail;
  // A ripple is stored about one half, which is taken off here and not for each pixel.
  out.facing = vec4f(gloss - dot(swell.normal, swell.toEye) - 0.5 * (tilting.x + tilting.y), tilting, sun);
  out.glint = miss + 0.5;
  out.broadCoordinates = swell.coordinates.zw;
  return out;
}

// The sky, unless the mirrored ray soon runs into an island.
fn mirrorColour(place: vec2f, ray: vec3f) -> vec3f {
  var hidden = 0.0;
  for (var metres = 18.0; metres < 150.0; metres *= 2.6) {
    let above = heightsAt(place + ray.xz * metres).x + 2.0 - abs(ray.y) * metres;
    hidden = max(hidden, smoothstep(0.0, 0.12 * metres + 3.0, above));
  }
  let island = (frame.grass * vec3f(0.35, 0.6, 0.9) + 0.16 * frame.shallows) * frame.air.seaLight;
  return mix(mirroredSky(ray), island, hidden * 0.8);
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  var ripple = textureSample(ripples, tiled, in.coordinates.xy);
  if (FINE_TEXTURES) {
    let broad = textureSample(ripples, tiled, in.broadCoordinates);
    ripple += (broad - vec4f(0.5, 0.5, 0.4, 0.2)) * vec4f(0.6, 0.6, 0.3, 0.3);
  }
  let wake = textureSample(wakeMap, clamped, in.coordinates.zw);
  let grazing = in.facing.x + dot(ripple.xy, in.facing.yz);
  let fresnel = grazing * (0.3 + abs(grazing));
  let body = in.body.rgb + in.body.a * ripple.a;
  let miss = in.glint - ripple.xy;
  let glint = max((ripple.b * 2.4 - 0.55 - dot(miss, miss) * 230.0) * in.facing.w, 0.0);

  var amount = max(in.mirror.a, wake.r);
  var water = mix(body + wake.g * BUBBLES * in.white, in.mirror.rgb, clamp(fresnel, -0.1, 0.62));
  if (IS_RAINY) {
    amount = max(amount, streakFoam(in.places.zw) * in.showing.y);
    water += in.white * (rainRings(in.places.xy).z * in.showing.x * 0.3);
  }
  let foam = min(amount * 5.0 + ripple.b * 4.5 - 4.7, min(amount * 4.0, 0.94));
  let cover = max(foam, 0.0);
  let whiteness = mix(HOLLOW_FOAM, RAISED_FOAM, ripple.b) * cover + glint * GLINT;
  let colour = water * (1.0 - cover) + in.white * whiteness;
  return opaque(colour * (1.0 - wake.b * SHADOW), metresAhead(in.clip));
}
