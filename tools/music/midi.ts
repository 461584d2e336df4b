// Writes one player's track as a MIDI file. A pitch bend moves a whole channel, so each note takes
// the channel that has been quiet for longest.

import { type MidiEvent, writeMidi } from "midi-file";
import type { PlayedNote } from "./arranger.ts";

/** At MIDI's own tempo of two beats a second, a tick is then a millisecond. */
const TICKS_PER_BEAT = 500;
const BEND_SEMITONES = 24;
const BEND_STEP_SECONDS = 0.008;
const DRUM_BANK = 128;
const DRUM_CHANNEL = 9;
const PITCHED_CHANNELS = [...Array(16).keys()].filter((channel) => channel !== DRUM_CHANNEL);
const CONTROLLER = { bank: 0, data: 6, parameterLow: 100, parameterHigh: 101 };

export function encodeMidi(notes: PlayedNote[], seconds: number): Uint8Array {
  const events: { tick: number; event: object }[] = [];
  const send = (time: number, event: object) =>
    events.push({ tick: Math.round(time * 1000), event });
  const control = (time: number, channel: number, controllerType: number, value: number) =>
    send(time, { type: "controller", channel, controllerType, value });

  for (const channel of PITCHED_CHANNELS) {
    control(0, channel, CONTROLLER.parameterHigh, 0);
    control(0, channel, CONTROLLER.parameterLow, 0);
    control(0, channel, CONTROLLER.data, BEND_SEMITONES);
  }

  const busyUntil = new Array(16).fill(0);
  for (const note of notes.toSorted((a, b) => a.start - b.start)) {
    const { start, velocity, key: noteNumber, preset: [bank, programNumber] } = note;
    const channel = bank === DRUM_BANK
      ? DRUM_CHANNEL
      : PITCHED_CHANNELS.reduce((a, b) => busyUntil[b] < busyUntil[a] ? b : a);
    if (channel !== DRUM_CHANNEL) {
      busyUntil[channel] = start + note.seconds;
      control(start, channel, CONTROLLER.bank, bank);
      for (const [time, value] of bendsOf(note)) send(time, { type: "pitchBend", channel, value });
      send(busyUntil[channel], { type: "noteOff", channel, noteNumber, velocity: 0 });
    }
    send(start, { type: "programChange", channel, programNumber });
    send(start, { type: "noteOn", channel, noteNumber, velocity });
  }
  send(seconds + 1, { type: "endOfTrack", meta: true });

  const track = events.sort((a, b) => a.tick - b.tick).map(({ tick, event }, index) =>
    ({ ...event, deltaTime: tick - (events[index - 1]?.tick ?? 0) }) as MidiEvent
  );
  const header = { format: 0, numTracks: 1, ticksPerBeat: TICKS_PER_BEAT } as const;
  return Uint8Array.from(writeMidi({ header, tracks: [track] }));
}

/** The time and the value of each move of the pitch wheel. */
function* bendsOf(note: PlayedNote): Generator<[number, number]> {
  let last;
  for (let elapsed = 0; elapsed < note.seconds; elapsed += BEND_STEP_SECONDS) {
    const value = Math.round(note.bend(elapsed) / BEND_SEMITONES * 0x2000);
    if (value !== last) yield [note.start + elapsed, value];
    last = value;
  }
}
