// The decks that a player has kept: in the data folder, or from another machine, in the browser.
import { call } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

/** Each resolves to all the decks. `change` is what to do to the browser's, if it comes to that. */
async function request(method, path, body, change) {
  try {
    return (await call(method, path, body)).decks;
  } catch (error) {
    if (error.status !== 403) throw error;
    remember("decks", change(recall("decks", [])));
    return recall("decks", []);
  }
}

const without = (decks, name) => decks.filter((deck) => deck.name !== name);

export const keptDecks = () => request("GET", "kept/decks", undefined, (decks) => decks);

export const keepDeck = (deck) =>
  request("PUT", "kept/decks", deck, (decks) => [...without(decks, deck.name), deck]);

export const forgetDeck = (name) =>
  request("DELETE", `kept/decks?${new URLSearchParams({ name })}`, undefined, (decks) =>
    without(decks, name),
  );
