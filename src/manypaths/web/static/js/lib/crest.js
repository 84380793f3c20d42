// What a card shows in place of a picture: its color, and a tint, a pattern and letters from its name.
import { h } from "./dom.js";
import { emblem } from "./symbols.js";

const PATTERNS = ["bend", "chevron", "rays", "rings", "bars", "quarters", "spots"];

/** FNV-1a. */
const hash = (text) =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0), 16777619) >>> 0, 2166136261);

/** "Ocelot Pride" is Op, and "Ragavan, Nimble Pilferer" is Ra. */
function initials(name) {
  const words = name.split(/,| \/\/ | Token$/)[0].match(/\p{Lu}[\p{L}'’]*/gu) ?? [name];
  return words.length > 1 ? words[0][0] + words.at(-1)[0].toLowerCase() : words[0].slice(0, 2);
}

/** A basic land needs only its mana symbol. */
export function crest({ name, type_line: typeLine }) {
  if (typeLine.includes("Basic")) return h("span", { class: "window" }, emblem(typeLine));
  const number = hash(name);
  return h(
    "span",
    {
      class: ["window", "crest", PATTERNS[(number >>> 9) % PATTERNS.length]],
      style: { "--hue": number % 360, "--light": `${32 + ((number >>> 16) % 28)}%` },
      "data-letters": initials(name),
      "aria-hidden": "true",
    },
    emblem(typeLine),
  );
}
