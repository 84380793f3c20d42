"""One game of a deck alone, in which it plays its lands and mana cards and nothing else.

The engine is driven directly, with a director to answer its questions, so a position can be forked
at any time to see what another land would have allowed.
"""

from collections import Counter
from dataclasses import dataclass, field

from manypaths.bots import picks
from manypaths.bots.lands import best_land
from manypaths.bots.lessons import NO_LESSONS
from manypaths.bots.reading import reading
from manypaths.bots.table import Table
from manypaths.catalog.pool import face_of_any_card
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import PASS, YES, Director, Option, Question
from manypaths.engine.errors import EngineError
from manypaths.engine.mana import payment
from manypaths.engine.mana.bill import Bill
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import rules
from manypaths.engine.stack import activating, permission
from manypaths.engine.state.game_state import State
from manypaths.engine.turn import legal_actions, pregame, priority
from manypaths.engine.verdict import QUICK
from manypaths.lab import idle_opponents, mana_cards
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.card import Card, Traits
from manypaths.model.mana import ALL_TYPES, each_type
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import LAND, PERMANENT

MOST_MANA = 40  # counted in one turn
_MOST_PLAYS = 25  # in one turn
_MOST_PASSES = 5000


@dataclass
class Turn:
    """The best that could be had in a turn, by any one choice of that turn's land."""

    wanted: list[str]  # the spells to try
    colors_wanted: int
    drops: int = 0
    lands: int = 0
    spare_lands: int = 0  # left in hand
    mana: int = 0
    colors: int = 0
    castable: set[str] = field(default_factory=set)
    paid_pips: set[tuple[str, int]] = field(default_factory=set)

    def is_open(self) -> bool:
        return len(self.castable) < len(self.wanted) or self.colors != self.colors_wanted


class _Chooser(Director):
    """Answers as the heuristic bot would, but takes every offer, and discards spells."""

    def __init__(self, g: State, game: "ManaGame", seeking: str = "") -> None:
        self.g = g
        self.game = game
        self.seeking = seeking  # the land to find, if there is a search
        self.offered: list[str] = []

    def select(self, question: Question) -> list[int]:
        g, items = self.g, question.items
        if question.player != 0 or question.kind in ("attack", "order", "replacement"):
            return question.default()
        if question.kind == "mulligan" and not self.game.mulligans:
            return [0]
        if question.rule == "514.1":
            ranked = sorted(range(len(items)), key=lambda at: self._use(items[at]))
            return ranked[: question.low]
        if question.kind == "may" and YES in items:
            return [items.index(YES)]
        if question.kind == "type":  # the one that most of the deck's spells have
            counts = [self.game.subtypes[item.detail] for item in items]
            return [counts.index(max(counts))]
        about = question.about
        if isinstance(about, e.May) and isinstance(about.otherwise, e.EnterTapped):
            if YES in items and g.players[0].life > 4:
                return [items.index(YES)]
        if question.kind == "objects" and question.prompt.endswith("find"):
            names = [item.name for item in items]
            self.offered = list(dict.fromkeys(names))
            if self.seeking in names and question.high == 1:
                return [names.index(self.seeking)]
        return picks.shortlist(Table(g, 0), question, NO_LESSONS)[0]

    def _use(self, option: Option) -> tuple[bool, bool, int]:
        card = self.g.objects[option.subject]
        faces = Table(self.g, 0).faces(card)
        is_land = any(face.types & LAND for face in faces)
        return is_land, self.game.is_ramp(card.card, 0), card.now.mana_value


class ManaGame:
    """`curve` gives the turn on which each spell is tried. The `absent` ones are tried too."""

    def __init__(
        self,
        deck: list[Card],
        commanders: list[Card],
        players: int,
        on_draw: bool,
        mulligans: bool,
        absent: list[Card],
    ) -> None:
        self.deck = deck
        self.commanders = commanders
        self.absent = absent
        self.players = players
        self.on_draw = on_draw
        self.mulligans = mulligans
        self.spells = {
            card.name: card.faces[0]
            for card in commanders + deck + absent
            if card.faces[0].cost is not None and not card.faces[0].types & LAND
        }
        self.curve = {name: max(1, face.mana_value) for name, face in self.spells.items()}
        self.subtypes = Counter(
            subtype
            for card in commanders + deck
            if card.name in self.spells
            for subtype in card.faces[0].subtypes
        )
        self.colors = 0
        for face in self.spells.values():
            for pip in face.cost.colored() if face.cost is not None else ():
                self.colors |= pip & ALL_TYPES
        self._helps: dict[int, tuple[object, bool]] = {}
        self._ids: dict[str, int] = {}

    def _helps_mana(self, part: object) -> bool:
        if id(part) not in self._helps:
            self._helps[id(part)] = (part, mana_cards.helps_mana(part))
        return self._helps[id(part)][1]

    def is_ramp(self, card: Card | None, face: int) -> bool:
        if card is None or face >= len(card.faces):
            return False
        if card.unread and not mana_cards.seems_to_make_mana(card.facts):
            return False
        abilities = card.faces[face].abilities
        if any(getattr(ability, "zone", "") == terms.HAND for ability in abilities.every):
            here = [
                ability for ability in abilities.every if getattr(ability, "zone", "") != terms.HAND
            ]
            return any(self._helps_mana(ability) for ability in here)
        return self._helps_mana(abilities.every)

    def play(self, seed: int, turns: int) -> tuple[int, list[Turn]]:
        """The size of the hand that was kept, and each turn."""
        others = self.players - 1
        idle = idle_opponents.library(40)
        g = pregame.new_game(
            [""] * self.players,
            [self.deck] + [idle] * others,
            [self.commanders] + [[]] * others,
            seed,
            0,
        )
        g.lookup = face_of_any_card
        g.tracing = False
        g.director = _Chooser(g, self)
        g.extra_turns = [0] * (turns + 1) + [1] * (self.on_draw and others == 1)  # theirs are idle
        own = g.players[0].library + g.command
        asking.finish(pregame.open_hands(g))
        own += [pregame.add_card(g, card, 0, terms.OUTSIDE) for card in self.absent]
        self._ids = {obj.card.name: obj.id for obj in own if obj.card is not None}
        kept = len(g.players[0].hand)
        asking.finish(priority.next_step(g))
        waiting = [card.name for card in self.commanders if card.name in self.spells]
        played: list[Turn] = []
        drops = last = 0
        for number in range(1, turns + 1):
            _go_to_main_phase(g, last)
            due = [name for name, at in self.curve.items() if at == number and name not in waiting]
            turn = Turn(due + waiting, self.colors)
            if not g.over and not g.players[0].lost:
                self._main_phase(g, turn)
                drops += g.players[0].lands_played
            last, turn.drops = g.turn, drops
            turn.lands = sum(obj.controller == 0 and obj.is_type(LAND) for obj in g.battlefield)
            turn.spare_lands = sum(card.is_type(LAND) for card in g.players[0].hand)
            waiting = [
                name for name in waiting if name not in turn.castable or self.curve[name] > number
            ]
            played.append(turn)
        return kept, played

    def _main_phase(self, g: State, turn: Turn) -> None:
        options = legal_actions.list_options(g, 0)
        lands = {option.name: option for option in options if option.verb == "play"}
        start = g.fork()
        if any(_takes_back(g, option) for option in lands.values()):
            self._measure(g, turn)  # the land that goes back is tapped for mana first
        first = options[best_land(Table(g, 0), options)]
        self._develop(g, turn, first)
        found = self._offered(g)
        for name, land in lands.items():
            offered = found if name == first.name else self._try(start, turn, land, "")
            for seeking in offered if len(offered) > 1 else ():
                if turn.is_open():
                    self._try(start, turn, land, seeking)

    def _offered(self, g: State) -> list[str]:
        assert isinstance(g.director, _Chooser)
        offered, g.director.offered = g.director.offered, []
        return offered

    def _try(self, start: State, turn: Turn, land: Option, seeking: str) -> list[str]:
        g = start.fork()
        g.director = _Chooser(g, self, seeking)
        self._develop(g, turn, land)
        return self._offered(g)

    def _develop(self, g: State, turn: Turn, land: Option) -> None:
        """Play a land and then the mana cards, measuring at each point along the way."""
        option: Option | None = land
        for _ in range(_MOST_PLAYS):
            if option is not None and option is not PASS:
                _take(g, option)
            if g.over or not g.sorcery_timing(0):
                return
            self._measure(g, turn)
            options = legal_actions.list_options(g, 0)
            self._try_rituals(g, turn, options)
            option = self._next(g, options)
            if option is None:
                return

    def _next(self, g: State, options: list[Option]) -> Option | None:
        """Lands, then what fetches lands for nothing, then the dearest mana card."""
        table = Table(g, 0)
        place = best_land(table, options)
        if place:
            return options[place]
        best: tuple[int, Option | None] = (-1, None)
        for option in options[1:]:
            obj = g.objects[option.subject]
            rank = -1
            if option.verb == "cast" and not option.detail and obj.card is not None:
                face = obj.card.faces[option.number]
                if self.is_ramp(obj.card, option.number) and not mana_cards.is_ritual(face):
                    rank = 2 + face.mana_value + 20 * _pays_for_itself(face)
            elif option.verb == "activate":
                ability = activating.abilities_of(obj)[option.number]
                if self._helps_mana(ability.script):
                    needless = obj.zone == terms.HAND and g.players[0].lands_played > 0
                    rank = 100 if ability.cost.mana is None else -1 if needless else 1
            if rank > best[0]:
                best = (rank, option)
        return best[1]

    def _rituals(self, g: State, options: list[Option]) -> list[Option]:
        found: list[Option] = []
        for option in options:
            card = g.objects[option.subject].card if option.verb == "cast" else None
            if card is not None and self.is_ramp(card, option.number):
                if mana_cards.is_ritual(card.faces[option.number]):
                    found.append(option)
        return found

    def _try_rituals(self, g: State, turn: Turn, options: list[Option]) -> None:
        """On a fork, since each is kept for the turn on which it is wanted."""
        rituals = self._rituals(g, options)
        if rituals:
            g = g.fork()
            g.director = _Chooser(g, self)
        for _ in range(_MOST_PLAYS):
            if not rituals:
                return
            _take(g, rituals[0])
            self._measure(g, turn)
            rituals = self._rituals(g, legal_actions.list_options(g, 0))

    def _measure(self, g: State, turn: Turn) -> None:
        supply = Supply(g, 0)
        if supply.is_plain():
            turn.mana = max(turn.mana, len(supply.survey().units))
        else:
            while turn.mana < MOST_MANA and _can_pay(supply, turn.mana + 1, []):
                turn.mana += 1
        for color in each_type(turn.colors_wanted & ~turn.colors):
            turn.colors |= color * _can_pay(supply, 0, [color])
        for name in turn.wanted:
            if name not in turn.castable:
                self._try_spell(g, supply, name, turn)

    def _try_spell(self, g: State, supply: Supply, name: str, turn: Turn) -> None:
        """Only its mana cost is tried: it need not be in hand, or have targets."""
        spell = permission.as_spell(g.latest(self._ids[name]), 0, 0, None)
        cost = self.spells[name].cost
        assert cost is not None
        bill = Bill(0)
        bill.add(cost)
        bill.spell = spell
        bill.generic += rules.total(g, RuleKind.COST, spell)
        if payment.can_pay(supply, bill):
            turn.castable.add(name)
            return
        for pip in set(cost.pips) if turn.mana >= cost.value() else ():
            if (name, pip) not in turn.paid_pips:
                if _can_pay(supply, 0, [pip] * cost.pips.count(pip)):
                    turn.paid_pips.add((name, pip))


def _takes_back(g: State, land: Option) -> bool:
    return reading(g.objects[land.subject].now.abilities).takes_back


def _pays_for_itself(face: Traits) -> bool:
    made = [len(bundle) for ability in face.abilities.mana for bundle in ability.plain]
    return bool(face.types & PERMANENT) and max(made, default=-1) >= face.mana_value


def _can_pay(supply: Supply, generic: int, pips: list[int]) -> bool:
    bill = Bill(0)
    bill.generic, bill.pips = generic, pips
    return payment.can_pay(supply, bill)


def _take(g: State, option: Option) -> None:
    asking.finish(priority.act(g, option, QUICK))
    for _ in range(_MOST_PASSES):
        if g.over or not g.stack:
            return
        asking.finish(priority.act(g, PASS, QUICK))
    raise EngineError("the stack never emptied")


def _go_to_main_phase(g: State, after_turn: int) -> None:
    for _ in range(_MOST_PASSES):
        if g.over or g.players[0].lost:
            return
        if g.stack:
            asking.finish(priority.act(g, PASS, QUICK))
        elif g.turn > after_turn and g.active == 0 and g.step == terms.MAIN1:
            return
        else:
            asking.finish(priority.next_step(g))
    raise EngineError("the next turn never came")
