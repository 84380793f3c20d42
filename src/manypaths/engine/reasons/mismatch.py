"""In what an object, an event or the game falls short of a description."""

from __future__ import annotations

from typing import Final

from manypaths.engine.queries import amounts, conditions, filters, references
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx, Event, Obj
from manypaths.engine.state.wording import ZONE_NAMES, listed, with_article
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter
from manypaths.model.mana import color_words
from manypaths.model.types import CARD_TYPES, PERMANENT, type_words

_NOUNS: Final = (
    "player", "token", "spell", "copy", "commander", "activated ability", "triggered ability",
    "loyalty ability", "mana ability",
)  # fmt: skip
_ADJECTIVES: Final = (
    "tapped", "attacking", "blocking", "blocked", "unblocked", "enchanted", "equipped", "modified",
    "goaded", "modal", "face down", "multicolored", "cast",
)  # fmt: skip
_DETAILS: Final = {
    "combat": "that isn't combat damage",
    "noncombat": "that is combat damage",
    "played": "it wasn't cast or played",
    "unplayed": "it was cast or played",
}


class Shortfall:
    """One way in which something doesn't fit. With no `words`, it is another thing altogether."""

    def __init__(self, words: str, rules: str = "") -> None:
        self.words = words
        self.rules = rules


def is_hidden(obj: Obj) -> bool:
    return obj.zone == terms.HAND or obj.zone == terms.LIBRARY


def event_words(g: State, event: Event, named: int | None = None) -> str:
    """An event as a clause: "Kiln Drake dies". An object that has just been `named` is "it"."""
    subject = event.former or event.subject
    if subject is None or event.kind == terms.DRAW:
        subject = g.players[event.player]
    name = "a card" if is_hidden(subject) else "it" if subject.id == named else subject.name()
    if event.kind == terms.STEP:
        return "this step begins"
    if event.kind == terms.DEED:
        return f"{name} {event.detail}"
    if event.kind == terms.LEAVE and event.destination == terms.GRAVEYARD:
        return f"{name} dies"
    if event.kind == terms.MOVE and event.destination:
        return f"{name} is put into {ZONE_NAMES[event.destination]}"
    return f"{name} {terms.EVENT_NAMES[event.kind.bit_length() - 1]}"


def near_miss(g: State, event: Event, pattern: s.Pattern, ctx: Ctx) -> Shortfall | None:
    """The one thing that keeps an event from being what a pattern describes, if it is only one."""
    found = _of_circumstances(event, pattern)
    subject, other = event.former or event.subject, event.other
    found += _of_party(g, subject, "it", pattern.subject, ctx)
    found += _of_party(g, other, "" if other is None else other.name(), pattern.other, ctx)
    player = g.players[event.player]
    if pattern.player is not None and not filters.matches(g, player, pattern.player, ctx):
        found.append(Shortfall(f"that ability isn't about {player.name()}"))
    return found[0] if len(found) == 1 and found[0].words else None


def _of_circumstances(event: Event, pattern: s.Pattern) -> list[Shortfall]:
    found: list[Shortfall] = []
    if event.amount < pattern.at_least:
        found.append(Shortfall(f"that is {event.amount}, and it needs {pattern.at_least}"))
    if pattern.detail and pattern.detail != event.detail:
        if event.kind == terms.COUNTERS:
            found.append(Shortfall(f"those aren't {pattern.detail} counters"))
        else:
            found.append(Shortfall(_DETAILS.get(pattern.detail, "")))
    if pattern.cause == "effect" and event.cause != "effect":
        found.append(Shortfall("a cost or a rule puts them there, not an effect", "614.16"))
    if event.origin and not _is_among(event.origin, pattern.origin):
        found.append(Shortfall(f"it comes from {ZONE_NAMES[event.origin]}"))
    if event.destination and not _is_among(event.destination, pattern.destination):
        goes = f"it goes to {ZONE_NAMES[event.destination]}"
        if event.kind == terms.LEAVE and pattern.destination == terms.GRAVEYARD:
            found.append(Shortfall(f"{goes}, so it doesn't die", "700.4"))
        else:
            found.append(Shortfall(goes if event.kind == terms.LEAVE else ""))
    return found


def _is_among(zone: terms.Zone, zones: s.Zones) -> bool:
    return zones in ("", zone) if isinstance(zones, str) else zone in zones


def _of_party(
    g: State, party: Obj | None, name: str, test: Filter | None, ctx: Ctx
) -> list[Shortfall]:
    if test is None:
        return []
    if party is None or is_hidden(party):
        is_met = party is not None and filters.matches(g, party, test, ctx)
        return [] if is_met else [Shortfall("")]
    return [
        Shortfall(f"{name} {words}" if words else "") for words in of_object(g, party, test, ctx)
    ]


def of_object(g: State, obj: Obj, test: Filter, ctx: Ctx) -> list[str]:
    """A predicate for each part of a filter that an object fails; empty if there are no words."""
    if filters.matches(g, obj, test, ctx):
        return []
    if isinstance(test, s.And):
        return [words for part in test.parts for words in of_object(g, obj, part, ctx)]
    if isinstance(test, s.Or):
        ways = [of_object(g, obj, part, ctx) for part in test.parts]
        near = [failed[0] for failed in ways if len(failed) == 1 and failed[0]]
        if len(near) > 1 and all(words.startswith("isn't ") for words in near):
            return ["isn't " + listed([words.removeprefix("isn't ") for words in near], "or")]
        return [listed(list(dict.fromkeys(near)))]
    if isinstance(test, s.Not):
        is_source = test.part == s.ITSELF
        return ["doesn't count itself" if is_source else _predicate(g, obj, test.part, ctx, True)]
    return [_predicate(g, obj, test, ctx, False)]


def _predicate(g: State, obj: Obj, test: Filter, ctx: Ctx, passes: bool) -> str:
    """What is so of an object, which passes a simple test or fails it."""
    if isinstance(test, s.ControlledBy):
        return f"is controlled by {g.players[obj.controller].name()}"
    if isinstance(test, s.OwnedBy):
        return f"is owned by {g.players[obj.owner].name()}"
    if isinstance(test, s.HasKeyword):
        return f"has {test.keyword}" if passes else f"doesn't have {test.keyword}"
    if isinstance(test, s.Satisfies) and isinstance(test.condition, s.Compare):
        measured = test.condition.left
        if isinstance(measured, s.Stat) and measured.of == s.CANDIDATE:
            return f"has {measured.stat} {amounts.stat(g, obj, measured.stat)}"
    quality = _quality(g, test, ctx)
    return quality and (f"is {quality}" if passes else f"isn't {quality}")


def _quality(g: State, test: Filter, ctx: Ctx) -> str:
    if isinstance(test, s.OfType):
        words = "permanent" if test.types == PERMANENT else listed(type_words(test.types), "or")
        return with_article(words) if test.types & CARD_TYPES else words
    if isinstance(test, s.OfSubtype):
        return with_article(test.subtype)
    if isinstance(test, s.OfColor):
        colors = color_words(amounts.palette(g, test.colors, ctx))
        return colors if " " not in colors else "of such a color"
    if isinstance(test, s.OfChosenType):
        return "of the chosen type"
    if isinstance(test, s.Is) and test.status in _NOUNS:
        return with_article(test.status)
    return test.status if isinstance(test, s.Is) and test.status in _ADJECTIVES else ""


def of_condition(g: State, condition: Condition | None, ctx: Ctx, is_met: bool = False) -> str:
    """What makes a condition false, or true, as a clause; empty if there are no words for that."""
    if isinstance(condition, s.AllOf):
        alike = [part for part in condition.parts if conditions.holds(g, part, ctx) == is_met]
        return of_condition(g, alike[0], ctx, is_met) if alike else ""
    if isinstance(condition, s.Unless):
        return of_condition(g, condition.condition, ctx, not is_met)
    if isinstance(condition, s.Compare):
        return _measurement(g, condition.left, ctx.copy())
    if isinstance(condition, s.Matches):
        test = condition.filter
        while isinstance(test, s.Not):
            test, is_met = test.part, not is_met
        for obj in references.find(g, condition.ref, ctx.copy())[:1]:
            if isinstance(test, s.Satisfies):
                scope = ctx.copy()
                scope.candidate = obj
                return of_condition(g, test.condition, scope, is_met)
            failed = (
                [] if is_hidden(obj) else of_object(g, obj, s.Not(test) if is_met else test, ctx)
            )
            if failed and failed[0]:
                return f"{obj.name()} {failed[0]}"
    return ""


def _measurement(g: State, measured: Amount, ctx: Ctx) -> str:
    if isinstance(measured, s.TimesPaid):
        is_paid = amounts.amount(g, measured, ctx) > 0
        return f"its {measured.keyword} cost {'was' if is_paid else 'was not'} paid"
    if isinstance(measured, (s.Stat, s.CountersOn)):
        found = references.find(g, measured.of, ctx)
        if len(found) != 1 or is_hidden(found[0]):
            return ""
        number, name = amounts.amount(g, measured, ctx), found[0].name()
        if isinstance(measured, s.Stat):
            is_life = measured.stat == "life"
            return (
                f"{name} has {number} life"
                if is_life
                else f"the {measured.stat} of {name} is {number}"
            )
        kind = f"{measured.kind} counter".lstrip() + ("" if number == 1 else "s")
        return f"{name} {'has' if g.exists(found[0]) else 'had'} {number} {kind}"
    if isinstance(measured, s.Devotion):
        return f"the devotion is {amounts.amount(g, measured, ctx)}"
    if isinstance(measured, s.Count) and any(
        is_hidden(obj) for obj in references.find(g, measured.of, ctx)
    ):
        return ""
    if isinstance(measured, (s.Count, s.Occurrences, s.EventTotal, s.Variety)):
        return f"what it counts comes to {amounts.amount(g, measured, ctx)}"
    return ""
