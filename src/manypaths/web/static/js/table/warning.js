// Asking first, before a card is played that is not played in full.
import { button, check, dialog, h } from "../lib/dom.js";
import { symbols } from "../lib/text.js";

const accepted = new Set(); // the cards that the player has said not to ask about

/** Call `play` at once, or when the player has read what would be left off. */
export function warnFirst(name, unread, play) {
  if (!unread || accepted.has(name)) return play();
  let isLastTime = false;
  const goAhead = () => {
    if (isLastTime) accepted.add(name);
    box.close();
    play();
  };
  const box = dialog(
    `${name} is not supported`,
    h("p", null, "It costs what it always does, but this text will do nothing:"),
    unread.map((line) => h("p", { class: "notice" }, symbols(line))),
    check("Don't ask again about this card", false, (on) => (isLastTime = on)),
    h(
      "div",
      { class: "buttons" },
      button("Play it anyway", goAhead),
      button("Keep it", () => box.close(), { class: "primary", autofocus: true }),
    ),
  );
}
