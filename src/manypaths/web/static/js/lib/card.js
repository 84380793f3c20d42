// A card, drawn from its text.
import { addArt } from "./art.js";
import { crest } from "./crest.js";
import { h } from "./dom.js";
import { paragraphs, symbols } from "./text.js";

const BASICS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };

/** The letters of the mana that a land's types and text show. It is for looks only. */
export function manaShown(face) {
  const written = (face.text.match(/Add [^.]*/g) ?? []).join("").match(/(?<=\{)[WUBRGC](?=\})/g) ?? [];
  return [
    ...new Set([
      ...Object.keys(BASICS)
        .filter((basic) => face.type_line.includes(basic))
        .map((basic) => BASICS[basic]),
      ...written,
    ]),
  ].join("");
}

/** The frame's two inks: by color, or for a land, by its mana. */
export function frame(face) {
  const land = face.type_line.includes("Land");
  let colors = face.colors ?? (face.cost.match(/[WUBRG]/g) ?? []).join("");
  if (land && !colors) colors = manaShown(face).replace("C", "");
  const kinds = [...new Set(colors)];
  const inks = kinds.length > 2 ? ["M"] : kinds.length ? kinds : [land ? "L" : "C"];
  return { "--ink-1": `var(--${inks[0]})`, "--ink-2": `var(--${inks.at(-1)})` };
}

/** An object on the board, in the shape of a printed face. */
export function faceOf(object, cards) {
  const faces = cards[object.card] ?? [];
  const printed = faces.find((candidate) => candidate.name === object.name);
  const inPlay = object.zone === "battlefield";
  const halves = !inPlay && faces.length > 1 && faces.map((half) => half.name).join(" // ") === object.name;
  const text = object.mode_texts?.length
    ? object.mode_texts.map((mode) => `• ${mode}`).join("\n")
    : !inPlay && printed
      ? [printed, ...(object.zone === "stack" ? [] : faces.filter((other) => other !== printed))]
          .map((part) => (part === printed ? part.text : `// ${part.name} ${part.cost} — ${part.type_line}`))
          .join("\n")
      : halves
        ? faces.map((part) => `${part.name} ${part.cost}: ${part.text}`).join("\n")
        : object.abilities.join("\n");
  return {
    name: object.name || (object.card ? object.card + (object.face_down ? " (face down)" : "") : "Face down"),
    cost: halves ? faces.map((half) => half.cost).join(" // ") : object.cost,
    colors: object.source_colors ?? object.colors,
    type_line: (object.token ? "Token " : "") + object.type_line,
    text,
    unread: object.unread,
    isBack: inPlay && faces.indexOf(printed) > 0,
    power: !inPlay && printed ? printed.power : String(object.power ?? ""),
    toughness: !inPlay && printed ? printed.toughness : String(object.toughness ?? ""),
    loyalty: String(object.counters.loyalty ?? printed?.loyalty ?? ""),
    defense: String(object.counters.defense ?? printed?.defense ?? ""),
  };
}

export const sizeOf = (face) =>
  face.power ? `${face.power}/${face.toughness}` : face.loyalty || face.defense || "";

/** The mark of an unsupported card, with the text that does nothing. */
export const unplayed = ({ unread }) =>
  unread &&
  h(
    "span",
    { class: "unplayed" },
    h("b", null, "⚠ Not played"),
    h("span", null, ": ", symbols(unread.join(" "))),
  );

/** The parts of a card, for an element of the class `card`. They are spans, to suit a button. */
export const cardParts = (face) => [
  h(
    "span",
    { class: "title" },
    h("span", { class: "name" }, face.name),
    h("span", { class: "cost" }, symbols(face.cost)),
  ),
  crest(face),
  h("span", { class: "type" }, face.type_line),
  h("span", { class: ["text", face.text.length > 190 && "long"] }, paragraphs(face.text)),
  unplayed(face),
  sizeOf(face) && h("span", { class: ["size", !face.power && "loyalty"] }, sizeOf(face)),
];

export const card = (face) => h("div", { class: "card", style: frame(face) }, cardParts(face));

/** A card with its picture above it, if pictures are on. */
export const picturedCard = (face, name) =>
  addArt(h("div", { class: "whole" }, card(face)), name, "normal", face.isBack);
