"""Made-up cards for the parts in a situation that the question gives to no real one."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from manypaths.catalog.pool import compiled, custom_card
from manypaths.engine.queries import filters
from manypaths.engine.state.objects import Obj, Stacked
from manypaths.engine.turn import pregame
from manypaths.explain.asking.sketches import Piece, player
from manypaths.explain.staging.stage import IN_COMBAT, SPELLS, Stage
from manypaths.model import abilities as a
from manypaths.model import mana, terms, tree, types
from manypaths.model import selectors as s
from manypaths.model.base import Filter, Node
from manypaths.model.card import Card
from manypaths.scenarios.documents import Data

_MODAL_TEXT = "Choose one or both —\n• You get {E}.\n• You gain 1 life."
USUAL_SUBTYPE = "Bear"
IDLE_ABILITY = "{0}: Put a charge counter on this artifact."


class StandIns:
    """Those of one question. Each has a name of its own, so that a story can tell them apart."""

    def __init__(self) -> None:
        self.names: dict[str, dict[str, str]] = {}  # by noun, and then by what it is and whose

    def piece(self, noun: str, fields: Data, side: int, zone: terms.Zone, copy: int = 0) -> Piece:
        """`fields` are a custom card's, less its name. Asking again gives the same `copy`."""
        taken = self.names.setdefault(noun, {})
        fresh = f"Test {noun}" + f" {len(taken) + 1}" * bool(taken)
        made_up = {"name": taken.setdefault(repr((fields, side, zone, copy)), fresh)} | fields
        return Piece(compiled(custom_card(**made_up)), side, zone, made_up=made_up)

    def spell(self, noun: str, text: str, side: int) -> Piece:
        return self.piece(noun, {"type": "Instant", "cost": "{0}", "text": text}, side, terms.HAND)

    def creature(self, side: int, size: str, copy: int) -> Piece:
        fields = {"type": f"Creature — {USUAL_SUBTYPE}", "cost": "{2}", "pt": size}
        return self.piece("Creature", fields, side, terms.BATTLEFIELD, copy)

    def token(self, side: int, size: str, words: list[str]) -> Piece:
        """`words` are its colors, types and subtypes, in lower case."""
        subtypes = [word.title() for word in words if word.title() in types.SUBTYPES]
        subtypes = subtypes or [USUAL_SUBTYPE]
        colors = [word for word in words if word.title() not in (*subtypes, "Artifact", "Creature")]
        name, described = f"{' '.join(subtypes)} Token", " ".join(subtypes)
        if not types.is_creature_type(subtypes[0]):
            card = compiled(custom_card(name, type=f"Artifact — {described}"))
            return Piece(card, side, token=described)
        kinds = "Artifact Creature" if "artifact" in words else "Creature"
        card = compiled(custom_card(name, type=f"{kinds} — {described}", pt=size))
        return Piece(
            card,
            side,
            token=f"{size} {' '.join(colors) or 'colorless'} {described} {kinds.lower()}",
        )

    def device(self, side: int) -> Piece:
        """Something with an ability to activate."""
        fields = {"type": "Artifact", "cost": "{2}", "text": IDLE_ABILITY}
        return self.piece("Device", fields, side, terms.BATTLEFIELD)


class _Plainest(Random):
    """It takes the first of any choice, and never a player where an object would do."""

    def choice(self, options: Any) -> Any:
        return next(
            (option for option in options if option not in (s.Is("player"), terms.PLAYERS)),
            options[0],
        )

    def randrange(self, *_: Any, **__: Any) -> int:
        return 0


class Scene(Stage):
    """A stage that remembers what each of its props is for, and gives them as pieces.

    Its first player has the `lead`, the card whose abilities say what is needed.
    """

    def __init__(self, lead: Piece, stand_ins: StandIns) -> None:
        assert lead.card is not None
        super().__init__(_Plainest(), 2)
        self.lead, self.stand_ins = lead, stand_ins
        self.parts: dict[int, Filter] = {}
        self.targeted: list[Obj] = []  # these are never taken for one another
        self.hold(pregame.add_card(self.g, lead.card, 0, lead.zone))
        self.holder.counters = dict(lead.details.get("counters", {}))

    def one(self, test: Filter | None, zone: terms.Zone, seat: int) -> Obj:
        obj = super().one(test, zone, seat)
        self.parts.setdefault(obj.id, test or s.ANYTHING)
        return obj

    def side_of(self, seat: int) -> int:
        return seat ^ self.lead.side

    def piece_of(self, obj: Obj) -> Piece:
        side = self.side_of(obj.controller)
        if obj.zone == terms.PLAYERS:
            return player(self.side_of(obj.id))
        if obj.id not in self.props:
            return self.lead
        if obj.is_ability():
            return self.stand_ins.device(side)
        zone = terms.HAND if obj.zone == terms.STACK else obj.zone
        copy = self.targeted.index(obj) if obj in self.targeted else 0
        piece = self.stand_ins.piece(_noun(obj), _fields(obj), side, zone, copy)
        alike = sum(self._is_twin(obj, other) for other in self.props_made())
        details = {"tapped": obj.tapped, "counters": obj.counters, "count": alike * (alike > 2)}
        return replace(piece, details={key: value for key, value in details.items() if value})

    def _is_twin(self, obj: Obj, other: Obj) -> bool:
        """Several of those are one entry. Two were only to choose between, and become one."""
        if obj in self.targeted or (obj.zone, obj.controller) != (other.zone, other.controller):
            return False
        return other not in self.targeted and obj.base.type_line() == other.base.type_line()

    def props_made(self) -> list[Obj]:
        return [self.g.objects[number] for number in sorted(self.props)]

    def parts_for(self) -> list["Part"]:
        parts = [
            Part(self, self.piece_of(obj), obj.zone, self.parts[obj.id], obj.is_ability())
            for obj in self.props_made()
            if obj.id in self.parts
        ]
        return [part for part in parts if "count" not in part.stand_in.details]


@dataclass(frozen=True)
class Part:
    """What a stand-in is there for, so that a real card can take its place."""

    scene: Scene
    stand_in: Piece
    zone: terms.Zone
    test: Filter
    is_ability: bool = False

    def suits(self, card: Card, side: int) -> bool:
        g, seat = self.scene.g, self.scene.side_of(side)
        if self.zone == terms.BATTLEFIELD and not card.whole.types & types.PERMANENT:
            return False
        obj = pregame.add_card(g, card, seat, self.zone)
        obj.tapped = self.stand_in.details.get("tapped", False)
        if self.zone == terms.STACK:
            obj.stacked = Stacked(None, self.scene.ctx)
        is_suited = filters.matches(g, obj, tree.rewrite(self.test, _arranged), self.scene.ctx)
        g.zone(self.zone, seat).remove(obj)
        return is_suited


def _arranged(test: Node) -> Node:
    """A card's part in combat is arranged by the moves."""
    return s.ANYTHING if isinstance(test, s.Is) and test.status in IN_COMBAT else test


def _noun(obj: Obj) -> str:
    words = obj.base.subtypes or types.type_words(obj.base.types & types.CARD_TYPES)
    return words[-1].title()


def _fields(obj: Obj) -> Data:
    face = obj.base
    subtypes = face.subtypes or (USUAL_SUBTYPE,) * bool(face.types & types.CREATURE)
    line = " ".join(types.type_words(face.types)).title()
    fields: Data = {"type": " — ".join(filter(None, (line, " ".join(subtypes))))}
    lines = [
        ability.text.capitalize()
        for ability in face.abilities.every
        if isinstance(ability, a.Keyword)
    ]
    if face.types & types.LAND:
        lines += ["{T}: Add {C}."] * set(subtypes).isdisjoint(types.BASIC_LAND_TYPES)
    else:
        colors = mana.each_type(face.colors)
        generic = max(0, face.mana_value - len(colors))
        fields["cost"] = f"{{{generic}}}" * (generic > 0 or not colors) + mana.symbols(colors)
    if face.types & types.CREATURE:
        fields["pt"] = f"{face.power}/{face.toughness}"
    if face.types & (types.PLANESWALKER | types.BATTLE):
        fields["loyalty" if face.types & types.PLANESWALKER else "defense"] = face.loyalty
    lines += ["Enchant permanent"] * ("Aura" in subtypes)
    if face.types & SPELLS:
        scripts = [
            ability.script
            for ability in face.abilities.every
            if isinstance(ability, a.SpellAbility)
        ]
        is_modal = any(len(script.modes) > 1 for script in scripts)
        lines.append(_MODAL_TEXT if is_modal else "You get {E}.")
    return fields | ({"text": "\n".join(lines)} if lines else {})
