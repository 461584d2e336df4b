// The sea's surface, by the formula in `scene/sea.ts`. `game/waves.ts` floats boats on the same one.

struct Surface {
  height: f32,
  slope: vec2f,
  // From about 0 in a trough to 1 on the highest crests, however big the waves are here.
  crest: f32,
  // Metres to and fro, the way that the water under a wave circles.
  sway: vec2f,
  // The part of the height that is due to surges.
  surged: f32,
}

fn seaSurface(place: vec2f, groundHeight: f32) -> Surface {
  let open = smoothstep(0.0, frame.openDepthMetres, -groundHeight);
  let size = mix(frame.shoreShare, 1.0, open);
  let metres = distance(place, frame.eye.xz);

  var surface = Surface(0.0, vec2f(0.0), 0.0, vec2f(0.0), 0.0);
  var tallest = 1e-4;
  for (var index = 0; index < 4; index++) {
    let wave = frame.waves[index];
    let angle = TAU * fract(dot(place, wave.turnsPerMetre) + wave.phaseTurns);
    // Far off, the grid is too coarse for a short wave, which would shimmer if it were kept.
    let coarseness = metres * length(wave.turnsPerMetre) / frame.waveReach;
    let height = wave.heightMetres * (1.0 - smoothstep(1.0, 2.0, coarseness));
    let lift = 0.5 + 0.5 * sin(angle);
    surface.height += height * (lift * lift - 0.375);
    surface.slope += height * lift * cos(angle) * TAU * wave.turnsPerMetre;
    surface.sway += sqrt(height) * cos(angle) * normalize(wave.turnsPerMetre);
    tallest += wave.heightMetres;
  }
  surface.crest = surface.height / tallest + 0.375;
  surface.height *= size;
  surface.slope *= size;

  for (var index = 0; frame.surges[index].heightMetres != 0.0; index++) {
    let surge = frame.surges[index];
    let offset = place - surge.middle;
    let out = vec2f(dot(offset, surge.along), dot(offset, surge.across));
    let inside = max(1.0 - dot(out, out), 0.0);
    surface.surged += surge.heightMetres * inside * inside;
    surface.slope -= 4.0 * surge.heightMetres * inside * (out.x * surge.along + out.y * surge.across);
  }
  surface.height += surface.surged;
  return surface;
}
