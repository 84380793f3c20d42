"""Effects that say that an event can't, must or may happen (101.2, 508.1c, 508.1d, 609.4).

Each describes its events with the `Pattern` that triggers and replacement effects use. "Can't be
blocked by Walls" forbids a block whose subject is a Wall, and affects that event's other party.
"""

from dataclasses import dataclass, replace
from typing import Final, Literal

from manypaths.model import terms, tree
from manypaths.model.base import Amount, Effect, Filter, Node, Ref
from manypaths.model.changes import Rule, RuleChange
from manypaths.model.effects import Cost
from manypaths.model.selectors import (
    CANDIDATE,
    Among,
    Candidate,
    Host,
    Occurrences,
    Party,
    Pattern,
    This,
    Var,
    X,
)

Obstacle = Literal[
    "timing", "summoning sickness", "defender", "hexproof", "limit", "evasion", "being tapped"
]
DESPITE: Final[dict[Obstacle, str]] = {
    "timing": "at any time that an instant could be cast",
    "summoning sickness": "as though it had haste",
    "defender": "as though it didn't have defender",
    "hexproof": "as though it didn't have hexproof",
    "limit": "beyond the usual limit",
    "evasion": "in spite of an attacker's evasion",
    "being tapped": "as though it were untapped",
}


@dataclass(frozen=True, eq=False, repr=False)
class EventRule(RuleChange):
    """A rule about the events in which what is affected has some `role`.

    In the pattern and the condition, what is affected is `Candidate` and its controller `Actor`.
    """

    event: Pattern
    role: Party = "subject"


@dataclass(frozen=True, eq=False, repr=False)
class Limit(Node):
    """How many of some events there may be, if there are any.

    In a combat, it is creatures that are counted: those that attack or block what is affected, or
    if that is itself the attacker or the blocker, all that are declared with it. An attacker may
    also have to be declared `with_another` of some kind.
    """

    per: Literal["turn", "combat", "untap step"]
    most: Amount | None = None
    fewest: Amount | None = None
    with_another: Filter | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Forbid(EventRule):
    """The events can't happen: at all, outside a `limit`, or unless a `toll` is paid for each."""

    limit: Limit | None = None
    toll: Cost | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Require(EventRule):
    """One such event must happen if it can, or with `every`, all that can.

    With `alongside`, that is so only in a declaration in which such a creature attacks. With a
    `number`, it is obeyed only if so many creatures block what is affected.
    """

    every: bool = False
    alongside: Filter | None = None
    number: Limit | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Permit(EventRule):
    """The events may happen `despite` one of the game's own rules.

    A limit is raised by `more`, which adds up over effects, or to `up_to`, which does not.
    """

    despite: Obstacle = "timing"
    more: Amount | None = None
    up_to: Amount | None = None
    noted: str = ""  # among a spell's costs, for `TimesPaid`, if this is what lets it be cast now
    keywords: tuple[str, ...] = ()  # the attacker's abilities that are the "evasion"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class WayOut(Rule):
    """A special action that `players` may take: to `end` the effect that this is part of (116.2c),
    or to `ignore` it, which the effect's own conditions look for in the history (116.2d)."""

    players: Ref
    cost: Cost
    to: Literal["end", "ignore", "repeat"]
    effect: Effect | None = None  # what it is to `repeat` it


@dataclass(frozen=True)
class Forbiddable:
    """A kind of event that the engine checks before it happens.

    `verbs` has the parties that it has by then, the chief one first, with what each does.
    """

    rule: str
    verbs: dict[Party, str]


def _done_to(rule: str, undergo: str, do: str, cause: str = "") -> Forbiddable:
    verbs: dict[Party, str] = {"subject": undergo, "player": do}
    if cause:
        verbs["other"] = cause
    return Forbiddable(rule, verbs)


def _done(rule: str, do: str) -> Forbiddable:
    return Forbiddable(rule, {"player": do})


def _deed(rule: str, do: str, cause: str = "") -> Forbiddable:
    return _done_to(rule, do, do, cause)


# The other party to what is targeted, countered, sacrificed, discarded, paid or searched is the
# spell or ability that does it. A search's subject is the player whose library it is.
_EVENTS: Final = {
    terms.ATTACK: _done_to("508.1c", "attack", "attack", "be attacked"),
    terms.BLOCK: _done_to("509.1b", "block", "block", "be blocked"),
    terms.CAST: _done_to("601.3", "be cast", "cast spells"),
    terms.PLAY_LAND: _done_to("305.1", "be played", "play lands"),
    terms.ACTIVATE: _done_to(
        "602.5", "have abilities activated", "activate abilities", "be activated"
    ),
    terms.TARGET: _done_to("601.2c", "be targeted", "choose targets", "target"),
    terms.COUNTERED: _done_to("701.6a", "be countered", "have spells countered", "counter"),
    terms.COPY: _done_to("707.10", "be copied", "have spells copied"),
    terms.ENTER: _done_to("614.17d", "enter the battlefield", "have permanents enter"),
    terms.UNTAP: _done_to("701.26b", "untap", "untap permanents"),
    terms.SACRIFICE: _done_to("701.21a", "be sacrificed", "sacrifice", "cause a sacrifice"),
    terms.DISCARD: _done_to("701.9a", "be discarded", "discard", "cause a discard"),
    terms.COUNTERS: _done_to("122.6", "get counters", "have anything get counters"),
    terms.UNCOUNT: _done_to("122.1", "lose counters", "have anything lose counters"),
    terms.TURN_FACE_UP: _done_to("708.8", "be turned face up", "turn permanents face up"),
    terms.PREVENT: _done_to(
        "615.12", "have its damage prevented", "have damage prevented", "be shielded from damage"
    ),
    terms.DRAW: _done("121.2b", "draw cards"),
    terms.GAIN_LIFE: _done("119.7", "gain life"),
    terms.LOSE_LIFE: _done("119.8", "lose life"),
}
_DEEDS: Final = {
    terms.PAYS_LIFE: _deed("119.4", "pay life", "be paid for with life"),
    terms.SEARCHES: Forbiddable(
        "701.23a",
        {"player": "search libraries", "subject": "be searched", "other": "cause a search"},
    ),
    terms.WINS: _deed("104.2b", "win the game"),
    terms.LOSES: _deed("104.3", "lose the game"),
    terms.REGENERATES: _done_to("701.19c", "be regenerated", "regenerate permanents"),
    "crews": _done_to("702.122d", "crew Vehicles", "have creatures crew Vehicles"),
    "is beamed up": _done_to("702.196b", "be beamed up", "beam creatures up"),
    terms.ATTACHES: _done_to("701.3b", "be attached", "attach permanents", "have things attached"),
    terms.TRANSFORMS: _done_to("701.27a", "transform", "transform permanents"),
    "phases in": _done_to("702.26c", "phase in", "have permanents phase in"),
    "phases out": _done_to("702.26b", "phase out", "have permanents phase out"),
    "is exiled": _done_to("701.13a", "be exiled", "exile", "cause an exiling"),
    terms.IS_REDIRECTED: _done_to(
        "614.9", "have its damage redirected", "redirect damage", "have damage to it redirected"
    ),
    "becomes the monarch": _deed("725.1", "become the monarch"),
    "suspected": _done_to("701.60a", "become suspected", "have creatures become suspected"),
    "ventures": _done("701.49a", "venture into the dungeon"),
}
_COUNTED_IN_A_TURN: Final = (terms.CAST, terms.DRAW)
_PERMITTABLE: Final[dict[int, tuple[Obstacle, ...]]] = {
    terms.CAST: ("timing",),
    terms.PLAY_LAND: ("limit",),
    terms.ACTIVATE: ("timing", "summoning sickness", "limit"),
    terms.ATTACK: ("defender", "summoning sickness"),
    terms.BLOCK: ("limit", "evasion", "being tapped"),
    terms.TARGET: ("hexproof",),
}


def forbiddable(kind: int, detail: str) -> Forbiddable | None:
    """How an event is checked; None if nothing can forbid it."""
    return _DEEDS.get(detail) if kind == terms.DEED else _EVENTS.get(kind)


def is_outright(rule: EventRule) -> bool:
    """Whether a rule is about every such event, whoever else takes part and however many."""
    event = rule.event
    if isinstance(rule, Forbid) and (rule.limit is not None or rule.toll is not None):
        return False
    return event.subject is None and event.other is None and event.player is None


def summary(rule: EventRule) -> str:
    """A rule in a few words, as said of what it affects."""
    event = rule.event
    checked = forbiddable(event.kind, event.detail)
    assert checked is not None
    verb = checked.verbs[rule.role]
    is_narrow = event.cause or event.origin or rule.condition is not None or not is_outright(rule)
    cases = " in some cases" if is_narrow else ""
    if isinstance(rule, Permit):
        return f"may {verb} {DESPITE[rule.despite]}{cases}"
    return f"can't {verb}{cases}" if isinstance(rule, Forbid) else f"must {verb} if able{cases}"


def counted(rule: Forbid) -> Amount:
    """How many of the events that a rule limits the affected player has had this turn."""
    return Occurrences(replace(rule.event, player=Among(CANDIDATE)))


def is_enforced(rule: EventRule) -> bool:
    """Whether the engine plays a rule. A card with any other must be refused."""
    event = rule.event
    checked = forbiddable(event.kind, event.detail)
    if checked is None or event.at_least or event.mana is not None or event.destination:
        return False
    parties = (("subject", event.subject), ("other", event.other), ("player", event.player))
    named = [role for role, test in parties if test is not None or role == rule.role]
    if not all(role in checked.verbs for role in named):
        return False
    if isinstance(rule, Forbid):
        return _is_enforced_prohibition(rule)
    if isinstance(rule, Require):
        return _is_enforced_requirement(rule)
    return isinstance(rule, Permit) and _is_enforced_permission(rule)


def _is_enforced_prohibition(rule: Forbid) -> bool:
    kind, limit, toll = rule.event.kind, rule.limit, rule.toll
    if toll is not None:
        is_of_each = rule.role == "subject" or (kind == terms.BLOCK and rule.role == "other")
        return kind in (terms.ATTACK, terms.BLOCK) and is_of_each and not limit and _is_toll(toll)
    if limit is None:
        return True
    if limit.per == "turn":
        is_of_a_player = rule.role == "player" and rule.event.player is None
        is_counted = kind in _COUNTED_IN_A_TURN or rule.event.detail == "ventures"
        return is_counted and limit.fewest is None and is_of_a_player
    if limit.per == "untap step":
        return rule.event.cause == "untap step" and limit.fewest is None and rule.role == "player"
    if kind == terms.ATTACK:
        return limit.fewest is None or rule.role == "subject"
    return kind == terms.BLOCK and rule.event == Pattern(terms.BLOCK)


def _is_toll(cost: Cost) -> bool:
    """Its actions are paid with every other toll, so they can't refer to one creature or source."""
    if cost.generic is not None:
        return cost == Cost(generic=cost.generic)
    is_own = tree.contains(cost, (This, Host, Candidate, Var, X))
    return cost == Cost(cost.mana, actions=cost.actions) and not is_own


def _is_enforced_requirement(rule: Require) -> bool:
    if rule.event.kind == terms.ATTACK:
        is_of_a_player = rule.role == "player" and rule.alongside is None
        return (rule.role == "subject" or is_of_a_player) and not rule.every and not rule.number
    if rule.number is not None:
        return rule.event == Pattern(terms.BLOCK) and rule.role == "other" and not rule.every
    if rule.event.kind == terms.BLOCK:
        return rule.role != "player" and rule.alongside is None
    return rule.event.kind == terms.TARGET and rule == Require(
        Pattern(terms.TARGET, rule.event.subject), "player", condition=rule.condition
    )


def _is_enforced_permission(rule: Permit) -> bool:
    is_raised = rule.more is not None or rule.up_to is not None
    if is_raised != (rule.despite == "limit"):
        return False
    if is_raised and rule.event.kind != terms.ACTIVATE and rule.event != Pattern(rule.event.kind):
        return False  # one land play, or one block, is like another
    return rule.despite in _PERMITTABLE.get(rule.event.kind, ())
