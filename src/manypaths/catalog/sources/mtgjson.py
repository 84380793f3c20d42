"""Reading MTGJSON: AtomicCards, sets, decks and AllPrintings. Each lists a card face by face."""

from typing import Any

from manypaths.catalog.records import CardRecord, Ruling
from manypaths.catalog.sources import card_file as f
from manypaths.model.card import CardFacts, FaceFacts


class Faces:
    """Gathers faces until the file ends, since a card's need not be next to each other."""

    def __init__(self, file: f.CardFile) -> None:
        self.file = file
        self.sides: dict[str, dict[str, CardRecord]] = {}

    def add(self, entry: dict[str, Any], is_token: bool) -> None:
        name, layout = f.name_of(entry["name"]), f.text_of(entry.get("layout")) or "normal"
        if is_token or layout in f.EXTRA_LAYOUTS:
            self.file.add_extra(name)
            return
        side = f.text_of(entry.get("side")) or "a"
        if layout == "reversible_card":  # one card, printed on both sides
            parts = list(dict.fromkeys(name.split(" // ")))
            if len(parts) > 1:
                return  # its faces' layout is not told; the ordinary printing has it
            name, layout, side = parts[0], "normal", "a"
        elif layout == "meld" and side == "b":
            name = f.name_of(entry.get("faceName") or name)
        record = _record(name, layout, entry)
        sides = self.sides.setdefault(name, {})
        known = sides.setdefault(side, record)
        if known is record:
            self.file.count_rulings(len(record.rulings))
        elif record.legalities and not known.legalities:
            sides[side] = record
        elif known.oracle_id == record.oracle_id:
            known.add_printing(record)
        self.file.check_size(len(self.sides))

    def finish(self) -> None:
        for name, sides in self.sides.items():
            first, *others = (sides[side] for side in sorted(sides))
            faces = tuple(side.facts.faces[0] for side in (first, *others))
            first.facts = CardFacts(name, faces, first.facts.layout, first.facts.identity)
            for other in others:  # these mostly repeat the first face's
                known = set(first.rulings)
                first.rulings += [ruling for ruling in other.rulings if ruling not in known]
                first.keywords |= other.keywords
                first.other_names |= other.other_names
            self.file.add(first)


def _record(name: str, layout: str, entry: dict[str, Any]) -> CardRecord:
    face = FaceFacts(
        name=f.name_of(entry.get("faceName") or name),
        type_line=f.text_of(entry["type"]),
        cost=f.text_of(entry.get("manaCost")),
        text=f.text_of(entry.get("text")),
        power=f.text_of(entry.get("power")),
        toughness=f.text_of(entry.get("toughness")),
        loyalty=f.text_of(entry.get("loyalty")),
        colors=f.colors_of(entry.get("colors")),
        defense=f.text_of(entry.get("defense")),
    )
    sets = [*f.texts_of(entry.get("printings")), f.text_of(entry.get("setCode"))]
    return CardRecord(
        CardFacts(name, (face,), layout, f.colors_of(entry.get("colorIdentity"))),
        f.text_of((entry.get("identifiers") or {}).get("scryfallOracleId")),
        f.legalities_of(entry.get("legalities")),
        {code.lower() for code in sets if code},
        set(f.texts_of(entry.get("keywords"))),
        [
            Ruling(f.day_of(ruling["date"]), f.text_of(ruling["text"]))
            for ruling in entry.get("rulings") or ()
        ],
        f.number_of(entry.get("manaValue", entry.get("convertedManaCost"))),
        f.rank_of(entry.get("edhrecRank")),
        f.given(entry, "rarity"),
        f.given(entry, "printedName", "facePrintedName", "flavorName", "faceFlavorName").union(
            *(f.given(foreign, "name", "faceName") for foreign in entry.get("foreignData") or ())
        ),
    )
