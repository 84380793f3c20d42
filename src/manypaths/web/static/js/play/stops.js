// Saying when you want to be asked: stops, yields and the bots' pace.
import { button, check, dialog, field, h, select } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { symbols } from "../lib/text.js";
import { STEPS } from "../table/board.js";

const PAUSES = [
  [1400, "Slow"],
  [700, "Normal"],
  [250, "Fast"],
  [0, "Instant"],
];
const ATTENTION = [
  ["everything", "Every spell, ability and stop"],
  ["spells", "Their spells, and threats"],
  ["threats", "Only threats"],
];
const THREATS =
  "A threat is an attack on you, or anything that targets you or yours. You are still asked in the end step before your turn.";

export const pause = () => recall("pause", 700);

/** The list without the entry if it has it, and otherwise with it. */
export const toggled = (list, entry) =>
  list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];

const attentionField = (match) =>
  field(
    "Of what opponents do, ask me about",
    select(ATTENTION, match.stops.attention, (attention) => match.setStops({ attention })),
  );

export function showStops(match) {
  const setting = (label, key) => check(label, match.stops[key], (on) => match.setStops({ [key]: on }));
  const stop = (whose, step, label) =>
    h(
      "td",
      null,
      h("input", {
        type: "checkbox",
        checked: match.stops[whose].includes(step),
        "aria-label": `${label}, ${whose === "own" ? "my turn" : "their turn"}`,
        onchange: () => match.toggleStop(whose, step),
      }),
    );
  dialog(
    "Stops and speed",
    field(
      "The bots' pace",
      select(PAUSES, pause(), (milliseconds) => remember("pause", Number(milliseconds))),
    ),
    attentionField(match),
    h("p", { class: "fine" }, THREATS),
    setting("Choose mana myself: show each payment before it is made", "ask_payment"),
    setting("Full control: stop every time I have priority", "full_control"),
    match.stops.yields.length > 0 && h("h3", null, "Always let resolve"),
    match.stops.yields.map((ability) =>
      check(symbols(ability), true, () => match.setStops({ yields: toggled(match.stops.yields, ability) })),
    ),
    h("h3", null, "If I have something to play, ask me in"),
    h(
      "table",
      { class: "stops" },
      h("tr", null, h("td"), h("th", null, "My turn"), h("th", null, "Their turn")),
      Object.entries(STEPS).map(([step, label]) =>
        h("tr", null, h("th", null, label), stop("own", step, label), stop("others", step, label)),
      ),
    ),
  );
}

export function showYields(match) {
  const { top_ability: ability, board } = match.game;
  const way = (label, detail, action) =>
    button([h("span", null, label), h("small", null, detail)], () => (box.close(), action()), {
      class: "option",
    });
  const box = dialog(
    "Yield",
    h(
      "div",
      { class: "actions" },
      ability && way("Always let this resolve", symbols(ability), () => match.alwaysYield(ability)),
      board.stack.length > 1 &&
        way("Resolve all", "Unless something new goes on the stack.", () => match.go("resolve_all")),
      way("Until my next turn", "Except for threats, or until you play something.", () =>
        match.go("own_turn"),
      ),
    ),
    attentionField(match),
    h("p", { class: "fine" }, THREATS),
  );
}
