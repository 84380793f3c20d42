// Looking for a sure win in a scenario or a Forge puzzle.
import { filePicker } from "../judge/files.js";
import { button, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { lineOfPlay, SearchPage } from "./searching.js";

const BLANK = { text: "", name: "puzzle", player: "", turns: "", seconds: "60" };
const EXAMPLE = `title: Win this turn
players:
  Alice:
    battlefield: [Slagheap Brute, 3 Mountain]
    hand: [Cinder Dart, Sweeping Sparks]
  Bob:
    life: 4
    battlefield: [Thornwall Sentinel, Fenland Adder]
`;

async function describe({ solved, complete, scenario, player, replies }) {
  if (!solved) {
    const unsure = `No sure win for ${player} was found, but not everything could be tried.`;
    return h("p", { class: "notice", role: "status" }, complete ? `${player} has no sure win.` : unsure);
  }
  return h(
    "article",
    { class: "panel situation" },
    h("h3", { role: "status" }, `${player} wins, whatever the reply`),
    replies > 1 &&
      h("p", null, `This is the line against one of the ${replies.toLocaleString("en")} that were tried.`),
    await lineOfPlay(scenario),
  );
}

/** Go to this page, with a scenario's text in it. */
export function takeToSolver(text) {
  remember("solve", { ...BLANK, text, seconds: recall("solve", BLANK).seconds });
  location.hash = "#/solve";
}

export function show(root, { signal }) {
  const page = new SearchPage("solve", { ...BLANK }, signal);
  const { form } = page;
  const take = (text, name = BLANK.name) => {
    Object.assign(form, { text, name });
    if (area.value !== text) area.value = text;
    page.changed();
  };
  const area = h("textarea", {
    class: "code",
    rows: 10,
    spellcheck: "false",
    "aria-label": "Puzzle",
    placeholder:
      "Paste a scenario or a Forge .pzl file. In the judge, “Find a win” brings its position here.",
    value: form.text,
    oninput: () => take(area.value),
  });
  return page.show(root, {
    title: "Solve a puzzle",
    about: "Find a win that holds against every block and response.",
    inputs: [
      area,
      h(
        "div",
        { class: "buttons" },
        filePicker("Choose a file", take),
        button("Use an example", () => take(EXAMPLE)),
      ),
    ],
    fields: [
      page.input("Who is to win", "player", { type: "text", min: null, placeholder: "The active player" }),
      page.input("Within turns", "turns", { placeholder: "1, or the puzzle's" }),
    ],
    action: "Look for a win",
    request: () => ({
      text: form.text,
      name: form.name,
      player: form.player.trim() || null,
      turns: form.turns ? Number(form.turns) : null,
    }),
    describe,
  });
}
