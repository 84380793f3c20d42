// What `sim`, `goldfish` and `mana` found. The server words the findings and draws the charts.
import { h } from "../lib/dom.js";
import { cardLink, count, symbols } from "../lib/text.js";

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

export function jobResult({ result, title, caveats, accuracy, findings, figures, timed_out: timedOut }) {
  const stopped = timedOut ? "Stopped at the time limit" : "Cancelled";
  if (!result?.games && !result?.errors) return notice(`${stopped} before any game had finished.`);
  const { errors } = result;
  return [
    h("h2", null, title),
    notice(caveats.join("\n")),
    notice(
      result.interrupted &&
        `${stopped}: these figures are from the ${count(result.games, "game")} finished by then.`,
    ),
    notice(
      errors > 0 &&
        `${count(errors, "game")} met an engine error, and ${errors === 1 ? "is" : "are"} not scored: ${result.error_reports[0]}`,
    ),
    h("p", { class: "fine" }, accuracy),
    h(
      "ul",
      { class: "findings", "aria-label": "Findings" },
      findings.map((finding) => h("li", null, finding)),
    ),
    h("div", { class: "figures" }, figures.map(figure)),
  ];
}
