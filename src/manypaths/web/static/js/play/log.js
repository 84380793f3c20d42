// A game's log: a recap of each turn, which opens into the lines that it sums up.
import { h, put } from "../lib/dom.js";
import { Trace } from "../table/trace.js";

class Turn {
  title = h("b");
  recap = h("span", { class: "recap" });
  trace = new Trace();
  element = h("details", { ontoggle: () => this.drawDetail() });

  constructor() {
    this.trace.element.role = "list";
    put(this.element, h("summary", null, this.title, this.recap), this.trace.element);
  }

  /** The lines from `fresh` on are those that the player has not yet acted on. */
  show(lines, sentences, fresh, unsupported) {
    const hasTitle = lines[0].kind === "turn";
    Object.assign(this, { lines: lines.slice(Number(hasTitle)), fresh: fresh - Number(hasTitle) });
    put(this.title, hasTitle ? lines[0].text : "Before the game");
    const named = unsupported.filter((name) => sentences.some((sentence) => sentence.includes(name)));
    put(
      this.recap,
      sentences.map((sentence) => h("span", null, sentence)),
      named.length > 0 && h("span", { class: "unplayed" }, `⚠ Not played in full: ${named.join(" · ")}`),
    );
    this.element.classList.toggle("latest", fresh < lines.length);
    this.drawDetail();
  }

  drawDetail() {
    if (this.element.open) this.trace.show(this.lines, this.fresh, this.lines.length);
  }
}

export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": "What happened", tabindex: "0" });
  lines = [];
  turns = new Map(); // by the number of their first line
  isFollowing = true; // the latest turn, unless the player has scrolled back or opened another

  constructor() {
    const { element } = this;
    const isAtEnd = () => element.scrollHeight - element.scrollTop - element.clientHeight < 40;
    element.addEventListener("scroll", () => (this.isFollowing = isAtEnd()));
    element.addEventListener("toggle", () => (this.isFollowing = isAtEnd()), true);
    new ResizeObserver(() => this.follow()).observe(element);
  }

  follow() {
    if (this.isFollowing) this.element.scrollTop = this.element.scrollHeight;
  }

  /** `game` has only what is new. `seen` is how many lines there were when the player last moved. */
  show(game, seen) {
    const { element, turns } = this;
    this.lines = [...this.lines.slice(0, game.trace_from), ...game.trace];
    const firsts = game.recaps.map((recap) => recap.line);
    for (const [first, turn] of turns) {
      if (first >= firsts[0] && !firsts.includes(first)) (turn.element.remove(), turns.delete(first));
      turn.element.classList.remove("latest");
    }
    const unsupported = Object.keys(game.board.cards).filter((name) => game.board.cards[name][0].unread);
    game.recaps.forEach(({ line, sentences }, at) => {
      if (!turns.has(line)) element.append(turns.set(line, new Turn()).get(line).element);
      const fresh = (seen || this.lines.length) - line;
      turns.get(line).show(this.lines.slice(line, firsts[at + 1]), sentences, fresh, unsupported);
    });
    this.follow();
  }

  /** What has just happened, in a line. */
  get news() {
    return this.lines.findLast((line) => line.kind === "event" && !line.is_routine)?.text;
  }
}
