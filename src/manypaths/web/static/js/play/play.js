// A game against the bots. The server keeps it; this page shows it and asks for the next part.
import { call, get } from "../lib/api.js";
import { pictureOffer } from "../lib/art.js";
import { button, dialog, h, put } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { Table } from "../table/table.js";
import { controlsFor } from "./controls.js";
import { forgetGame, noteGame } from "./games.js";
import { showLobby } from "./lobby.js";
import { Log } from "./log.js";
import { pause, showStops, toggled } from "./stops.js";

class Match {
  log = new Log();
  notices = h("div", { class: "notices" });
  seen = 0; // lines of the log when the player last moved
  holding = false; // priority, until they next pass it
  watching = false; // after the player is out
  stopsShown = null; // "own" or "others", if not those of the turn that it is

  constructor(root, game, signal) {
    this.path = `games/${game.id}`;
    this.signal = signal;
    this.stops = game.stops;
    this.conceding = button("Concede", () => this.showConceding());
    this.table = new Table(
      {
        largeHand: true,
        send: (move) => this.move(move),
        examine: (object) => get(`${this.path}/objects/${object}`),
        controls: (decision) => controlsFor(this, decision),
        stops: () => this.stopsOnShow(),
        sidebar: h(
          "section",
          { class: "story" },
          h(
            "header",
            null,
            h("h2", null, "Log"),
            h(
              "div",
              { class: "buttons" },
              button("Stops and speed", () => showStops(this)),
              this.conceding,
            ),
          ),
          pictureOffer(() => this.table.redraw()),
          this.notices,
          this.log.element,
        ),
      },
      signal,
    );
    put(root, this.table.element);
    this.show(game);
  }

  /** If another tab has moved meanwhile, show the game as it is. */
  async change(path, body) {
    clearTimeout(this.timer);
    try {
      this.show(await call("POST", `${this.path}/${path}`, body));
    } catch (error) {
      if (error.status === 409) this.show(await get(this.path));
      else this.stalled = this.game.waiting;
      this.table.drawDock();
      throw error;
    }
  }

  step(move) {
    const { revision } = this.game;
    return this.change("moves", { move, revision, paced: pause() > 0, since: this.log.lines.length });
  }

  move(move) {
    this.seen = this.log.lines.length;
    this.log.isFollowing = true;
    this.table.inspect(null);
    if (move.go || move.option?.[0] === "pass") this.holding = false;
    return this.step({ ...move, hold: this.holding });
  }

  go(goal) {
    return this.table.send({ go: goal });
  }

  undo(wholeAction) {
    const { revision } = this.game;
    return this.table.attempt(() => this.change("undo", { revision, whole_action: wholeAction }));
  }

  goOn() {
    this.table.whenFree(() => !this.signal.aborted && this.game.waiting && this.step(null));
  }

  watch() {
    this.watching = true;
    this.goOn();
  }

  /** They show at once, and are those of the next game too, but for the yields. */
  setStops(changes) {
    this.stops = { ...this.stops, ...changes };
    remember("stops", { ...this.stops, yields: [] });
    this.table.redraw();
    return this.table.whenFree(async () => {
      this.game.revision = (await call("PUT", `${this.path}/stops`, this.stops)).revision;
    });
  }

  toggleStop(whose, step) {
    this.setStops({ [whose]: toggled(this.stops[whose], step) });
  }

  async alwaysYield(ability) {
    await this.setStops({ yields: [...this.stops.yields, ability] });
    this.table.send({ option: this.game.decision.options[0].key });
  }

  stopsOnShow() {
    const whose = this.stopsShown ?? (this.game.board.active === this.game.seat ? "own" : "others");
    return {
      label: whose === "own" ? "Stops: my turn" : "Stops: their turns",
      steps: this.stops[whose],
      toggle: (step) => this.toggleStop(whose, step),
      flip: () => ((this.stopsShown = whose === "own" ? "others" : "own"), this.table.redraw()),
    };
  }

  show(game) {
    const { board, seat } = game;
    if (board.turn !== this.game?.board.turn) this.stopsShown = null;
    Object.assign(this, { game, stalled: false });
    this.log.show(game, this.seen);
    this.table.show(board, game.decision);
    const isOut = board.players[seat].lost && !this.watching;
    this.table.element.dataset.state = board.over || isOut ? "over" : (game.decision?.kind ?? "waiting");
    this.conceding.hidden = board.over || board.players[seat].lost;
    const unread =
      game.unread.length > 0 &&
      board.turn < 2 &&
      `Cards marked ⚠ are not played in full: ${game.unread.join(" · ")}.`;
    put(
      this.notices,
      [game.notice, unread].map((text) => text && h("p", { class: "notice" }, text)),
    );
    noteGame(game);
    if (game.waiting && !isOut) {
      const theirs = board.stack.length > 0 && board.stack[0].controller !== seat;
      this.timer = setTimeout(() => this.goOn(), pause() * (theirs ? 1.6 : board.active === seat ? 0.5 : 1));
    }
  }

  showConceding() {
    const concede = () => (box.close(), this.table.whenFree(() => this.change("concede")));
    const box = dialog(
      "Concede this game?",
      h("p", null, "You can also just leave: the game is saved after every move."),
      h(
        "div",
        { class: "buttons" },
        h("a", { class: "button", href: "#/play" }, "Keep it for later"),
        button("Concede", concede, { class: "primary" }),
      ),
    );
  }
}

export async function show(root, { rest, signal }) {
  if (!rest) return showLobby(root);
  try {
    new Match(root, await get(`games/${encodeURIComponent(rest)}`), signal);
  } catch (error) {
    if (error.status === 404) forgetGame(rest);
    await showLobby(root, error);
  }
}
