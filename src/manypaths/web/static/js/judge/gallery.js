// The judge's front page: the founding examples, and ways to begin.
import { get } from "../lib/api.js";
import { button, h, put } from "../lib/dom.js";
import { recall } from "../lib/memory.js";
import { cite, symbols } from "../lib/text.js";
import { dataNotice } from "../search/status.js";
import { fileDialog } from "./files.js";
import { linkTo } from "./link.js";
import { judgeTabs } from "./tabs.js";

const BASIC = /^(Plains|Island|Swamp|Mountain|Forest|Wastes)$/;

export async function showGallery(root, failure) {
  const list = h("div", { class: "gallery" });
  const last = recall("judge", null);
  put(
    root,
    h(
      "div",
      { class: "column wide" },
      judgeTabs("judge"),
      h(
        "div",
        { class: "lead" },
        h("h1", null, "Ask the judge"),
        h(
          "p",
          null,
          "Set up any position, play both sides, and see the rule behind everything that happens.",
        ),
        h(
          "div",
          { class: "buttons" },
          h("a", { class: "button primary", href: "#/judge/new" }, "Build a position"),
          button("Load a scenario file", () => fileDialog()),
          last && h("a", { class: "button", href: `#/judge/${last}` }, "Back to your last position"),
        ),
      ),
      failure && h("p", { class: "error", role: "alert" }, failure.message),
      dataNotice(),
      h("h2", null, "Examples"),
      list,
    ),
  );
  const { examples } = await get("judge/gallery");
  put(
    list,
    await Promise.all(
      examples.map(async (example) =>
        h(
          "article",
          { class: "example-card" },
          h("p", { class: "topic" }, example.topic),
          h(
            "h3",
            null,
            h("a", { href: await linkTo({ scenario: example.scenario }) }, symbols(example.scenario.title)),
          ),
          h("p", { class: "fine" }, example.cards.filter((name) => !BASIC.test(name)).join(" · ")),
          cite(example.rules),
        ),
      ),
    ),
  );
}
