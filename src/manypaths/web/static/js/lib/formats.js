// What players call the formats that card files have keys for.
import { sentence } from "./text.js";

const NAMES = {
  competitivebrawl: "Competitive Brawl",
  duel: "Duel Commander",
  future: "Future Standard",
  historicbrawl: "Historic Brawl",
  oldschool: "Old School 93/94",
  paupercommander: "Pauper Commander",
  penny: "Penny Dreadful",
  predh: "PreDH",
  standardbrawl: "Standard Brawl",
  tlr: "Tiny Leaders: Reborn",
};

export const formatName = (key) => NAMES[key] ?? sentence(key);
