"""Reading Cockatrice's card databases and custom sets, versions 3 and 4."""

import re
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from manypaths.catalog.records import CardRecord
from manypaths.catalog.sources import card_file as f
from manypaths.catalog.sources.xml_stream import elements
from manypaths.model.card import CardFacts, FaceFacts

_SYMBOL = re.compile(r"\{[^{}]*\}|\([^()]*\)|(?:2|[A-Z])(?:/[A-Z])+|\d+|\S")


@dataclass
class _Listed:
    """A double-faced card is listed as two, tied by `other_face` or by sharing a `picture`."""

    record: CardRecord
    is_back: bool
    other_face: str
    picture: str


def read_cockatrice(content: str) -> f.CardFile:
    file = f.CardFile(custom=True)
    listed: list[_Listed] = []
    for path, element in elements(content):
        if path[0] != "cockatrice_carddatabase":
            raise ValueError(f"this XML is a <{path[0]}>, not a Cockatrice card database")
        if path[1:] == ("cards", "card"):
            if card := _card(element, file, len(listed) + 1):
                listed.append(card)
            file.check_size(len(listed))
            element.clear()
        elif path[1:] == ("info", "createdAt"):
            file.date = f.day_of(element.text)
    backs = {
        key: side
        for side in listed
        if side.is_back
        for key in (side.record.facts.name, side.picture)
    }
    backs.pop("", None)
    paired = set()
    for card in listed:
        back = None if card.is_back else backs.get(card.other_face) or backs.get(card.picture)
        if back is not None:
            paired.add(back.record.facts.name)
            card.record.facts = _joined(card.record.facts, back.record.facts)
    for card in listed:
        if card.record.facts.name not in paired:
            file.add(card.record)
    if not (file.cards or file.extras):
        raise ValueError("this Cockatrice database has no cards")
    return file


def _card(element: Element, file: f.CardFile, place: int) -> _Listed | None:
    fields = {child.tag: f.text_of(child.text) for child in (*element, *element.iterfind("prop/*"))}
    if not fields.get("name"):
        raise ValueError(f"card number {place} has no <name>")
    name, layout = f.name_of(fields["name"]), fields.get("layout") or "normal"
    type_line = re.sub(r" [-–] ", " — ", fields.get("type") or fields.get("maintype", ""))
    if fields.get("token") in ("1", "true") or f.is_extra(layout, type_line):
        file.add_extra(name)
        return None
    if not type_line:
        raise ValueError(f"the card {name!r} has no <type>")
    colors = fields.get("colors") or "".join(
        color.text or "" for color in element.iterfind("color")
    )
    power, _, toughness = fields.get("pt", "").partition("/")
    whole = FaceFacts(
        name=name,
        type_line=type_line,
        cost=fields.get("manacost", ""),
        text=fields.get("text", ""),
        power=power.strip(),
        toughness=toughness.strip(),
        loyalty=fields.get("loyalty", ""),
        colors=f.colors_of(colors.upper() or None),
        defense=fields.get("defense", ""),
    )
    faces = _faces(whole)
    if len(faces) > 1 and layout == "normal":
        layout = "adventure" if "Adventure" in faces[1].type_line else "split"
    elif layout == "normal" and "Saga" in type_line.split():
        layout = "saga"
    formats = {key[7:]: status for key, status in fields.items() if key.startswith("format-")}
    record = CardRecord(
        CardFacts(name, faces, layout, f.colors_of(fields.get("coloridentity"))),
        legalities=f.legalities_of(formats or None),
        printings={f.text_of(printing.text).lower() for printing in element.iterfind("set")} - {""},
    )
    pictures = " ".join(printing.get("picURL", "") for printing in element.iterfind("set"))
    picture = re.search(r"/(front|back)/([^?\s]+)", pictures)
    related = [
        f.text_of(relative.text)
        for relative in element.iterfind("related")
        if relative.get("attach")
    ]
    is_back = (fields.get("side") or (picture[1] if picture else "")) == "back"
    return _Listed(record, is_back, related[0] if related else "", picture[2] if picture else "")


def _faces(whole: FaceFacts) -> tuple[FaceFacts, ...]:
    """A split or adventurer card is one entry, with each field in parts."""
    names, texts = whole.name.split(" // "), re.split(r"\n+-{3,}\n+", whole.text)
    if len(names) == 1:
        return (replace(whole, cost=_cost(whole.cost)),)
    costs, types = whole.cost.split("//"), whole.type_line.split(" // ")
    types *= len(names) if len(types) == 1 else 1
    if not len(names) == len(texts) == len(costs) == len(types):
        raise ValueError(
            f"the card {whole.name!r} needs a cost (parted by //) and a text (parted by a line"
            " of ---) for each of its halves"
        )
    parts = zip(names, types, map(_cost, costs), texts, strict=True)
    first, *others = (FaceFacts(*part) for part in parts)
    return (replace(first, power=whole.power, toughness=whole.toughness), *others)


def _cost(typed: str) -> str:
    """Cockatrice leaves the braces out: 4U/BU/B is {4}{U/B}{U/B}."""
    return "".join(f"{{{symbol.strip('{}()')}}}" for symbol in _SYMBOL.findall(typed.upper()))


def _joined(front: CardFacts, back: CardFacts) -> CardFacts:
    layout = front.layout
    if layout in ("normal", "saga"):
        transforms = re.search("transform|daybound|disturb", front.faces[0].text, re.I)
        layout = "transform" if transforms else "modal_dfc"
    faces = front.faces if layout == "meld" else front.faces + back.faces
    return CardFacts(f"{front.name} // {back.name}", faces, layout, front.identity)
