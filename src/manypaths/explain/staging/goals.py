"""What a card can do, as goals, and where the parties to an event are before it happens."""

from dataclasses import dataclass

from manypaths.engine.stack import casting
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability
from manypaths.model.card import Card

WAYS = (a.AlternativeCost, a.Morph, a.SetAside)  # of casting
_FROM: dict[int, terms.Zone] = {
    terms.ENTER: terms.HAND, terms.CAST: terms.HAND, terms.PLAY_LAND: terms.HAND,
    terms.DISCARD: terms.HAND, terms.CYCLE: terms.HAND, terms.COUNTERED: terms.STACK,
    terms.COPY: terms.STACK, terms.DRAW: terms.LIBRARY,
}  # fmt: skip


@dataclass(eq=False)
class Goal:
    """With no ability, casting the face for its cost. A replacement effect is only provoked."""

    face: int
    ability: Ability | None = None
    mode: a.Mode | None = None
    given: bool = False  # the card gives the ability to something else

    def key(self) -> int:
        return id(self.mode or self.ability) if self.mode or self.ability else self.face

    def describe(self, card: Card) -> str:
        said = self.mode or self.ability
        text = "cast or play" if said is None else said.text.split("\n")[0] or "its ability"
        return f"{text} [{card.faces[self.face].name}]" if self.face else text


def goals_of(card: Card) -> list[Goal]:
    found = []
    for place, face in enumerate(card.faces):
        if place < card.playable_faces or card.layout == "prepare":
            ways = dict.fromkeys([*casting.methods(face), face.abilities.set_aside])
            found += [Goal(place, way) for way in ways]
        own = face.abilities.every
        givers = [node for node in tree.walk(own) if isinstance(node, (c.Grant, e.Token))]
        given = [ability for giver in givers for ability in giver.abilities]
        for ability in dict.fromkeys([*own, *given]):
            is_given = ability not in own
            if isinstance(ability, (a.Activated, a.Triggered, a.Replacement)):
                found.append(Goal(place, ability, None, is_given))
            script = getattr(ability, "script", None)
            if script is not None and len(script.modes) > 1:
                found += [Goal(place, ability, mode, is_given) for mode in script.modes]
    return found


def is_about_itself(pattern: s.Pattern) -> bool:
    return s.ITSELF in tree.walk(_subject(pattern), (s.Not, s.Satisfies))


def one_zone(zones: s.Zones) -> terms.ZoneIfAny:
    """A pattern may name several."""
    return zones if isinstance(zones, str) else zones[0]


def origin_of(pattern: s.Pattern) -> terms.Zone:
    """Where the event's subject is beforehand."""
    if s.Is("spell") in tree.walk(pattern.subject) and pattern.kind == terms.DAMAGE:
        return terms.STACK
    if pattern.kind == terms.MOVE and not pattern.origin:
        return terms.HAND if pattern.destination == terms.BATTLEFIELD else terms.BATTLEFIELD
    for test in tree.walk(pattern.subject) if pattern.kind == terms.CAST else ():
        if isinstance(test, s.CastFrom):
            return test.zone if test in tree.walk(_subject(pattern), s.Not) else terms.EXILE
    if pattern.detail == "mill":
        return terms.LIBRARY
    if pattern.origin == terms.NOWHERE:  # a token is to be made, as a copy of it
        return terms.BATTLEFIELD
    return one_zone(pattern.origin) or _FROM.get(pattern.kind, terms.BATTLEFIELD)


def _subject(pattern: s.Pattern) -> s.And:
    """The subject under a root of its own, so that a walk can stop at its first node too."""
    return s.And(() if pattern.subject is None else (pattern.subject,))
