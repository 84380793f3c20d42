// Text with its mana symbols drawn and its rule numbers linked.
import { h } from "./dom.js";
import { symbol } from "./symbols.js";

const SYMBOL = /\{([0-9A-Z]{1,7}(?:\/[0-9A-Z]){0,2})\}/;
const RULE = /(\b[1-9]\d\d\.\d+[a-z]{0,2}\b|(?<=\b[Rr]ules? )[1-9]\d\d\b)/;

export const symbols = (text) =>
  String(text)
    .split(SYMBOL)
    .map((part, at) => (at % 2 ? symbol(part) : part));

/** By manypaths' number, what to show for each rule that the user's rulebook has otherwise. */
export const renumbered = new Map();

/** `cited` numbers are manypaths' own; the others are those of the user's rulebook. */
export function ruleLink(number, cited = false) {
  const shown = (cited && renumbered.get(number)) || number;
  const isMissing = shown.includes(" "); // it names the edition that has the rule
  const linked = isMissing ? number : shown;
  return h(
    "a",
    {
      class: "rule",
      href: `#/rule/${encodeURIComponent(linked)}${isMissing ? "?cited" : ""}`,
      "data-rule": linked,
      "data-cited": isMissing,
    },
    shown,
  );
}

export const rich = (text, cited = true) =>
  String(text)
    .split(RULE)
    .map((part, at) => (at % 2 ? ruleLink(part, cited) : symbols(part)));

export const cite = (rules) =>
  rules?.length > 0 &&
  h(
    "span",
    { class: "cites" },
    rules.map((number) => [ruleLink(number, true), " "]),
  );

export const cardLink = (name) => h("a", { href: `#/card/${encodeURIComponent(name)}` }, name);

/** Rules text as on a card: a paragraph a line, with reminders in italics. */
export const paragraphs = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) =>
      h(
        "p",
        null,
        line.split(/(\([^()]*\))/).map((part, at) => (at % 2 ? h("i", null, symbols(part)) : symbols(part))),
      ),
    );

export const sentence = (text) =>
  /^[\w-]+\.\w+:/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

export const count = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

export const manaOf = (letters) => [...letters].map((letter) => symbol(letter));
