// Choosing decks for a new game, and going back to old ones.
import { BOTS, BRAWL, DeckBox, LENIENT, showDeckError } from "../lab/deckbox.js";
import { errorBox, get, post } from "../lib/api.js";
import { pictureOffer } from "../lib/art.js";
import { button, check, field, h, put, select } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { dataNotice } from "../search/status.js";
import { gameList, savedGames } from "./games.js";

const MOST_PLAYERS = 6;

/** What a player might not expect of the life totals. A deck that has not been read is left out. */
function lifeNotice(boxes, mode) {
  const read = boxes.filter((box) => box.commanders);
  const without = read.filter((box) => !box.commanders.length).map((box) => box.value.name);
  if (without.length === boxes.length)
    return mode === "pod" && "No deck has a commander, so everyone will start at 20 life.";
  return (
    without.length > 0 &&
    without.length < read.length &&
    `${without.join(" and ")} ${without.length > 1 ? "have" : "has"} no commander, but another deck does. This will be a Commander game, and everyone will start at 40 life.`
  );
}

export async function showLobby(root, failure) {
  const [{ decks: builtin }, games] = await Promise.all([get("decks"), savedGames()]);
  const copy = (at) => ({ name: builtin[at].name, text: builtin[at].text });
  const form = recall("lobby", {
    mode: "duel",
    duel: [copy(0), copy(1)],
    pod: [2, 2, 2, 2].map(copy),
    bot: "planner",
    first: "",
    seed: "",
    lenient: false,
  });
  const life = h("p", { class: "notice", role: "status" });
  const page = {
    builtin,
    format: () => "",
    changed: () => remember("lobby", form),
    checked: () => put(life, !form.brawl && lifeNotice(boxes, form.mode)),
  };
  const [error, grid, tabs] = [
    errorBox(),
    h("div", { class: "decks" }),
    h("div", { class: "segments", role: "group", "aria-label": "Kind of game" }),
  ];
  const setter = (key) => (value) => ((form[key] = value), page.changed());
  const add = button("Add a bot", () => (form.pod.push(copy(2)), draw()));
  let boxes = [];

  function draw() {
    const decks = form[form.mode];
    boxes = decks.map(
      (deck, seat) =>
        new DeckBox(
          !seat ? "Your deck" : decks.length > 2 ? `Bot ${seat}` : "The bot's deck",
          deck,
          page,
          seat > 0 && decks.length > 2 && (() => (decks.splice(seat, 1), draw())),
        ),
    );
    put(
      grid,
      boxes.map((box) => box.element),
    );
    for (const tab of tabs.children) tab.ariaPressed = tab.value === form.mode;
    add.hidden = form.mode !== "pod" || decks.length >= MOST_PLAYERS;
    page.changed();
  }

  async function start(event) {
    event.target.disabled = true;
    try {
      await Promise.all(boxes.map((box) => box.check())); // for their commanders' names
      const decks = boxes.map((box) => box.value);
      const number = (text) => (text === "" ? null : Number(text));
      const game = await post("games", {
        decks,
        name: form.name?.trim() || "Player",
        bot: form.bot,
        first_player: number(form.first),
        seed: number(form.seed),
        allow_unsupported: form.lenient,
        brawl: Boolean(form.brawl),
        stops: recall("stops", {}),
      });
      location.hash = `#/play/${game.id}`;
    } catch (problem) {
      showDeckError(problem, boxes, error);
    }
    event.target.disabled = false;
  }

  put(
    tabs,
    [
      ["duel", "Two players"],
      ["pod", "Commander pod"],
    ].map(([value, label]) => button(label, () => ((form.mode = value), draw()), { value })),
  );
  put(
    root,
    h(
      "div",
      { class: "column wide" },
      h(
        "div",
        { class: "lead" },
        h("h1", null, "Play against a bot"),
        h("p", null, "Paste a decklist from anywhere, or take a built-in deck. Games are saved as you play."),
        h("div", { class: "buttons" }, tabs, add),
      ),
      failure && h("p", { class: "error", role: "alert" }, `That game can't be opened: ${failure.message}.`),
      dataNotice(),
      pictureOffer(),
      gameList(games, error),
      h(
        "section",
        { class: "panel", "aria-label": "Options" },
        h(
          "div",
          { class: "fields" },
          field(
            "Your name",
            h("input", {
              type: "text",
              maxlength: 40,
              value: form.name ?? "",
              placeholder: "Player",
              oninput: (event) => setter("name")(event.target.value),
            }),
          ),
          field("Bot", select(BOTS, form.bot, setter("bot"))),
          field(
            "Who goes first",
            select(
              [
                ["", "At random"],
                ["0", "You"],
                ["1", "The bot"],
              ],
              form.first,
              setter("first"),
            ),
          ),
          field(
            "Seed, to repeat a deal",
            h("input", {
              type: "number",
              min: 0,
              value: form.seed,
              placeholder: "random",
              oninput: (event) => setter("seed")(event.target.value),
            }),
          ),
          button("Start the game", start, { class: "primary" }),
        ),
        check(BRAWL, form.brawl, (value) => (setter("brawl")(value), page.checked())),
        check(LENIENT, form.lenient, setter("lenient")),
        life,
        error,
      ),
      grid,
    ),
  );
  draw();
}
