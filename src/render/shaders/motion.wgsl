// How far each pixel moves while the shutter is open, from its depth. Within a racer's outline it
// is that racer's motion, with a soft margin so that the scenery does not smear the racer.

struct Mover {
  // On the screen, from -1 to 1; then one over its radii there.
  outline: vec4f,
  // As `Motion.scenery`, but z is how far ahead its nearest point is.
  travel: vec4f,
}

struct Motion {
  // How far what stands still moves past the eye, in clip space.
  scenery: vec4f,
  movers: array<Mover, MOST_MOVERS>,
}

@group(0) @binding(2) var<uniform> moving: Motion;

@fragment
fn motion(in: Pixel) -> @location(0) Opaque {
  let ahead = max(read(in.screen).a, 1.0);
  let place = (in.screen - 0.5) * vec2f(2.0, -2.0);
  var travel = moving.scenery;
  for (var index = 0; index < MOST_MOVERS; index++) {
    let mover = moving.movers[index];
    let inside = saturate((1.35 - length((place - mover.outline.xy) * mover.outline.zw)) * 2.8);
    let isThere = mover.outline.z > 0.0 && ahead > mover.travel.z - 2.0;
    travel = mix(travel, mover.travel, select(0.0, inside, isThere));
  }
  let moved = (travel.xy - place * travel.w) / ahead * vec2f(0.5, -0.5) / MOST_MOTION;
  return written(vec4f(STILL + 0.49 * moved / max(length(moved), 1.0), 0.0, 1.0));
}
