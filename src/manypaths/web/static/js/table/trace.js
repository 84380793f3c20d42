// The story so far, with its rules.
import { h } from "../lib/dom.js";
import { cite, symbols } from "../lib/text.js";

const SHOWN = 1500; // the latest lines

export class Trace {
  element = h("ol", { class: "trace", role: "log", "aria-label": "What happened", tabindex: "0" });
  rows = new Map(); // by line number
  unfolded = new Set(); // the routine lines that have been asked for

  /** `onPick` is told the number of a line that is clicked. */
  constructor(onPick) {
    new ResizeObserver(() => this.reveal()).observe(this.element);
    if (!onPick) return;
    this.element.classList.add("steppable");
    this.element.addEventListener("click", (event) => {
      const row = event.target.closest("li[data-line]");
      if (row && !event.target.closest("a, button")) onPick(Number(row.dataset.line));
    });
  }

  /** Lines `from` up to `to` are the latest to have happened; those after are still to come. */
  show(lines, from, to, scrolls = true) {
    const wanted = new Map();
    const isFolded = (at) =>
      lines[at]?.is_routine && lines[at + 1]?.is_routine && at + 1 !== to && !this.unfolded.has(at);
    const unfold = (at) => {
      for (let place = at - 1; isFolded(place); place -= 1) this.unfolded.add(place);
      this.show(lines, from, to, false);
    };
    lines.forEach((line, at) => {
      const isEmptyStep = line.kind === "step" && at + 1 < lines.length && lines[at + 1].kind !== "event";
      const repeats = (place) =>
        place !== from &&
        place !== to &&
        !line.is_routine &&
        lines[place]?.text === line.text &&
        lines[place - 1]?.text === line.text;
      if (isEmptyStep || at < lines.length - SHOWN || repeats(at) || isFolded(at)) return;
      let times = 1;
      while (repeats(at + times)) times += 1;
      let folded = 0; // a run of routine lines is shown by its last
      while (isFolded(at - folded - 1)) folded += 1;
      const [known, said] = [this.rows.get(at), `${times} ${folded} ${line.text}`];
      const row =
        known?.said === said
          ? known
          : h(
              "li",
              {
                class: [line.kind, line.is_routine && "routine", line.is_deciding && "deciding"],
                "data-line": at,
              },
              h("span", null, symbols(line.text)),
              times > 1 && h("b", null, ` ×${times}`),
              " ",
              line.kind === "event" && cite(line.rules),
              folded > 0 && h("button", { type: "button", class: "unfold" }, `${folded} more`),
            );
      row.said = said;
      if (folded) row.querySelector(".unfold").onclick = () => unfold(at);
      row.classList.toggle("latest", from <= at && at < to);
      row.classList.toggle("later", at >= to);
      wanted.set(at, row);
    });
    for (const [at, row] of this.rows) if (wanted.get(at) !== row) row.remove();
    let next = null; // rows that stay are left in place, so that a screen reader reads only the new
    for (const row of [...wanted.values()].reverse())
      next = row.parentNode ? row : this.element.insertBefore(row, next);
    this.rows = wanted;
    if (scrolls) this.reveal();
  }

  reveal() {
    const { element } = this;
    const last = [...element.children].findLast((row) => !row.matches(".later"));
    element.scrollTop = last ? last.offsetTop + last.offsetHeight - element.clientHeight + 70 : 0;
  }
}
