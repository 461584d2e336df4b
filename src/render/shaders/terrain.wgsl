// The islands: sand, grass, rock and bare peak, blended by height and slope, under snow or split by
// lava. `land.wgsl` goes in front of this.

// Rock is patterned from the side, and squashed into beds.
const STRATA_METRES = 17.0;
// The sides of the tiles of relief.
const RELIEF_METRES = vec3f(7.0, 4.5, 24.0);

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let light = textureSample(lightMap, clamped, in.coordinates.xy);
  let pattern = textureSample(ground, grainy, scattered(in.coordinates.zw, in.clip));
  let tilt = light.xy * 2.0 - 1.0;
  let steepness = dot(tilt, tilt);
  let blotch = pattern.r - 0.5;
  let height = in.heights.x;

  let dry = saturate((height - in.heights.y) * 5.0);
  let sand = frame.sand * (0.78 + 0.13 * dry + 0.1 * pattern.a);
  let grass = frame.grass * (0.58 + 0.62 * pattern.g + vec3f(0.58, 0.12, -0.1) * blotch);
  let bare = saturate((height - 62.0) * 0.03 + blotch);
  let strata = textureSample(ground, grainy, scattered(vec2f(in.heights.z, height * (1.0 / STRATA_METRES)), in.clip)).b;
  let rock = mix(frame.rock, frame.peak, bare) * (0.66 + 0.78 * strata);

  let grassy = saturate((height - 2.1 + blotch * 1.6 + pattern.g * 0.4) * 4.0);
  let craggy = steepness - 0.62 + bare * 0.3 + blotch * 0.3 + (strata - 0.5) * 0.45;
  let rocky = saturate(craggy * 16.0 + 5.0 * saturate(1.0 - height * 0.25));
  var colour = mix(mix(sand, grass, grassy), rock, rocky);
  var gloss = 0.5 * (1.0 - dry);

  var snow = 0.0;
  if (HAS_SNOW_LINE) {
    snow = saturate((height - f32(SNOW_LINE_METRES)) * 0.25 + blotch * 2.0 + 0.5);
  }
  if (!IS_PLAIN) {
    snow = max(snow, frame.air.snowCover * saturate(height * 1.6 - 0.6));
    colour = soaked(colour, frame.air.wetness * dry);
    gloss = max(gloss, frame.air.wetness * (0.75 - 0.55 * grassy * (1.0 - rocky)));
  }
  if (HAS_SNOW_LINE || !IS_PLAIN) {
    // It lies in patches at first, and never on a cliff's face.
    snow = saturate((snow * 1.35 - steepness * 1.3 - 0.75 + blotch * 0.4 + strata * 0.5) * 9.0) * saturate(snow * 8.0);
    colour = mix(colour, SNOW * (0.93 + 0.1 * pattern.g), snow);
  }

  var bump = vec3f(0.0);
  if (IS_HDR) {
    let position = positionOf(in);
    // One read serves all three: rock's is from the side, the others' from above.
    let isRock = rocky * (1.0 - snow) > 0.5;
    let isGrass = grassy * (1.0 - snow) > 0.5;
    let fromAbove = position.xz / select(RELIEF_METRES.x, RELIEF_METRES.y, isGrass);
    let place = select(fromAbove, fromSide(position, tilt) / RELIEF_METRES.z, isRock);
    let relief = reliefAt(place, select(select(SAND, FOLIAGE, isGrass), CRAG, isRock));
    bump = bumpOf(relief, tilt, isRock);
    colour *= relief.z;
    gloss *= relief.w;
  }
  colour = litLand(in, light, pattern, colour, gloss, bump);

  if (LAVA > 0) {
    // It runs down the gullies of the high ground, under a crust that drifts.
    let high = saturate(height * (1.6 / f32(SUMMIT_METRES)) - 0.15);
    let hollow = saturate((0.965 - light.a) * 7.0);
    let vein = saturate(1.0 - abs(blotch) * 14.0);
    let heat = saturate((max(hollow, vein * 0.75) + high * 0.55) * f32(LAVA) * 2.4 - 1.3) * saturate(high * 6.0);
    let crust = 0.5 + abs(fract(frame.seconds * 0.2 + height * 0.03 + strata) - 0.5);
    let glow = heat * crust * (1.5 - strata);
    colour = colour * (1.0 - 0.7 * heat) + MOLTEN * glow * 1.6 + vec3f(0.0, 0.4, 0.08) * glow * glow * glow;
  }
  return opaque(mix(colour, in.air.rgb, in.air.a), metresAhead(in.clip));
}
