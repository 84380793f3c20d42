// Card pictures from Scryfall, for those who turn them on. They are asked for slowly, as it wishes.
import { get } from "./api.js";
import { button, h } from "./dom.js";
import { recall, remember } from "./memory.js";

const GAP = 500;
const arrivals = new Map();
let source = null;
let nextTurn = 0;

/** Resolves to the picture's address once it has loaded, or to null. */
async function load(query) {
  const { pictures } = await (source ??= get("status"));
  const url = `${pictures}/cards/named?${query}`;
  nextTurn = Math.max(Date.now(), nextTurn + GAP);
  await new Promise((resume) => setTimeout(resume, nextTurn - Date.now()));
  return new Promise((settle) =>
    h("img", { src: url, onload: () => settle(url), onerror: () => settle(null) }),
  );
}

/** Add a card's picture to an element once it has come: its `art_crop`, or the `normal` whole. */
export function addArt(element, name, version, isBack = false) {
  if (!name || !recall("art", false)) return element;
  const query = `${new URLSearchParams({ exact: name, format: "image", version, ...(isBack && { face: "back" }) })}`;
  if (!arrivals.has(query))
    arrivals.set(
      query,
      load(query).catch(() => null),
    );
  arrivals.get(query).then((url) => {
    if (!url) return;
    element.prepend(h("img", { class: "art", src: url, alt: "" }));
    element.classList.add("pictured");
  });
  return element;
}

/** Until it has been answered, here or under Settings. */
export function pictureOffer(onAnswer) {
  if (recall("art", null) !== null) return null;
  const answer = (on) => () => (remember("art", on), offer.remove(), onAnswer?.());
  const offer = h(
    "div",
    { class: "notice offer", role: "group", "aria-label": "Pictures" },
    h(
      "p",
      null,
      "Show the cards' pictures? They come from scryfall.com, which then learns which cards you see.",
    ),
    h("div", { class: "buttons" }, button("Show pictures", answer(true)), button("No thanks", answer(false))),
  );
  return offer;
}
