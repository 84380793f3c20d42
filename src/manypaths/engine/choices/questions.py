"""Questions with more to them than how many are picked: sets of objects, names and numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Decision, Option, Question, option_for
from manypaths.engine.errors import BoundError
from manypaths.engine.queries import filters, groups, rules, visibility
from manypaths.engine.queries.quotas import Worths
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
        self.worths: Worths | None = None
        self.required = NO_IDS

    def set_quota(self, quota: Quota, among: list[Obj]) -> None:
        worths = self.worths = Worths(self.g, quota, among, self.ctx)
        self.usual = []
        while not self.is_complete(self.usual) and self.next_picks(self.usual):
            useful = [
                place for place in self.next_picks(self.usual) if worths.adds(self.usual, place)
            ]
            self.usual.append((useful or self.next_picks(self.usual))[0])

    def wants_fewest(self) -> bool:
        return self.worths is not None

    def can_add(self, picks: list[int], item: int) -> bool:
        if len(picks) >= self.high or item in picks:
            return False
        if self.limit is None and self.worths is None and not self.required:
            return True
        more = [*picks, item]
        if len(more) == self.high and not self._has_required(more):
            return False
        if self.worths is not None and not self.worths.can_be_met(more):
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
        return self.worths is None or self.worths.is_met(picks)

    def leads_on(self, picks: list[int], item: int, fewest: bool) -> bool:
        more = [*picks, item]
        if not self._has_required(more) and max(self.required) < item:
            return False
        worths = self.worths
        if worths is not None:
            if fewest and not worths.adds(picks, item) and self.low <= 1 and worths.needed > 0:
                return False
            if not worths.can_be_met(more, item + 1):
                return False
        return super().leads_on(picks, item, fewest)

    def _has_required(self, picks: list[int]) -> bool:
        return not self.required or any(place in self.required for place in picks)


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
