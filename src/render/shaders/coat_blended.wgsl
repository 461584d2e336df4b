// A coat of ground as a colour and a gloss, whose edges are smooth.

alias Coat = vec4f;

fn coatOf(colour: vec3f, gloss: f32) -> Coat {
  return vec4f(colour, gloss);
}

fn colourAndGloss(coat: Coat) -> vec4f {
  return coat;
}

// `over` covers `under` wherever `metres` is past `edge`. An edge is 1 over `sharp` metres wide.
fn laid(under: Soil, over: Soil, metres: f32, edge: f32, sharp: f32) -> Soil {
  let cover = saturate((metres - edge) * sharp + 0.5);
  return Soil(mix(under.coat, over.coat, cover), mix(under.tone, over.tone, cover), mix(under.trodden, over.trodden, cover));
}
