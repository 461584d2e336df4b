// Places and lights a vertex of an instanced model, for `solid.wgsl` and `glass.wgsl`.

struct Vertex {
  @location(0) position: vec3f,
  // Then 1 if it has two sides.
  @location(1) normal: vec4f,
  @location(2) colour: vec4f,
  // How much it takes the instance's paint, shines, sways and glows.
  @location(3) finish: vec4f,
}

struct Instance {
  // Position, then scale.
  @location(4) placement: vec4f,
  @location(5) rotation: vec4f,
  // Paint, then how much sun reaches it.
  @location(6) paint: vec4f,
  @location(7) flash: f32,
  @location(8) opacity: f32,
}

const CORE = vec3f(0.2, 0.22, 0.1);

struct Lit {
  clip: vec4f,
  colour: vec3f,
  // From 0 where it faces the eye to 1 at its outline.
  grazing: f32,
}

fn lightVertex(in: Vertex, instance: Instance) -> Lit {
  var position = instance.placement.xyz + turnedBy(instance.rotation, in.position) * instance.placement.w;
  let gust = TAU * frame.seconds * 0.4 + dot(position, vec3f(0.21, 0.3, 0.17));
  position += in.finish.z * sin(gust) * vec3f(0.8, 0.7, 0.5);

  let metres = distance(position, frame.eye);
  let toEye = (frame.eye - position) / metres;
  let front = turnedBy(instance.rotation, in.normal.xyz);
  // Light comes through what is thin enough to have two sides, so both keep facing the sky.
  let side = clamp(6.0 * dot(front, toEye), -1.0, 1.0);
  let normal = mix(front, vec3f(front.x * side, abs(front.y), front.z * side), in.normal.w);
  let sun = saturate(dot(normal, frame.air.toSun) * 0.85 + 0.15) * instance.paint.a;
  // The sky lights from above, and the bright sea and sand from below and beside the eye.
  let fill = 0.07 * normal.y + 0.16 * saturate(dot(normal, toEye));
  let light = daylight(sun) + fill * (1.0 - sun);
  let surface = in.colour.rgb * mix(vec3f(1.0), instance.paint.rgb, in.finish.x);
  var colour = surface * mix(light, vec3f(1.15), in.finish.w);

  let gloss = in.finish.y * in.finish.y;
  let grazing = 1.0 - saturate(dot(normal, toEye));
  colour = mix(colour, frame.air.horizon, gloss * 0.4 * grazing * grazing * grazing);
  let highlight = saturate(dot(reflect(-toEye, normal), frame.air.toSun) * 3.0 - 2.0);
  colour += frame.air.sunlight * (highlight * highlight * gloss * 0.45 * instance.paint.a);

  // What is both painted and glowing is fire or smoke, and is hottest or thickest in its middle.
  colour += CORE * (in.finish.x * in.finish.w * (1.0 - grazing) * (1.0 - grazing));
  colour = mix(colour, vec3f(1.0), instance.flash * (0.6 + 0.4 * grazing));

  let air = haze(position, metres);
  return Lit(toClip(position), mix(colour, air.rgb, air.a), grazing);
}
