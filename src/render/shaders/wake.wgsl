// Ribbons that lie on the waves: the foam of wakes, and the shadows of boats.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) pattern: vec2f,
  // From -1 to 1 across the ribbon, foam down its middle, foam at its edges, and shadow.
  @location(1) marks: vec4f,
  @location(2) foam: vec3f,
}

@vertex
fn vertex(@location(0) place: vec2f, @location(1) marks: vec4f) -> Varyings {
  let heights = heightsAt(place);
  let position = vec3f(place.x, seaSurface(place, heights.x).height, place.y);
  // Brought towards the eye, which clears the coarser water without seeming to float above it.
  let toEye = frame.eye - position;
  let nearer = position + toEye * min(0.5, (0.1 + 0.004 * length(toEye)) / max(toEye.y, 0.8));
  let sun = sunOnWater(heights.y);
  return Varyings(toClip(nearer), place / 7.0, marks * vec4f(1.0, 1.0, 1.0, 0.4 + 0.6 * sun), foamColour(sun));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  let lace = textureSample(ripples, tiled, in.pattern).b;
  let out = abs(in.marks.x);
  let middle = saturate(1.15 - out * 1.9) * in.marks.y;
  let edge = saturate(1.0 - abs(out - 0.76) * 4.2) * in.marks.z;
  let amount = max(middle, edge);
  let foam = saturate((amount + lace - 0.95) * 4.0) * saturate(amount * 6.0) * 0.92;

  // Churned water is pale with bubbles even where no foam lies on it.
  let body = 1.0 - out * out;
  let churn = body * in.marks.z * 0.32 * (1.0 - foam);
  let shadow = body * in.marks.w;
  let colour = in.foam * (foam + churn * vec3f(0.55, 0.95, 0.98)) + frame.deeps * (shadow * 0.25);
  return vec4f(colour, foam + churn + shadow);
}
