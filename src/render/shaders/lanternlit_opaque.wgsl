// `lanternlit.wgsl` goes in front of this.

@fragment
fn fragment(in: Varyings) -> @location(0) Opaque {
  return opaque(shaded(in), metresAhead(in.clip));
}
