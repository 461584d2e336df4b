// The band's instruments: presets of the sound font, and the amplifier that it goes through.

export type Preset = [bank: number, program: number];

export interface Instrument {
  /** All of these sound together. */
  presets: Preset[];
  mutedPresets?: Preset[];
  /** The lowest and highest pitches. Drums have none. */
  range?: [string, string];
  /** FFmpeg filters, which are given the instrument at -20 LUFS. */
  tone: string[];
  /** The shares that are sent to each reverb. */
  spring: number;
  room: number;
}

const lowCut = (hertz: number) => `highpass=f=${hertz}`;
const highCut = (hertz: number) => `lowpass=f=${hertz}`;
const band = (hertz: number, decibels: number) => `equalizer=f=${hertz}:t=o:w=1.3:g=${decibels}`;
const drive = (decibels: number) => `volume=${decibels}dB,asoftclip=type=tanh`;
const slapback = (milliseconds: number, share: number) => `aecho=1:1:${milliseconds}:${share}`;
const throb = (hertz: number, depth: number) => `tremolo=f=${hertz}:d=${depth}`;
const squeeze = (attack: number) =>
  `acompressor=threshold=0.09:ratio=3:attack=${attack}:release=90`;
/** The sampled guitar is loudest near 3 kHz, where the ear tires. */
const NECK_PICKUP = band(3100, -5);
const CABINET = [highCut(5200), highCut(7000)];

/** The clean guitar has the twang, and the jazz guitar the body that it lacks. */
const GUITAR = {
  presets: [[0, 27], [0, 26]],
  mutedPresets: [[0, 28]],
  range: ["E2", "E6"],
} satisfies Partial<Instrument>;

export const TWANG_GUITAR: Instrument = {
  ...GUITAR,
  tone: [lowCut(130), NECK_PICKUP, squeeze(10), drive(16), ...CABINET, slapback(105, 0.2)],
  spring: 0.42,
  room: 0.1,
};

export const HOT_GUITAR: Instrument = {
  ...GUITAR,
  tone: [lowCut(150), NECK_PICKUP, band(850, -3), drive(18), ...CABINET, band(2000, 2)],
  spring: 0.36,
  room: 0.1,
};

export const FUZZ_GUITAR: Instrument = {
  ...GUITAR,
  tone: [
    lowCut(170),
    NECK_PICKUP,
    band(400, 3),
    drive(26),
    ...CABINET,
    band(3200, -3),
    slapback(117, 0.18),
  ],
  spring: 0.28,
  room: 0.14,
};

export const RHYTHM_GUITAR: Instrument = {
  ...GUITAR,
  presets: [[0, 27]],
  tone: [lowCut(170), NECK_PICKUP, drive(11), band(350, -2), ...CABINET],
  spring: 0.3,
  room: 0.12,
};

export const THROBBING_GUITAR: Instrument = {
  ...RHYTHM_GUITAR,
  tone: [...RHYTHM_GUITAR.tone, throb(7.2, 0.55)],
};

export const STEEL_GUITAR: Instrument = {
  presets: [[8, 26]],
  range: ["C3", "E6"],
  tone: [lowCut(160), squeeze(2), drive(8), highCut(5000), slapback(326, 0.16)],
  spring: 0.25,
  room: 0.35,
};

export const UKULELE: Instrument = {
  presets: [[8, 24]],
  range: ["C3", "A5"],
  tone: [lowCut(180), band(350, -3)],
  spring: 0,
  room: 0.3,
};

export const ELECTRIC_BASS: Instrument = {
  presets: [[0, 34]],
  range: ["E1", "G3"],
  tone: [lowCut(45), squeeze(8), drive(10), band(230, -2), band(900, 3), highCut(3500)],
  spring: 0,
  room: 0,
};

export const DOUBLE_BASS: Instrument = {
  ...ELECTRIC_BASS,
  presets: [[0, 32]],
  tone: [lowCut(70), squeeze(12), drive(10), band(800, 4)],
};

export const ORGAN: Instrument = {
  presets: [[0, 17]],
  range: ["C3", "C7"],
  tone: [
    lowCut(300),
    lowCut(300),
    drive(11),
    "vibrato=f=6.4:d=0.06",
    throb(6.4, 0.18),
    highCut(6000),
  ],
  spring: 0.14,
  room: 0.25,
};

export const VIBES: Instrument = {
  presets: [[0, 11]],
  range: ["F3", "F6"],
  tone: [lowCut(170), throb(4.6, 0.25)],
  spring: 0,
  room: 0.4,
};

export const MARIMBA: Instrument = { ...VIBES, presets: [[0, 12]], tone: [lowCut(200)], room: 0.3 };

const HORN = { tone: [lowCut(170), band(3000, -2), highCut(8000)], spring: 0.08, room: 0.35 };
export const TRUMPET: Instrument = { ...HORN, presets: [[0, 56]], range: ["F#3", "C6"] };
export const BRASS: Instrument = { ...HORN, presets: [[0, 61]], range: ["E3", "C6"] };
export const TENOR_SAX: Instrument = { ...HORN, presets: [[0, 66]], range: ["G#2", "E5"] };
export const MUTED_TRUMPET: Instrument = { ...TRUMPET, presets: [[0, 59]] };
export const CLARINET: Instrument = { ...HORN, presets: [[0, 71]], range: ["D3", "G6"] };
export const ACCORDION: Instrument = { ...HORN, presets: [[0, 21]], range: ["F3", "A6"] };

export const BASSOON: Instrument = {
  ...HORN,
  presets: [[0, 70]],
  range: ["Bb1", "C5"],
  tone: [lowCut(90)],
};

export const TUBA: Instrument = {
  presets: [[0, 58]],
  range: ["D1", "F4"],
  tone: [lowCut(48), squeeze(8), drive(13), band(700, 5)],
  spring: 0,
  room: 0.06,
};

export const PLUCKED_STRINGS: Instrument = { ...MARIMBA, presets: [[0, 45]], range: ["C3", "C6"] };
export const XYLOPHONE: Instrument = { ...MARIMBA, presets: [[0, 13]], range: ["F4", "C8"] };

export const DRUMS: Instrument = {
  presets: [[128, 0]],
  tone: [lowCut(55), band(90, -2), band(400, -2), band(2500, 4), squeeze(12), drive(5)],
  spring: 0,
  room: 0.22,
};

export const BRUSHES: Instrument = {
  ...DRUMS,
  presets: [[128, 40]],
  tone: [lowCut(90), band(3000, 4)],
};
