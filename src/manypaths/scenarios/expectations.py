"""Checking a position against an `expect` step."""

from collections.abc import Iterator
from typing import Any, get_args

from manypaths.catalog.rulebook import is_within
from manypaths.engine.mana.prediction import could_produce
from manypaths.engine.queries import amounts, relations, visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NOBODY, Obj, Player, names_of
from manypaths.engine.turn import stock
from manypaths.errors import BadInput
from manypaths.model import terms, types
from manypaths.model.mana import ALL_TYPES, letters, parse_mana, symbols
from manypaths.model.qualities import Status
from manypaths.oracle.compiler import is_keyword
from manypaths.scenarios.director import keyword_of
from manypaths.scenarios.names import Names
from manypaths.scenarios.position import counter_kind
from manypaths.scenarios.schema import ZONES, CardChecks, GameChecks, PlayerChecks, checked
from manypaths.scenarios.yaml_file import Document
from manypaths.text import fold

_BY_OWNER: dict[str, terms.Zone] = {
    zone: zone
    for zone in get_args(terms.Zone)
    if zone not in (terms.BATTLEFIELD, terms.STACK, terms.PLAYERS, terms.NOWHERE)
}
_STATUSES: dict[str, Status] = {
    "token": "token", "attacking": "attacking", "blocking": "blocking", "face down": "face down",
}  # fmt: skip

Checks = list[tuple[str, PlayerChecks | CardChecks | GameChecks]]


def read_checks(expect: dict[str, Any], names: Names, document: Document, number: int) -> Checks:
    """Validate an `expect` step, whose keys decide what their values must be."""
    checks: Checks = []
    for key, value in expect.items():
        path = ("script", number, "expect")
        if key in GameChecks.model_fields and names.seat_of(key) is None:
            checks.append((key, checked(GameChecks, {key: value}, document, *path)))
            continue
        is_player = key == "anyone" or names.seat_of(key) is not None
        if not is_player and isinstance(value, dict) and value.keys() & {"life", "mana", *ZONES}:
            names.seat(key, document.where(*path, key))
        checks.append(
            (key, checked(PlayerChecks if is_player else CardChecks, value, document, *path, key))
        )
    return checks


def _differs(what: str, actual: object, expected: object) -> Iterator[str]:
    if expected is not None and actual != expected:
        yield f"{what} is {_shown(actual)}, not {_shown(expected)}"


def _shown(value: object) -> str:
    return "empty" if value == "" else str(value).lower() if isinstance(value, bool) else str(value)


def _type_set(text: str | None) -> str | None:
    return None if text is None else letters(sum(set(parse_mana(text))))


class Checker:
    """`uncounted` are the events that the position bore witness to before the script began."""

    def __init__(self, g: State, names: Names, where: str, uncounted: list[int]) -> None:
        self.uncounted = uncounted
        self.g = g
        self.names = names
        self.where = where

    def problems(self, checks: Checks) -> Iterator[str]:
        for key, wanted in checks:
            if isinstance(wanted, GameChecks):
                yield from self._game(wanted)
            elif isinstance(wanted, CardChecks):
                yield from self._card(key, wanted)
            elif self.names.seat_of(key) is None:
                yield from self._players("everyone's", self.g.players, wanted)
            else:
                player = self.g.players[self.names.seat(key, self.where)]
                yield from self._players(f"{player.name()}'s", [player], wanted)

    def _game(self, wanted: GameChecks) -> Iterator[str]:
        g, stack = self.g, self.g.stack[::-1]
        if isinstance(wanted.stack, list):
            for name in wanted.stack:
                self.names.check(g, name, self.where)
            pairs = zip(stack, wanted.stack, strict=False)
            if len(stack) != len(wanted.stack) or not all(
                self.names.fits(g, *pair) for pair in pairs
            ):
                yield f"the stack is [{names_of(stack)}], not [{', '.join(wanted.stack)}]"
        else:
            yield from _differs("the stack's size", len(stack), wanted.stack)
        if wanted.winner is not None:
            actual = (
                g.players[g.winner].name() if g.winner != NOBODY else "draw" if g.over else "none"
            )
            named = wanted.winner
            if named not in ("draw", "none"):
                named = g.players[self.names.seat(named, self.where)].name()
            yield from _differs("the winner", actual, named)
        yield from _differs("the time of day", g.daytime or "neither", wanted.daytime)
        yield from _differs("the turn", g.turn, wanted.turn)
        yield from _differs("the step", g.step, wanted.step)
        yield from self._player_is("the active player", g.active, wanted.active)
        yield from self._player_is("the player with priority", g.priority, wanted.priority)
        counts = dict(zip(stock.EVENTS, stock.count_events(g), strict=True))
        for what, count in wanted.events.items():
            actual_count = counts[what] - self.uncounted[stock.EVENTS.index(what)]
            yield from _differs(f"the number of {what!r} events", actual_count, count)
        cited = {rule for note in g.trace for rule in note.rules}
        for rule in wanted.cites:
            if not any(is_within(number, rule) for number in cited):
                yield f"rule {rule} has not been cited"

    def _player_is(self, what: str, seat: int, wanted: str | None) -> Iterator[str]:
        if wanted is not None:
            players = self.names.players
            yield from _differs(what, players[seat], players[self.names.seat(wanted, self.where)])

    def _players(self, whose: str, players: list[Player], wanted: PlayerChecks) -> Iterator[str]:
        yield from _differs(f"{whose} life", sum(player.life for player in players), wanted.life)
        yield from _differs(
            f"{whose} having lost", any(player.lost for player in players), wanted.lost
        )
        crowned = any(player.id == self.g.monarch for player in players)
        yield from _differs(f"{whose} being the monarch", crowned, wanted.monarch)
        yield from _differs(
            f"{whose} speed", sum(player.marks.get("speed", 0) for player in players), wanted.speed
        )
        leads = any(relations.has_status(self.g, player, "initiative") for player in players)
        yield from _differs(f"{whose} having the initiative", leads, wanted.initiative)
        if wanted.mana is not None:
            pool = symbols([mana.kind & ALL_TYPES for player in players for mana in player.pool])
            yield from _differs(f"{whose} mana", pool, symbols(parse_mana(wanted.mana)))
        for kind, number in (wanted.counters or {}).items():
            total = sum(player.count(counter_kind(kind)) for player in players)
            yield from _differs(f"the number of {whose} {kind} counters", total, number)
        for place in (*ZONES, "tapped", "untapped"):
            counts = getattr(wanted, place)
            objects = [] if counts is None else self._objects(players, place)
            if not isinstance(counts, dict):
                yield from _differs(f"the size of {whose} {place}", len(objects), counts)
                continue
            for name, number in counts.items():
                self.names.check(self.g, name, self.where)
                found = sum(self.names.fits(self.g, obj, name, True) for obj in objects)
                yield from _differs(f"the number of {name} in {whose} {place}", found, number)

    def _objects(self, players: list[Player], place: str) -> list[Obj]:
        seats = [player.id for player in players]
        if place in _BY_OWNER:
            cards = (obj for seat in seats for obj in self.g.zone(_BY_OWNER[place], seat))
            return [obj for obj in dict.fromkeys(cards) if obj.owner in seats]
        own = [obj for obj in self.g.battlefield if obj.controller in seats]
        return [
            obj for obj in own if place == terms.BATTLEFIELD or obj.tapped == (place == "tapped")
        ]

    def _card(self, name: str, wanted: CardChecks) -> Iterator[str]:
        g, zone = self.g, wanted.zone or terms.BATTLEFIELD
        self.names.check(g, name, self.where)
        everywhere = [obj for seat in range(len(g.players)) for obj in g.zone(zone, seat)]
        found = [
            obj
            for obj in self.names.among(g, name, list(dict.fromkeys(everywhere)))
            if not obj.is_ability()
        ]
        if not found:
            elsewhere = self.names.find(g, name)
            yield f"there is no {name} in the {zone}" + (
                f"; it is in the {elsewhere[0].zone}" if elsewhere else ""
            )
            return
        yield from min((list(self._object(name, obj, wanted)) for obj in found), key=len)

    def _object(self, name: str, obj: Obj, wanted: CardChecks) -> Iterator[str]:
        g, now = self.g, obj.now
        yield from self._player_is(f"{name}'s controller", obj.controller, wanted.controller)
        size = f"{amounts.stat(g, obj, 'power')}/{amounts.stat(g, obj, 'toughness')}"
        is_sized = obj.is_type(types.CREATURE) or obj.zone != terms.BATTLEFIELD
        yield from _differs(name, size if is_sized else "no creature", wanted.pt)
        yield from _differs(f"{name}'s being tapped", obj.tapped, wanted.tapped)
        yield from _differs(f"the damage on {name}", obj.damage, wanted.damage)
        yield from _differs(f"{name}'s color", letters(now.colors), _type_set(wanted.colors))
        yield from _differs(
            f"{name}'s mana value", amounts.stat(g, obj, "mana value"), wanted.mana_value
        )
        for kind, number in (wanted.counters or {}).items():
            yield from _differs(
                f"the number of {kind} counters on {name}", obj.count(counter_kind(kind)), number
            )
        if wanted.could_produce is not None:
            actual = letters(could_produce(g, obj))
            g.note(
                "could produce",
                "106.7",
                "{who} could produce {detail}",
                obj,
                detail=symbols(parse_mana(actual)) or "no mana",
            )
            yield from _differs(
                f"what {name} could produce", actual, _type_set(wanted.could_produce)
            )
        if wanted.attached_to is not None:
            yield from self._attachment(name, obj, wanted.attached_to)
        if wanted.seen_by is not None:
            yield from self._onlookers(name, obj, wanted.seen_by)
        for words, truth in ((wanted.is_, True), (wanted.is_not, False)):
            yield from (
                f"{name} is {'not ' * truth}{word}"
                for word in words or []
                if self._is(obj, word) != truth
            )
        for words, truth in ((wanted.has, True), (wanted.lacks, False)):
            yield from (
                f"{name} {'lacks' if truth else 'has'} {word}"
                for word in words or []
                if self._has(obj, word) != truth
            )

    def _onlookers(self, name: str, obj: Obj, wanted: list[str]) -> Iterator[str]:
        seats = [self.names.seat(player, self.where) for player in wanted]
        for player in self.g.players if self.g.over else self.g.apnap():
            sees = visibility.knows(self.g, player.id, obj)
            if sees != (player.id in seats):
                yield f"{name} is {'seen by' if sees else 'hidden from'} {player.name()}"

    def _attachment(self, name: str, obj: Obj, wanted: str) -> Iterator[str]:
        host = None if obj.attached_to == NOBODY else self.g.objects[obj.attached_to]
        if wanted.lower() != "none":
            self.names.check(self.g, wanted, self.where)
        if wanted.lower() != "none" if host is None else not self.names.fits(self.g, host, wanted):
            actual = "nothing" if host is None else host.name()
            yield f"{name} is attached to {actual}, not {wanted}"

    def _is(self, obj: Obj, word: str) -> bool:
        key = fold(word)
        if key in types.TYPE_WORDS:
            return obj.is_type(types.TYPE_WORDS[key])
        if key in _STATUSES:
            return relations.has_status(self.g, obj, _STATUSES[key])
        if key in terms.DESIGNATIONS:
            return amounts.designation(self.g, obj, key) > 0
        if any(fold(subtype) == key for subtype in obj.now.subtypes):
            return True
        subtype = next(
            (known for known in (*types.SUBTYPES, *types.LEARNED) if fold(known) == key), None
        )
        if subtype is None:
            raise BadInput(f"{self.where}{word!r} is not a type, subtype or supertype")
        return obj.now.has_subtype(subtype)

    def _has(self, obj: Obj, word: str) -> bool:
        key = keyword_of(word)
        if not is_keyword(key):
            raise BadInput(f"{self.where}{word!r} is not a keyword that can be played")
        return any(
            ability.keyword and key in (ability.keyword, fold(ability.text))
            for ability in obj.now.abilities.every
        )
