// What `sim` and `mana` found. The server draws the charts.
import { h } from "../lib/dom.js";
import { cardLink, count, symbols } from "../lib/text.js";

const COLORS = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colorless" };

const chart = (drawing) => new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
const notice = (text) => text && h("p", { class: "notice" }, text);

const table = ({ heading, rows, of_cards: ofCards }) => [
  heading && h("h3", null, heading),
  h(
    "div",
    { class: "bars" },
    rows.map(({ label, cost, value, note, chart: drawing }) => [
      h(
        "span",
        { class: "label" },
        ofCards ? cardLink(label) : label,
        cost && [" ", h("span", { class: "cost" }, symbols(cost))],
      ),
      chart(drawing),
      h("span", { class: "value" }, h("b", null, value), h("small", null, " ", note)),
    ]),
  ),
];

const figure = ({ title, about, tables, chart: drawing, legend }) =>
  h(
    "figure",
    { class: "panel" },
    h("figcaption", null, h("b", null, title), h("span", { class: "fine" }, about)),
    tables?.map(table),
    drawing && chart(drawing),
    legend &&
      h(
        "p",
        { class: "legend" },
        legend.map(({ label, color }) => h("span", null, h("i", { class: color }), label)),
      ),
  );

function title(kind, result) {
  const games = count(result.games, "game");
  if (kind === "sim") return `${result.seats.map((seat) => seat.deck).join(" against ")}: ${games}`;
  return `The mana of ${result.deck}: ${games} on the ${result.on_draw ? "draw" : "play"}`;
}

export function jobResult({ kind, result, figures, timed_out: timedOut }) {
  const stopped = timedOut ? "Stopped at the time limit" : "Cancelled";
  if (!result?.games) return notice(`${stopped} before any game had finished.`);
  const { errors, short_color: short } = result;
  return [
    notice(
      result.interrupted &&
        `${stopped}: these figures are from the ${count(result.games, "game")} finished by then.`,
    ),
    h("h2", null, title(kind, result)),
    notice(
      errors > 0 &&
        `${count(errors, "game")} met an engine error, and ${errors === 1 ? "is" : "are"} not scored: ${result.error_reports[0]}`,
    ),
    notice(
      short &&
        `It is shortest of ${COLORS[short]}: ${Math.round(100 * result.color_shortage[short])}% of the spells that had enough mana on curve lacked it.`,
    ),
    h("div", { class: "figures" }, figures.map(figure)),
  ];
}
