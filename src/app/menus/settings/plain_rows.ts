// The tabs that have nothing of their own to remember: Interface, Sound and Files.

import { button, choice, type Row, slider, toggle } from "../../../ui/mod.ts";
import type { App } from "../../app.ts";
import { dataFolder, musicFolder, settingsFolder } from "../../storage/mod.ts";

type Tell = (title: string, text: string) => void;

const UNITS = [["metric", "km/h"], ["imperial", "mph"]] as const;
const TEXT_SIZES = [["normal", "Normal"], ["large", "Large"], ["largest", "Largest"]] as const;
const MINIMAPS = [["flat", "Flat"], ["tilted", "Tilted"]] as const;
const VOLUME = { least: 0, most: 1, step: 0.05 };
const VOLUMES = [
  ["music", "Music", "In the menus and in a race."],
  ["effects", "Effects", "Engines, water, power-ups and the menus."],
  ["voice", "Announcer", "The voice that calls the race."],
] as const;

const FOLDERS = {
  settings: {
    label: "Settings",
    path: settingsFolder,
    help:
      "settings.json and bindings.json, which you may edit. A gamecontrollerdb.txt goes here too.",
  },
  data: {
    label: "Records and replays",
    path: dataFolder,
    help: "Your records, ghosts, replays and courses.",
  },
  music: {
    label: "Your music",
    path: musicFolder,
    help: "Put .ogg files here, or in menu or match within it to play only there.",
  },
};

/** Gives, for a field of that section, the deed that changes it. */
export function setterOf<Section>(app: App, section: Section) {
  return <Key extends keyof Section>(key: Key) => (value: Section[Key]) => {
    section[key] = value;
    app.applySettings();
  };
}

export function interfaceRows(app: App): Row[] {
  const section = app.settings.values.interface, set = setterOf(app, section);
  return [
    choice("Units", UNITS, section.units, set("units"), {
      help: "Kilometres and metres, or miles and yards.",
    }),
    choice("Text size", TEXT_SIZES, section.textSize, set("textSize"), {
      help: "In the menus and in a race. Larger is easier from a sofa.",
    }),
    choice("Map on land", MINIMAPS, section.minimap, set("minimap"), {
      help: "The whole course from above, or what lies ahead of your car.",
    }),
    toggle("Captions", section.captions, set("captions"), {
      help: "Shows what the announcer says.",
    }),
  ];
}

export function soundRows(app: App, tell: Tell): Row[] {
  const { sound } = app.settings.values, set = setterOf(app, sound);
  return [
    ...VOLUMES.map(([key, label, help]) => slider(label, VOLUME, sound[key], set(key), { help })),
    folderRow(FOLDERS.music, tell),
  ];
}

export function fileRows(tell: Tell): Row[] {
  return Object.values(FOLDERS).map((folder) => folderRow(folder, tell));
}

/** A path may be too long for its row, so a press shows all of it. */
function folderRow({ label, path, help }: typeof FOLDERS["data"], tell: Tell): Row {
  const show = () => tell(label, `${path()}\n${help}`);
  return button(label, show, { value: path(), help, verb: "Show in full" });
}
