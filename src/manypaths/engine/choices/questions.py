"""Questions with more to them than how many are picked: sets of objects, names and numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Decision, Option, Question, option_for
from manypaths.engine.errors import BoundError
from manypaths.engine.queries import amounts, filters, groups, rules, visibility
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Ctx, Obj
from manypaths.model import terms
from manypaths.model.base import Condition, Filter
from manypaths.model.card import Traits
from manypaths.model.selectors import Quota

MAX_NUMBER: Final = 1_000_000_000
_MOST_SUGGESTED: Final = 40


class SetQuestion(Question):
    """Objects that together keep within a limit, reach a quota, or include one of `required`."""

    def __init__(self, g: State, ctx: Ctx, prompt: str, source: Obj, among: list[Obj]) -> None:
        super().__init__(ctx.actor, "objects", prompt, [option_for(obj) for obj in among], source)
        self.g = g
        self.ctx = ctx
        self.limit: Condition | None = None
        self.worths = NO_IDS
        self.needed = 0
        self.required = NO_IDS

    def set_quota(self, quota: Quota, among: list[Obj]) -> None:
        self.worths = [amounts.stat(self.g, obj, quota.stat) for obj in among]
        self.needed = amounts.amount(self.g, quota.amount, self.ctx)
        self.usual = []
        while not self.is_complete(self.usual) and self.next_picks(self.usual):
            useful = [place for place in self.next_picks(self.usual) if self.worths[place] > 0]
            self.usual.append((useful or self.next_picks(self.usual))[0])

    def wants_fewest(self) -> bool:
        return len(self.worths) > 0

    def can_add(self, picks: list[int], item: int) -> bool:
        if len(picks) >= self.high or item in picks:
            return False
        if self.limit is None and not self.worths and not self.required:
            return True
        more = [*picks, item]
        if len(more) == self.high and not self._has_required(more):
            return False
        if self.worths:
            rest = [worth for at, worth in enumerate(self.worths) if worth > 0 and at not in more]
            if self._worth(more) + sum(rest) < self.needed:
                return False
        if self.limit is None:
            return True
        picked = [self.items[place].subject for place in more]
        if not groups.is_within(self.g, self.limit, self.ctx, picked):
            return False
        others = [option.subject for option in self.items if option.subject not in picked]
        return groups.can_fill(self.g, self.limit, self.ctx, picked, others, self.low)

    def is_complete(self, picks: list[int]) -> bool:
        if len(picks) < self.low or (picks and not self._has_required(picks)):
            return False
        return not self.worths or self._worth(picks) >= self.needed

    def leads_on(self, picks: list[int], item: int, fewest: bool) -> bool:
        more = [*picks, item]
        if not self._has_required(more) and max(self.required) < item:
            return False
        if self.worths:
            if fewest and self.worths[item] <= 0 and self.low <= 1 and self.needed > 0:
                return False
            later = [worth for worth in self.worths[item + 1 :] if worth > 0]
            if self._worth(more) + sum(later) < self.needed:
                return False
        return super().leads_on(picks, item, fewest)

    def _worth(self, picks: list[int]) -> int:
        return sum([self.worths[place] for place in picks])

    def _has_required(self, picks: list[int]) -> bool:
        return not self.required or any(place in self.required for place in picks)


def can_reach(g: State, quota: Quota, among: list[Obj], ctx: Ctx) -> bool:
    worth = sum([max(0, amounts.stat(g, obj, quota.stat)) for obj in among])
    return worth >= amounts.amount(g, quota.amount, ctx)


class OpenQuestion(Question):
    """Its items are only suggestions."""

    def place_for(self, answer: Option, trusted: bool = False) -> int:
        """Where an answer is among the items, once it has been added; -1 if it can't be given.

        One that is `trusted` has been accepted before, in a game that is being replayed.
        """
        option = self.legal_form(answer, trusted)
        if option is None:
            return -1
        if option not in self.items:
            self.items.append(option)
        return self.items.index(option)

    def legal_form(self, answer: Option, trusted: bool) -> Option | None:
        raise NotImplementedError


class NumberQuestion(OpenQuestion):
    """The numbers that another question lists, and any greater one that `is_possible`."""

    def __init__(self, listed: Question, is_possible: Callable[[int], bool]) -> None:
        super().__init__(listed.player, listed.kind, listed.prompt, listed.items, listed.source)
        self.rule, self.keyword = listed.rule, listed.keyword
        self.about, self.scope = listed.about, listed.scope
        self.least = listed.items[0].number
        self.is_possible = is_possible

    def legal_form(self, answer: Option, trusted: bool) -> Option | None:
        option = Option("number", number=answer.number)
        if option != answer or answer.number < self.least:
            return None
        if answer.number > MAX_NUMBER:
            raise BoundError(f"the engine takes no number above {MAX_NUMBER:,}")
        return option if option in self.items or self.is_possible(answer.number) else None


def any_number(g: State, ctx: Ctx, least: int) -> NumberQuestion:
    """From `least` up (107.1b)."""
    suggested = list(range(least, least + _MOST_SUGGESTED + 1))
    listed = asking.numbers(
        ctx.actor, "number", "choose a number", g.objects[ctx.source], suggested
    )
    listed.rule = "107.1b"
    return NumberQuestion(listed, lambda number: True)


class NameQuestion(OpenQuestion):
    """Naming a card (201.4). The suggestions are from what the player has seen."""

    def __init__(self, g: State, ctx: Ctx, test: Filter) -> None:
        super().__init__(ctx.actor, "name", "name a card", [], g.objects[ctx.source])
        self.g = g
        self.ctx = ctx
        self.test = test
        self.rule = "201.4"
        seen: dict[str, bool] = {}
        for obj in g.objects:
            card = obj.card
            if card is not None and (obj.owner == ctx.actor or visibility.knows(g, ctx.actor, obj)):
                for face in card.faces:
                    if face.name not in seen and self._allows(face):
                        seen[face.name] = obj.owner == ctx.actor
        ranked = sorted([(own, name) for name, own in seen.items()])
        self.items = [Option("name", detail=name) for _, name in ranked]
        self.items.append(Option("name", text="a card that is not in this game"))

    def _allows(self, face: Traits) -> bool:
        return filters.matches(self.g, Obj(face, self.player, terms.NOWHERE), self.test, self.ctx)

    def legal_form(self, answer: Option, trusted: bool) -> Option | None:
        if answer.verb != "name":
            return None
        lookup = self.g.lookup
        face = None if lookup is None or trusted else lookup(answer.detail)
        option = Option("name", detail=answer.detail if face is None else face.name)
        is_allowed = trusted or option in self.items or (face is not None and self._allows(face))
        return option if is_allowed else None


async def ask_one_of_any(g: State, question: Question) -> int:
    """As `asking.ask_one`, for a question that may be open."""
    if g.director is not None or not isinstance(question, OpenQuestion):
        return await asking.ask_one(g, question)
    seat = rules.decider(g, question.player)
    decision = Decision(seat, question.kind, question.items, question.describe())
    decision.question = question
    if question.source is not None:
        decision.source = question.source.id
    return await decision


async def name_a_card(g: State, ctx: Ctx, test: Filter) -> str:
    question = NameQuestion(g, ctx, test)
    place = await ask_one_of_any(g, question)
    return question.items[place].detail
