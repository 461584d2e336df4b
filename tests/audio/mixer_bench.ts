// `deno bench -A tests/audio/mixer_bench.ts`. Each run mixes one second, so 33 ms is 30x real time.

import { CLIP_INDEX } from "../../src/audio/clips.ts";
import { Ear, Frame, NO_CLIP, Source } from "../../src/audio/desk.ts";
import { BLOCK_SECONDS } from "../../src/audio/mixer/block.ts";
import { fixture, makeMixer } from "./studio.ts";

for (const [voices, blended] of [[64, 24], [16, 4], [0, 0]]) {
  const mixer = makeMixer({ "engine-wasp-on": 300, "engine-wasp-off": 150 }, [
    fixture("stereo_48k"),
  ]);
  mixer.faders.playlist = 0;
  const showFrame = () => {
    mixer.beginFrame(Object.assign(new Frame(), { echo: 1 }));
    for (let ear = 0; ear < 4; ear++) mixer.addEar(new Ear());
    for (let owner = 0; owner < voices; owner++) {
      mixer.hold(Object.assign(new Source(), {
        clip: CLIP_INDEX["engine-wasp-on"],
        blendClip: owner < blended ? CLIP_INDEX["engine-wasp-off"] : NO_CLIP,
        blend: 0.5,
        owner,
        rate: 0.6 + owner / voices,
        reachMetres: 9.5,
        position: [owner - 30.5, 0, 10.5],
      }));
    }
    mixer.endFrame();
  };

  Deno.bench(`${voices} voices (${blended} of them engines), four ears, reverb and music`, () => {
    showFrame();
    for (let seconds = 0; seconds < 1; seconds += BLOCK_SECONDS) mixer.render();
  });
}
