import assert from "node:assert/strict";
import { DrawList } from "../../../src/scene/mod.ts";
import { NAME_ALPHABETS } from "../../../src/ui/menu/alphabets.ts";
import {
  ADDRESS_ALPHABETS,
  bodyOf,
  button,
  Carousel,
  choice,
  Dialogue,
  drawLine,
  Easel,
  heading,
  paints,
  RowList,
  slider,
  Tabs,
  TextEntry,
  toggle,
} from "../../../src/ui/mod.ts";
import { LEGENDS } from "../fixtures.ts";
import { font } from "../reading.ts";
import { readLines } from "./lines.ts";

/** One widget, filling a small window. */
function mount(widget) {
  const easel = new Easel(font), viewport = { x: 0, y: 0, width: 640, height: 480 };
  const view = { viewport, seconds: 0, preferences: { textScale: 1 }, legend: LEGENDS.keyboard };
  const draw = () => {
    easel.begin(new DrawList(), { ...view, seconds: ++view.seconds });
    widget.draw(easel, bodyOf(easel));
  };
  const lines = () => (draw(), readLines(draw));
  const still = { moved: true, isDown: false, clicked: false, wheel: 0 };
  return {
    texts: () => lines().map(({ text }) => text),
    press: (...actions) => actions.map((action) => widget.act(action, "xbox")).at(-1),
    /** The mouse, so many pixels to the right of the middle of those words. */
    point(words, deed, offset = 0) {
      const { left, right, top } = lines().find(({ text }) => text === words);
      return easel.point({ ...still, x: (left + right) / 2 + offset, y: top + 2, ...deed });
    },
  };
}

const CLICK = { clicked: true, isDown: true };

function settingsList() {
  const values = { vsync: false, size: "b", music: 0.5, resets: 0 };
  const list = new RowList(() => [
    heading("Picture"),
    toggle("Vsync", values.vsync, (on) => values.vsync = on, { help: "Stops tearing." }),
    choice(
      "Size",
      [["a", "Small"], ["b", "Fair"], ["c", "Big"]],
      values.size,
      (it) => values.size = it,
    ),
    heading("Sound"),
    slider("Music", { least: 0, most: 1, step: 0.1 }, values.music, (it) => values.music = it),
    button("Reset", () => values.resets++, { isDisabled: values.music === 0.5 }),
  ]);
  return { values, ...mount(list) };
}

Deno.test("a list passes over headings, goes round, and changes each kind of row", () => {
  const { values, press, texts } = settingsList();
  assert.ok(texts().includes("Stops tearing."));
  assert.equal(press("up", "confirm"), "refuse");
  press("down", "confirm", "down", "next", "next", "down", "previous", "previous");
  assert.deepEqual(values, { vsync: true, size: "a", music: 0.3, resets: 0 });
  assert.equal(press("previous", "previous", "previous", "previous"), "refuse");
  press("down", "confirm");
  assert.deepEqual(values, { vsync: true, size: "a", music: 0, resets: 1 });
  assert.equal(press("cancel"), undefined);
});

Deno.test("the mouse lights a row, clicks either arrow of a choice, and drags a slider", () => {
  const { values, point, press } = settingsList();
  assert.equal(point("Size"), "move");
  press("next");
  assert.equal(values.size, "c");
  point("Big", CLICK, -90);
  assert.equal(values.size, "b");
  point("Fair", CLICK, 90);
  assert.equal(values.size, "c");
  point("50%", CLICK, -60);
  assert.equal(values.music, 0.9);
  point("Vsync", { isDown: true });
  assert.deepEqual([values.music, values.vsync], [0, false]);
  point("Vsync");
  point("0%", {}, -60);
  assert.equal(values.music, 0);
});

Deno.test("a long list keeps its focus in sight, and the wheel scrolls it", () => {
  let count = 500, chosen;
  const rows = () =>
    Array.from({ length: count }, (_, row) => button(`Row ${row}`, () => chosen = row));
  const { texts, press, point } = mount(new RowList(rows));
  assert.ok(texts().length < 20);
  point("Row 3", { wheel: -1, moved: false });
  assert.equal(texts()[0], "Row 1");
  press("up", "up");
  assert.equal(texts().at(-1), "Row 499");
  count = 2;
  assert.deepEqual(texts(), ["Row 0", "Row 1"]);
  press("confirm");
  assert.equal(chosen, 1);
  count = 0;
  assert.deepEqual([texts(), press("down"), press("confirm")], [[], undefined, undefined]);
});

Deno.test("a carousel draws only the cards in sight", () => {
  const draw = (easel, area, index) =>
    drawLine(easel, area, `${index}`, { size: 20, paint: paints.WHITE });
  let chosen;
  const cards = { count: 30, pitch: 200, leastPitch: 200, draw, choose: (index) => chosen = index };
  const { texts, press, point } = mount(new Carousel(cards, 10));
  assert.deepEqual(texts(), ["8", "9", "10", "11"]);
  press("next", "next");
  assert.deepEqual(texts(), ["10", "11", "12", "13"]);
  point("13", CLICK);
  assert.equal(chosen, 13);
});

Deno.test("tabs turn by bumper and by mouse, and pass the rest to their page", () => {
  const pressed = [];
  const tab = (label) => ({
    label,
    page: new RowList(() => [button(`In ${label}`, () => pressed.push(label))]),
  });
  const { press, point } = mount(new Tabs(["One", "Two", "Three"].map(tab)));
  press("previousTab", "confirm");
  point("Two", CLICK);
  press("confirm");
  assert.deepEqual(pressed, ["Three", "Two"]);
});

Deno.test("cancel gives a dialogue its harmless answer, wherever the focus is", () => {
  const done = [],
    answers = ["Keep", "Delete"].map((label) => ({ label, run: () => done.push(label) }));
  const { press } = mount(new Dialogue({ title: "Sure?", answers }, () => done.push("closed")));
  press("next", "cancel", "confirm");
  assert.deepEqual(done, ["closed", "Keep", "closed", "Delete"]);
});

function entry(request = {}) {
  const results = [], close = () => results.push("closed");
  const done = (text) => results.push(text);
  const widget = new TextEntry({ title: "Name", mostLetters: 4, done, ...request }, close, "xbox");
  return { results, widget, ...mount(widget) };
}

Deno.test("a pad spells in any alphabet, with a capital to begin", () => {
  const { press, results } = entry();
  press("confirm", "nextTab", "next", "confirm", "nextTab", "nextTab", "option", "confirm");
  press("nextTab", "confirm", "confirm");
  press("cancel", "down", "confirm", "pause");
  assert.deepEqual(results, ["closed", "AáΒф"]);
});

Deno.test("typed text is composed, kept to length, and checked before it is taken", () => {
  const { widget, press, texts, results } = entry({
    check: (text) => text === "Zoë" ? "Taken" : undefined,
  });
  widget.type("Zoe\u0308");
  assert.equal(press("confirm"), "refuse");
  assert.ok(texts().includes("Taken"));
  assert.equal(widget.type("x\bys"), "refuse");
  press("confirm");
  assert.deepEqual(results, ["closed", "Zoëy"]);
});

Deno.test("the font has every letter of the on-screen keyboard, small and capital", () => {
  const missing = font.glyph("\ufffd");
  for (const { rows } of [...NAME_ALPHABETS, ...ADDRESS_ALPHABETS]) {
    for (const row of rows) {
      assert.equal(row.length, 10, row);
      const capitals = [...row].map((small) => small.toUpperCase()).filter((it) => it.length === 1);
      for (const letter of [...row, ...capitals]) {
        const plain = letter.normalize("NFD")[0];
        assert.notEqual(font.glyph(letter), missing, letter);
        if (plain !== letter) assert.notEqual(font.glyph(letter), font.glyph(plain), letter);
      }
    }
  }
});
