// The table that Judge and Play share: it shows a board and a decision, and turns clicks into moves.
import { errorBox } from "../lib/api.js";
import { faceOf, picturedCard } from "../lib/card.js";
import { anchor, button, dialog, h, isNarrow, keepingFocus, put, svg } from "../lib/dom.js";
import { drawArrows, linksOf, pieceFor } from "./arrows.js";
import { drawBoard, fit, indexOf } from "./board.js";
import { ignoreSecondClicks } from "./clicks.js";
import { draftFor } from "./drafts.js";
import { details, menu } from "./inspector.js";
import { watchKeys } from "./keys.js";
import { wholeCard } from "./pieces.js";
import { promptFor } from "./prompt.js";
import { warnFirst } from "./warning.js";

const PREVIEW_ROOM = 280; // pixels

export class Table {
  board = h("div", { class: "board" });
  arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  dock = h("div", { class: "dock", role: "region", "aria-label": "Decision" });
  error = errorBox();
  menu = h("div", { class: "menu", role: "group", "aria-label": "Actions", tabindex: "-1" });
  preview = h("div", { class: "preview", "aria-hidden": "true" });
  inspector = h("section", { class: "inspector", "aria-label": "Inspector" });
  examined = null;
  scene = null;
  work = null; // with the server, while there is any

  /**
   * `page` has `send(move)` and `examine(id)`, which call the server; `controls(decision)`, the
   * page's own parts of the prompt; `toolbar` and `sidebar`; and may have `largeHand` and `stops()`.
   */
  constructor(page, signal) {
    this.page = page;
    this.element = h(
      "div",
      { class: "table" },
      page.toolbar,
      h(
        "div",
        { class: "felt" },
        h("div", { class: "stage" }, this.board, this.arrows, this.preview),
        this.dock,
      ),
      h("aside", { class: "sidebar" }, this.inspector, page.sidebar),
      this.menu,
    );
    this.board.addEventListener("click", (event) => this.clicked(event));
    this.board.addEventListener("contextmenu", (event) => this.clicked(event, true));
    this.board.addEventListener("scroll", () => this.point(), true);
    for (const kind of ["pointerover", "focusin"])
      this.element.addEventListener(kind, (event) => this.hover(event));
    document.addEventListener(
      "pointerdown",
      (event) => event.target.closest(".menu, dialog") || this.closeMenu(),
      { signal },
    );
    const resizing = new ResizeObserver(() => this.scene && requestAnimationFrame(() => this.arrange()));
    resizing.observe(this.board);
    signal.addEventListener("abort", () => resizing.disconnect());
    watchKeys(this, signal);
    ignoreSecondClicks(this, signal);
  }

  show(board, decision) {
    const before = this.scene;
    const draft = (this.draft = draftFor(decision));
    this.decision = decision;
    if (decision?.kind === "x" && board.stack.length) board.stack[0].x = 0; // it is not chosen yet
    this.scene = {
      ...indexOf(board),
      draft,
      largeHand: this.page.largeHand,
      stops: this.page.stops,
      markOf: (id) => draft.markOf(id),
      pileOf: (id) => draft.pileOf(id),
      isPlayable: (id) => draft.markOf(id) === "playable",
      isNew: (id) => before !== null && !before.objects.has(id),
      lifeChange: ({ seat, life }) =>
        ({ 1: "gained", "-1": "hurt" })[Math.sign(life - (before?.board.players[seat]?.life ?? life))],
      openZone: (player, zone) => this.openZone(player, zone),
    };
    this.error.show(null);
    this.closeMenu();
    this.redraw();
    Object.assign(this.scene, { isNew: () => false, lifeChange: () => null });
    this.inspect(this.scene.objects.get(this.examined)?.zone === "battlefield" ? this.examined : null);
  }

  redraw() {
    const scrolled = this.board.querySelector(".hand.large")?.scrollLeft;
    const lost = keepingFocus(this.element, () => {
      put(this.board, drawBoard(this.scene));
      this.drawDock();
    });
    if (lost)
      (this.dock.querySelector(".tray button.option") ?? this.dock.querySelector(".bar")).focus({
        preventScroll: true,
      });
    this.board.querySelector(".hand.large")?.scrollTo(scrolled, 0);
    put(this.preview);
    this.arrange();
  }

  drawDock() {
    const asked = this.decision ? promptFor(this.decision, this) : {};
    const own = this.page.controls(this.decision);
    const fold = (event) =>
      (event.target.textContent = event.target.closest(".tray").classList.toggle("folded")
        ? "Show the choices"
        : "See the board");
    put(
      this.dock,
      asked.tray &&
        h(
          "div",
          { class: "tray" },
          h(
            "header",
            null,
            h("b", null, promptFor(this.decision, this).title),
            button("See the board", fold, { class: "quiet" }),
          ),
          h("div", { class: "body" }, asked.tray),
        ),
      this.scene.board.over && h("div", { class: "verdict", "aria-hidden": "true" }, own.title),
      this.error,
      h(
        "div",
        { class: "bar", tabindex: "-1" },
        h(
          "div",
          { class: "ask", "aria-live": "polite" },
          h("b", null, own.who, own.title ?? asked.title),
          h("span", null, own.hint ?? asked.hint),
        ),
        h("div", { class: "buttons" }, own.before, asked.buttons, own.after),
      ),
    );
  }

  arrange() {
    fit(this.board);
    this.point();
  }

  point() {
    drawArrows(this.arrows, this.board, linksOf(this.scene));
  }

  isOnBoard(id) {
    return id !== null && pieceFor(this.board, id) !== null;
  }

  /** Do one thing at a time with the server, and show what goes wrong. While busy, do nothing. */
  async attempt(work) {
    if (this.work) return;
    const { promise, resolve } = Promise.withResolvers();
    [this.work, this.element.ariaBusy] = [promise, "true"];
    try {
      await work();
    } catch (error) {
      this.closeMenu();
      this.error.show(error);
    } finally {
      [this.work, this.element.ariaBusy] = [null, "false"];
      resolve();
    }
  }

  /** The same, for what must not be dropped. */
  async whenFree(work) {
    while (this.work) await this.work;
    return this.attempt(work);
  }

  send = (move) => {
    const option = this.decision?.options.find(({ key }) => String(key) === String(move.option));
    const object = ["cast", "play"].includes(option?.verb) ? this.scene.objects.get(option.subject) : null;
    return warnFirst(object?.card, object?.unread, () => this.attempt(() => this.page.send(move)));
  };

  /** A right click only ever examines. */
  clicked(event, onlyExamine = false) {
    const piece = event.target.closest(".piece");
    if (!piece) return;
    event.preventDefault();
    const id = Number(piece.dataset.id);
    const result = onlyExamine ? undefined : this.draft.click(id, this.scene.objects.get(id));
    if (result === true) {
      this.error.show(null);
      this.redraw();
    } else if (result) this.send(result);
    else this.examine(id, this.isOnBoard(id) ? pieceFor(this.board, id) : this.dock);
  }

  /** Fill the inspector, and give what the server says of the object. */
  async inspect(id) {
    const { scene } = this;
    const object = scene.objects.get(id);
    this.examined = object ? id : null;
    const found = scene.names.has(id) ? await this.page.examine(id).catch(() => null) : null;
    if (scene !== this.scene || this.examined !== (object ? id : null)) return null;
    const close = button("✕", () => this.inspect(null), {
      class: "quiet close",
      "aria-label": "Close the inspector",
    });
    put(this.inspector, object && [close, details(object, scene, found)]);
    return found;
  }

  async examine(id, piece) {
    const { scene, draft } = this;
    const blocker = scene.objects.get(id)?.attacking >= 0 ? (draft.blocker ?? null) : null;
    const found = await this.inspect(id);
    if (!found) return;
    const blocks =
      blocker === null
        ? []
        : (await this.page.examine(blocker)).refusals.filter(
            (refusal) => refusal.action === `block ${scene.names.get(id)}`,
          );
    const [options, refusals, object] = [
      draft.optionsFor(id),
      [...found.refusals, ...blocks],
      scene.objects.get(id),
    ];
    const sheet = isNarrow() &&
      object && [
        button("✕", () => this.closeMenu(true), { class: "quiet close", "aria-label": "Close" }),
        details(object, scene, found),
      ];
    put(this.menu, menu(options, refusals, this), sheet);
    put(this.preview);
    this.opener = piece;
    anchor(this.menu, piece);
    (this.menu.querySelector(".option") ?? this.menu).focus({ preventScroll: true });
  }

  closeMenu(refocus = false) {
    if (this.menu.contains(document.activeElement))
      (refocus ? this.opener : this.dock.querySelector(".bar"))?.focus({ preventScroll: true });
    put(this.menu);
  }

  /** Show a card at full size, and mark what would pay for it. */
  hover({ target, pointerType, type }) {
    const piece = target.closest(".board .piece");
    const object = this.scene?.objects.get(Number(piece?.dataset.id));
    const planned =
      object && this.decision?.kind === "priority"
        ? this.draft.optionsFor(object.id)[0]?.pays_with
        : target.closest("[data-pays]")?.dataset.pays.split(" ");
    for (const element of this.board.querySelectorAll(".piece")) {
      const paying = element.dataset.ids
        .split(" ")
        .filter((id) => planned?.some((source) => String(source) === id)).length;
      if (paying) element.dataset.paying = element.matches(".pile") ? `pays ×${paying}` : "pays";
      else delete element.dataset.paying;
    }
    const wanted =
      object &&
      object.id !== this.examined &&
      !isNarrow() &&
      pointerType !== "touch" &&
      (type !== "focusin" || piece.matches(":focus-visible"));
    if (wanted && this.preview.firstChild && this.previewed === piece) return;
    this.previewed = piece;
    put(this.preview, wanted && picturedCard(faceOf(object, this.scene.cards), object.name && object.card));
    if (wanted) this.placePreview(piece);
  }

  /** In a lower corner of the battlefield: the right one, unless the card is under it. */
  placePreview(piece) {
    const [stage, sides, card] = [this.board, this.board.querySelector(".sides"), piece].map((element) =>
      element.getBoundingClientRect(),
    );
    const isInTheWay =
      card.right > sides.right - PREVIEW_ROOM && card.left < sides.right && card.top < sides.bottom;
    this.preview.style.inset = isInTheWay
      ? `auto auto ${stage.bottom - sides.bottom}px 0`
      : `auto ${stage.right - sides.right}px ${stage.bottom - sides.bottom}px auto`;
  }

  openZone(player, zone) {
    const objects = zone === "graveyard" ? player[zone].toReversed() : player[zone];
    const pick = (event) => event.target.closest(".piece") && (box.close(), this.clicked(event));
    const box = dialog(
      `${player.name}: ${zone}${zone === "library" ? ", from the top" : ""}`,
      h(
        "div",
        { class: "cards", onclick: pick },
        objects.map((object) => wholeCard(object, this.scene)),
      ),
    );
    box.classList.add("wide");
  }
}

export function verdict({ players, winner }, seat) {
  return winner === null
    ? "The game is a draw"
    : winner === seat
      ? "You win"
      : `${players[winner].name} wins`;
}
