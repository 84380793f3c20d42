// The saved games: all of them on the server's own machine, and elsewhere those of this browser.
import { call, get } from "../lib/api.js";
import { button, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

const known = () => recall("games", {});

/** A game from the first release has its title only here. */
export const noteGame = ({ id, title, status }) =>
  remember("games", { ...known(), [id]: { title: known()[id]?.title ?? title, status, when: Date.now() } });

export function forgetGame(id) {
  const { [id]: _, ...others } = known();
  remember("games", others);
}

export const savedGames = () =>
  get("kept/games").then(
    ({ games }) => games.map((game) => ({ ...game, title: known()[game.id]?.title ?? game.title })),
    () =>
      Object.entries(known())
        .map(([id, facts]) => ({ id, ...facts }))
        .sort((a, b) => b.when - a.when),
  );

export function gameList(games, error) {
  const remove = async (id, row) => {
    try {
      await call("DELETE", `games/${id}`);
    } catch (problem) {
      if (problem.status !== 404) return error.show(problem);
    }
    forgetGame(id);
    row.remove();
  };
  const row = ({ id, title = "A game", status, when }) => {
    const date = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const element = h(
      "li",
      null,
      h("a", { href: `#/play/${id}` }, title),
      h("span", { class: "fine" }, [status, date].filter(Boolean).join(" · ")),
      button("Delete", () => confirm(`Delete ${title} for good?`) && remove(id, element), { class: "quiet" }),
    );
    return element;
  };
  return (
    games.length > 0 &&
    h(
      "section",
      { "aria-label": "Your games" },
      h("h2", null, "Your games"),
      h("ul", { class: "games" }, games.map(row)),
    )
  );
}
