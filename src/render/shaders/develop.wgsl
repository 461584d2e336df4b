// Adds bloom, and brings the picture into the screen's range. The curve is straight through the
// middle tones, so the colours that were painted are the colours that are shown.

@group(0) @binding(2) var picture: texture_2d<f32>;

const EXPOSURE = 1.06;
const BLOOM = 1.0;
// Above the shoulder the curve bends over towards white, and below the toe it deepens.
const SHOULDER = 0.82;
const TOE = 0.3;
// How much of what overflows one channel spills into the others, as it does on film.
const SPILL = 0.22;
const VIGNETTE = 0.5;

@fragment
fn develop(in: Pixel) -> @location(0) Opaque {
  let out = dot(in.screen - 0.5, in.screen - 0.5);
  let exposed = textureLoad(picture, vec2i(in.place.xy), 0).rgb * (EXPOSURE - VIGNETTE * out * out);
  var colour = exposed + bloomIn(read(in.screen)) * BLOOM;
  colour += SPILL * max(max(colour.r, max(colour.g, colour.b)) - 1.1, 0.0);
  let room = 1.0 - saturate((colour - SHOULDER) * (1.0 / (3.0 * (1.0 - SHOULDER))));
  let under = max(TOE - colour, vec3f(0.0));
  colour = min(colour, vec3f(SHOULDER)) + (1.0 - SHOULDER) * (1.0 - room * room * room);
  colour -= colour * under * under * 2.0;
  return written(vec4f(colour, dot(colour, vec3f(0.35, 0.5, 0.15))));
}
