// What is said of an object that has been clicked: what it can do, why not, and its layers.
import { faceOf, picturedCard } from "../lib/card.js";
import { h } from "../lib/dom.js";
import { cardLink, cite, manaOf, rich, sentence, symbols } from "../lib/text.js";
import { actionRow } from "./prompt.js";

export function menu(options, refusals, table) {
  return [
    options.length > 0 &&
      h(
        "div",
        { class: "actions" },
        options.map((option) => actionRow(option, table)),
      ),
    refusals.map((refusal) =>
      h(
        "div",
        { class: "refusal", role: "alert" },
        h("b", null, "Can’t ", symbols(refusal.action)),
        h("p", null, rich(sentence(refusal.reasons.join("; "))), ". ", cite(refusal.rules)),
      ),
    ),
  ];
}

const layerRow = (step) =>
  h(
    "li",
    null,
    h("span", { class: "layer", title: step.layer && `Layer ${step.layer}` }, step.layer || "•"),
    h(
      "div",
      null,
      h("p", null, h("b", null, step.source), step.text && h("i", null, " ", symbols(step.text))),
      h("p", null, symbols(step.changes.join("; ")), " ", cite(step.rules)),
    ),
  );

export function details(object, scene, found) {
  const produce = found?.could_produce;
  const otherFaces = scene.cards[object.card]?.filter((face) => face.name !== object.name) ?? [];
  return h(
    "div",
    { class: "details" },
    h("div", { class: "shown" }, picturedCard(faceOf(object, scene.cards), object.name && object.card)),
    h(
      "div",
      null,
      typeof produce === "string" &&
        h(
          "p",
          { class: "produce" },
          h("b", null, "Could produce "),
          produce ? manaOf(produce) : "no mana",
          " ",
          cite(["106.7"]),
        ),
      found?.steps && [
        h("h3", null, "Layers"),
        h("ol", { class: "layers", "aria-label": "Layers" }, found.steps.map(layerRow)),
        found.steps.length === 1 && h("p", { class: "fine" }, "No effect changes it."),
      ],
      object.card && h("p", { class: "fine" }, "Rulings and rules: ", cardLink(object.card)),
    ),
    otherFaces.length > 0 &&
      h(
        "div",
        { class: "shown" },
        otherFaces.map((face) => picturedCard(face)),
      ),
  );
}
