// A position in which to try a card.
import { get } from "../lib/api.js";

const LANDS = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest", C: "Wastes" };

/** The card in hand, lands to spare, and a creature on each side. */
function sandboxFor(card) {
  const shown =
    card.faces
      .map((face) => face.cost)
      .join("")
      .match(/(?<=\{)[^}]+/g) ?? [];
  const lands = shown.map((symbol) => LANDS[symbol.match(/[WUBRGC]/)?.[0]]).filter(Boolean);
  const generic = shown.reduce((sum, symbol) => sum + (symbol === "X" ? 3 : Number(symbol) || 0), 2);
  const all = [
    ...lands,
    ...Array.from({ length: Math.min(generic, 16) }, (_, at) => lands[at % lands.length] ?? "Forest"),
  ];
  const battlefield = [...Map.groupBy(all, (name) => name)].map(([name, copies]) => ({
    card: name,
    count: copies.length,
  }));
  const bear = { token: "2/2 green Bear creature" };
  return {
    title: card.name,
    players: {
      Alice: { battlefield: [...battlefield, bear], hand: [{ card: card.name }] },
      Bob: { battlefield: [{ card: "Forest", count: 2 }, bear] },
    },
  };
}

/** One in which it does its job, where the server can make one. */
export async function trialOf(name) {
  const { scenario } = await get("judge/trial", { name });
  return scenario ?? sandboxFor(await get("card", { name }));
}
