// The sea of the tiers that draw in one pass. What changes slowly is worked out for each vertex,
// which on a fine day leaves a pixel two or three texture reads and no roots or powers.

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
  // The rest is only for nights and bad weather: on the map, then in the streaks.
  @location(6) places: vec4f,
  // The colour of foam, and how well rain shows.
  @location(7) white: vec4f,
  // The light of lamps and of a low sun or moon, and how well streaks show.
  @location(8) shine: vec4f,
}

const GLINT = vec3f(1.5, 1.1, 0.7);
const SHADED_FOAM = vec3f(0.7, 0.85, 0.94);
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

  var out: Varyings;
  var light = seaLight(swell.sun) * swell.relief;
  let mirrored = mirrorColour(place, reflect(-swell.toEye, swell.normal));
  var gloss = 0.66;
  if (!IS_PLAIN) {
    let lamps = lampsAt(swell.position, swell.normal);
    let path = frame.air.sunlight * sun * frame.air.twilight / (1.0 + 14.0 * dot(miss, miss));
    light += lamps.diffuse * frame.air.darkness;
    gloss += 0.12 * frame.air.twilight;
    out.places = vec4f(place, streakCoordinates(swell));
    out.white = vec4f(mix(foamColour(swell.sun) + lamps.diffuse, air.rgb, air.a), saturate(1.3 - swell.metres / 26.0));
    out.shine = vec4f((lamps.shine * 0.5 + path * 0.7) * (1.0 - air.a), swell.detail);
  }
  out.clip = toClip(swell.position);
  out.coordinates = vec4f(swell.coordinates.xy, wakeCoordinates(place));
  out.body = vec4f(mix(swell.colour * light, air.rgb, air.a), 0.16 * caustics * swell.detail * swell.detail);
  out.mirror = vec4f(mix(mirrored, air.rgb, air.a * frame.air.murk), swell.foam);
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
fn fragment(in: Varyings) -> @location(0) vec4f {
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
  var water = mix(body + wake.g * BUBBLES, in.mirror.rgb, clamp(fresnel, -0.1, 0.6));
  var white = mix(SHADED_FOAM, vec3f(1.0), in.facing.w * (0.45 + 0.7 * ripple.b));
  var flash = glint * GLINT;
  if (!IS_PLAIN) {
    water = mix(body + wake.g * BUBBLES * in.white.rgb, in.mirror.rgb, clamp(fresnel, -0.1, 0.6 + 0.3 * frame.air.twilight));
    water += in.shine.rgb * saturate(ripple.y * 4.0 + ripple.x * 2.0 - 2.6);
    white = in.white.rgb * (0.8 + 0.3 * ripple.b);
    flash = glint * frame.air.sunlight;
  }
  if (IS_RAINY) {
    amount = max(amount, streakFoam(in.places.zw) * in.shine.a);
    water += in.white.rgb * (rainRings(in.places.xy).z * in.white.a * 0.3);
  }
  let foam = min(amount * 5.0 + ripple.b * 4.5 - 4.7, min(amount * 4.0, 0.94));
  let colour = mix(water, white, max(foam, 0.0)) + flash;
  return opaque(colour * (1.0 - wake.b * SHADOW), metresAhead(in.clip));
}
