// A model that hides what is behind it, lit for each pixel, with shadows and its material's relief.
// `model.wgsl` goes in front of this.

struct Varyings {
  @builtin(position) @invariant clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  // Then how much it shines.
  @location(2) colour: vec4f,
  @location(3) air: vec4f,
  // In its material's tiles, along the model's own axes. Where it is cut out, among the leaves.
  @location(4) inMaterial: vec3f,
  @location(5) @interpolate(flat) rotation: vec4f,
  // Its material, and then the last three of `Point.finish`.
  @location(6) @interpolate(flat) finish: vec4f,
  @location(7) @interpolate(flat) state: vec4f,
  // Then how much of the shadowed lamp reaches it.
  @location(8) lamplight: vec4f,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let point = pointOf(in, instance);
  let material = materialOf(in);
  var out: Varyings;
  out.clip = toClip(point.position);
  out.position = point.position;
  out.normal = point.normal;
  out.colour = vec4f(point.colour, point.finish.x);
  out.air = hazeAt(point.position);
  out.inMaterial = select(in.position * instance.placement.w / (in.colour.a * f32(WIDEST_TILE_METRES)), in.surface.xyz, IS_CUT);
  out.rotation = instance.rotation;
  out.finish = vec4f(f32(select(material, 0, material == WINDOW)), point.finish.yzw);
  out.state = point.state;
  if (!IS_PLAIN) {
    out.lamplight = vec4f(lampsAtVertex(point.position, point.normal), firstLampPastModels(point.position, point.normal));
  }
  return out;
}

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  let normal = unit(in.normal);
  var point = Point(in.position, normal, in.colour.rgb, vec4f(in.colour.a, in.finish.yzw), in.state);
  if (IS_CUT) {
    let leaf = leafAt(in.inMaterial.xy);
    if (leaf.y < 0.5) {
      discard;
    }
    point.colour *= 0.6 + 0.55 * leaf.x;
  } else {
    // The material is laid on from whichever of the model's own sides the surface faces most.
    let own = abs(turnedBy(in.rotation * vec4f(1.0, 1.0, 1.0, -1.0), normal));
    let isLevel = own.y > 0.93;
    let across = select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, 1.0), own.x > own.z && !isLevel);
    let down = select(vec3f(0.0, -1.0, 0.0), vec3f(0.0, 0.0, 1.0), isLevel);
    let relief = reliefAt(vec2f(dot(in.inMaterial, across), dot(in.inMaterial, down)), i32(in.finish.x));
    point.normal = unit(normal + turnedBy(in.rotation, across * relief.x + down * relief.y));
    point.colour *= relief.z;
    point.finish.x *= relief.w;
  }
  point.state.x *= sunPastModelsOn(in.position, normal);
  var lamplight: Lamplight;
  if (!IS_PLAIN) {
    lamplight = lampsAtPixelBy(in.lamplight.a, in.lamplight.rgb, in.position, point.normal);
  }
  return opaque(mix(lit(point, lamplight).rgb, in.air.rgb, in.air.a), metresAhead(in.clip));
}
