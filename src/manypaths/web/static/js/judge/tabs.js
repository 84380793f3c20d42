// The ways between the judge's three pages.
import { h } from "../lib/dom.js";

const PAGES = { judge: "Positions", combo: "Combos", solve: "Puzzles" };

export const judgeTabs = (current) =>
  h(
    "nav",
    { class: "segments", "aria-label": "The judge's pages" },
    Object.entries(PAGES).map(([page, label]) =>
      h("a", { class: "button", href: `#/${page}`, "aria-current": page === current && "page" }, label),
    ),
  );
