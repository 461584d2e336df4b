// What `coat_blended.wgsl` offers, for a tier that smooths no edges. A coat is one word, so laying
// it takes a software renderer a few instructions instead of dozens.

alias Coat = u32;

fn coatOf(colour: vec3f, gloss: f32) -> Coat {
  return pack4x8unorm(vec4f(colour, gloss));
}

fn colourAndGloss(coat: Coat) -> vec4f {
  return vec4f(vec4i((vec4u(coat) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u))) * (1.0 / 255.0);
}

fn laid(under: Soil, over: Soil, metres: f32, edge: f32, sharp: f32) -> Soil {
  let isOver = metres > edge;
  return Soil(select(under.coat, over.coat, isOver), select(under.tone, over.tone, isOver), select(under.trodden, over.trodden, isOver));
}
