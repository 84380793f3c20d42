"""Reading Scryfall's card and ruling objects."""

import re
from datetime import UTC, date, datetime
from typing import Any

from manypaths.catalog.records import CardRecord, Ruling
from manypaths.catalog.sources import card_file as f
from manypaths.model.card import CardFacts, FaceFacts


def add_ruling(file: f.CardFile, entry: dict[str, Any]) -> None:
    ruling = Ruling(f.day_of(entry["published_at"]), f.text_of(entry["comment"]))
    if not ruling.text:
        raise KeyError("comment")
    if entry.get("source") == "scryfall":  # a note of theirs, which must not pass for official
        ruling = Ruling(ruling.date, f"{ruling.text} (A note by Scryfall.)")
    file.rulings.setdefault(f.text_of(entry["oracle_id"]), []).append(ruling)
    file.count_rulings(1)
    _saw(file, ruling.date)


def add_card(file: f.CardFile, entry: dict[str, Any]) -> None:
    name, layout = f.name_of(entry["name"]), f.text_of(entry.get("layout")) or "normal"
    faces = entry.get("card_faces") or [entry]
    _saw(file, f.day_of(entry.get("released_at")))
    _saw(file, _day_of_image(entry))
    if layout in f.EXTRA_LAYOUTS or f.is_extra(layout, f.text_of(faces[0]["type_line"])):
        file.add_extra(name)
        return
    keywords = set(f.texts_of(entry.get("keywords")))
    if layout == "reversible_card":  # one card, printed on both sides
        faces = list({face["name"]: face for face in faces}.values())
        layout = f.text_of(faces[0].get("layout")) or "normal"
        name = " // ".join(f.name_of(face["name"]) for face in faces)
        if len(faces) != (2 if layout in ("adventure", "transform", "modal_dfc") else 1):
            return  # the ordinary printing tells what this one does not
    elif layout == "split" and "Aftermath" in keywords:
        layout = "aftermath"
    elif layout == "meld":
        parts = entry.get("all_parts") or ()
        results = [
            f.name_of(part["name"]) for part in parts if part.get("component") == "meld_result"
        ]
        name = f"{name} // {results[0]}" if results and name not in results else name
    shared = entry.get("colors") if layout == "flip" else None
    identity = f.colors_of(entry.get("color_identity"))
    file.add(
        CardRecord(
            CardFacts(name, tuple(_face(face, shared) for face in faces), layout, identity),
            f.text_of(entry.get("oracle_id") or faces[0].get("oracle_id")),
            f.legalities_of(entry.get("legalities")),
            {f.text_of(entry.get("set")).lower()} - {""},
            keywords,
            mana_value=f.number_of(entry.get("cmc", faces[0].get("cmc"))),
            edhrec_rank=f.rank_of(entry.get("edhrec_rank")),
            rarities=f.given(entry, "rarity"),
            other_names=_other_names(entry),
        )
    )


def _other_names(entry: dict[str, Any]) -> set[str]:
    found = set()
    for key in ("printed_name", "flavor_name"):
        of_faces = [name for face in entry.get("card_faces") or () for name in f.given(face, key)]
        found |= {*f.given(entry, key), *of_faces, " // ".join(of_faces)}
    return found - {""}


def _face(face: dict[str, Any], colors: Any) -> FaceFacts:
    text = f.text_of(face.get("oracle_text"))
    return FaceFacts(
        name=f.name_of(face["name"]),
        type_line=f.text_of(face["type_line"]),
        cost=f.text_of(face.get("mana_cost")),
        text=re.sub(r"(?m)^([+−][\dX]+|0):", r"[\1]:", text),  # loyalty costs, as MTGJSON has them
        power=f.text_of(face.get("power")),
        toughness=f.text_of(face.get("toughness")),
        loyalty=f.text_of(face.get("loyalty")),
        colors=f.colors_of(face.get("colors", colors)),
        defense=f.text_of(face.get("defense")),
    )


def _day_of_image(entry: dict[str, Any]) -> str:
    """An image's address ends with the time that it was last changed."""
    stamp = re.search(r"\?(\d{10})$", str((entry.get("image_uris") or {}).get("small")))
    return datetime.fromtimestamp(int(stamp[1]), UTC).date().isoformat() if stamp else ""


def _saw(file: f.CardFile, day: str) -> None:
    if file.not_before < day <= date.today().isoformat():  # previews are dated ahead
        file.not_before = day
