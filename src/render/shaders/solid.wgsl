// A model that hides what is behind it. `model.wgsl` goes in front of this.

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) colour: vec3f,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Varyings {
  let lit = lightVertex(in, instance);
  return Varyings(lit.clip, lit.colour);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return opaque(in.colour, metresAhead(in.clip));
}
