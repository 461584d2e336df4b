// A prop that has faded, or the glass in one that has not. `lanternlit.wgsl` goes in front of this.

const GLASS_OPACITY = 0.55;

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  return vec4f(shaded(in), 1.0) * select(in.finish.z, GLASS_OPACITY, in.finish.z == 1.0);
}
