"""Choices. The engine poses a `Question`; players see it as `Decision`s of one pick each."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final, Literal

from mypy_extensions import mypyc_attr

from manypaths.engine.state.objects import NO_IDS, NOBODY, Ctx, Obj
from manypaths.engine.verdict import Verdict
from manypaths.model import terms
from manypaths.model.base import Node

DecisionKind = Literal[
    "priority", "mulligan", "bottom", "attack", "block", "targets", "retarget", "objects", "scry",
    "modes", "option", "mana", "color", "type", "name", "may", "pay", "x", "number", "phyrexian",
    "divide", "order", "replacement", "spend", "payment",
]  # fmt: skip


@mypyc_attr(acyclic=True)
class Option:
    """One answer. Equal options mean the same in every copy of a game.

    `subject` is the id of the object or seat concerned, if any. `name` and `text` are for people.
    """

    def __init__(
        self,
        verb: str,
        subject: int = NOBODY,
        number: int = 0,
        detail: str = "",
        name: str = "",
        text: str = "",
    ) -> None:
        self.verb = verb
        self.subject = subject
        self.number = number
        self.detail = detail
        self.name = name
        self.text = text

    def key(self) -> tuple[str, int, int, str]:
        return self.verb, self.subject, self.number, self.detail

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Option) and (
            self.subject == other.subject
            and self.number == other.number
            and self.verb == other.verb
            and self.detail == other.detail
        )

    def __hash__(self) -> int:
        return hash(self.key())

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Option, (*self.key(), self.name, self.text)

    def label(self) -> str:
        """The option in words, without an id."""
        if self.verb == "number":
            return str(self.number)
        words = [self.name] if self.verb == "choose" else [self.verb, self.name]
        head = " ".join([word for word in words if word])
        tail = self.text or self.detail
        return f"{head}: {tail}" if head and tail else head or tail

    def __repr__(self) -> str:
        return self.label() + (f" #{self.subject}" if self.subject != NOBODY else "")


_MOST_DISTINCT: Final = 200  # answers looked through for those that differ
PASS: Final = Option("pass")
DONE: Final = Option("done")
YES: Final = Option("yes")
NO: Final = Option("no")
ONLY_PASS: Final = [PASS]


def option_for(obj: Obj) -> Option:
    return Option("choose", obj.id, 0, "", obj.name())


@mypyc_attr(acyclic=True)
class Decision:
    """A choice that the game is waiting for."""

    def __init__(self, player: int, kind: DecisionKind, options: list[Option], prompt: str) -> None:
        self.player = player
        self.kind = kind
        self.options = options
        self.prompt = prompt
        self.source = NOBODY  # the object whose text calls for it
        self.question: Question | None = None  # of which this is one pick; no part of the API
        self.picks = NO_IDS  # the places in its items that have been picked so far

    def __await__(self) -> Generator[Decision, int, int]:
        place = yield self
        return place

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Without the question, which belongs to its game."""
        return _decision, (self.player, self.kind, self.options, self.prompt, self.source)

    def __repr__(self) -> str:
        return f"<Decision for seat {self.player}: {self.prompt} {self.options}>"


WHILE_RESOLVING: Final = "608.2d"


def choice_rule(ctx: Ctx) -> str:
    """The rule under which an instruction's choices are made."""
    event = ctx.event
    if event is None:
        return "601.2h" if ctx.announcing else WHILE_RESOLVING
    if event.kind == terms.ENTER:
        return "614.12a"
    return "508.1g" if event.kind == terms.ATTACK else "614.6"


def _decision(
    player: int, kind: DecisionKind, options: list[Option], prompt: str, source: int
) -> Decision:
    decision = Decision(player, kind, options, prompt)
    decision.source = source
    return decision


class Question:
    """Pick from `low` to `high` of some items. An answer is a list of places in `items`."""

    def __init__(
        self,
        player: int,
        kind: DecisionKind,
        prompt: str,
        items: list[Option],
        source: Obj | None = None,
    ) -> None:
        self.player = player
        self.kind = kind
        self.prompt = prompt
        self.items = items
        self.source = source
        self.low = 1
        self.high = 1
        self.ordered = False
        self.repeat = False
        self.rule = WHILE_RESOLVING
        self.keyword = ""  # of the cost that is on offer
        self.captions: list[str] | None = None  # for people, in place of the items' `text`
        self.follow_up = False  # it goes on from the last question of its kind
        self.usual: list[int] | None = None  # the default, if not the first items
        self.about: Node | None = None  # the instruction, choice or cost that it comes from
        self.scope: Ctx | None = None  # what the words of `about` refer to
        self.division: Division | None = None  # of which this is one share,
        self.share = 0  # and which

    def concerning(self, about: Node, scope: Ctx) -> Question:
        """Tell bots what the choice is for."""
        self.about = about
        self.scope = scope
        if self.rule == WHILE_RESOLVING:
            self.rule = choice_rule(scope)
        return self

    def between(self, low: int, high: int) -> Question:
        self.low = low
        self.high = high
        return self

    def describe(self) -> str:
        source = self.source
        return self.prompt if source is None else f"{source.name()}: {self.prompt}"

    def can_add(self, picks: list[int], item: int) -> bool:
        return len(picks) < self.high and (self.repeat or item not in picks)

    def is_complete(self, picks: list[int]) -> bool:
        return len(picks) >= self.low

    def next_picks(self, picks: list[int]) -> list[int]:
        return [item for item in range(len(self.items)) if self.can_add(picks, item)]

    def objections(self, picks: list[int]) -> Verdict:
        """What is wrong with a whole answer."""
        verdict = Verdict()
        fits = all(self.can_add(picks[:place], picks[place]) for place in range(len(picks)))
        if not fits or not self.is_complete(picks):
            wanted = str(self.low) if self.low == self.high else f"{self.low} to {self.high}"
            verdict.add(self.rule, f"the choice must be of {wanted} different options")
        return verdict

    def explain(self, obj: Obj, verdict: Verdict) -> None:
        """Say why an object is not among the items."""
        verdict.stop(self.rule, "{0} can't be chosen", obj)

    def default(self) -> list[int]:
        """The first legal options, and as many as may be taken."""
        if self.usual is not None:
            return self.usual
        picks: list[int] = []
        while True:
            more = self.next_picks(picks)
            if not more:
                return picks
            picks.append(more[0])

    def wants_fewest(self) -> bool:
        """Whether a pick beyond what completes an answer gains nothing."""
        return False

    def answers(self, limit: int, fewest: bool = False) -> list[list[int]]:
        """The different legal answers, the default first, up to a limit."""
        usual = self.default() if self.ordered else sorted(self.default())
        found = [usual]
        waiting: list[list[int]] = [[]]
        while waiting and len(found) < limit:
            picks = waiting.pop()
            if picks != usual and self.is_complete(picks):
                found.append(picks)
            if fewest and self.is_complete(picks):
                continue
            last = picks[-1] if picks else 0
            for item in reversed(self.next_picks(picks)):
                if self.ordered or (item >= last and self.leads_on(picks, item, fewest)):
                    waiting.append([*picks, item])
        return found

    def topic(self) -> str:
        """What is the same each time that a loop comes round to this question."""
        return f"{self.player} {self.kind} {self.describe()}"

    def distinct_answers(self) -> dict[str, list[int]]:
        """Answers that differ in words, the default first; of orders, one for each last pick."""
        every = self.answers(1 if self.ordered else _MOST_DISTINCT)
        for place in every[0][:-1] if self.ordered else NO_IDS:
            moved = [other for other in every[0] if other != place] + [place]
            every.append(moved)
        found: dict[str, list[int]] = {}
        for picks in every:
            said = [self.items[place].label() for place in (picks[-1:] if self.ordered else picks)]
            found.setdefault(", ".join(said), picks)
        return found

    def answer_called(self, words: str) -> list[int]:
        """One of `distinct_answers`, or the default if that is no longer among them."""
        return self.distinct_answers().get(words, self.default())

    def leads_on(self, picks: list[int], item: int, fewest: bool) -> bool:
        """Whether an item, and only later ones, could complete an answer."""
        return self.repeat or len(picks) + len(self.items) - item >= self.low


class Division:
    """Divide a total among recipients, giving each at least `least`.

    With `overflow`, the last gets any only if all the others get their `lethal` (702.19b), less
    what is `to_come` from other creatures. What is `owed` must be given in any case (510.1e).
    """

    def __init__(self, player: int, source: Obj, total: int, among: list[Obj], rule: str) -> None:
        self.player = player
        self.source = source
        self.total = total
        self.among = among
        self.rule = rule
        self.least = 0
        self.lethal = [0] * len(among)
        self.to_come = [0] * len(among)
        self.owed = [0] * len(among)
        self.overflow = False
        self.last_keeps_rest = False  # the last is who has them now, and needs no mention

    def floors(self, overflows: bool) -> list[int]:
        """The least that each may get."""
        return [
            max(self.least, owed, self.lethal[place] - self.to_come[place] if overflows else 0)
            for place, owed in enumerate(self.owed)
        ]

    def cited(self) -> str:
        if not self.overflow:
            return self.rule
        return f"702.19b {self.rule}" + (" 702.2c" if self.source.has(terms.DEATHTOUCH) else "")

    def objections(self, shares: list[int]) -> Verdict:
        verdict = Verdict()
        if sum(shares) != self.total:
            verdict.add(self.rule, f"the shares must come to {self.total}")
        if min(shares) < self.least:
            verdict.add(self.rule, f"each must get at least {self.least}")
        if self.overflow:
            floors = self.floors(shares[-1] > 0)
            for place in range(len(shares) - 1):
                if shares[place] < floors[place]:
                    said = f"{{0}} must first get lethal damage, which is {floors[place]}"
                    verdict.stop(self.cited(), said, self.among[place])
        return verdict


@mypyc_attr(allow_interpreted_subclasses=True)
class Director:
    """Answers whole questions at once, in place of the players. It may raise `IllegalAction`."""

    def select(self, question: Question) -> list[int]:
        return question.default()

    def divide(self, division: Division) -> list[int] | None:
        """The shares, or None to be asked for them one by one."""
        return None

    def attackers(self) -> list[tuple[int, int]] | None:
        """Each attacker with what it attacks, or None to be asked creature by creature."""
        return None

    def blockers(self, seat: int) -> list[tuple[int, int]] | None:
        """Each blocker with what it blocks, or None to be asked creature by creature."""
        return None

    def chance(self, seat: int, kind: Literal["flip", "roll"], sides: int) -> int:
        """The result of a "flip" (1 wins, 2 loses) or a "roll"; 0 leaves it to chance."""
        return 0

    def activate_mana_abilities(self, seat: int, barred: object) -> None:
        """Given the chance before mana is paid (601.2g). `barred` is what is being activated."""

    def sources(self) -> list[int] | None:
        """Exactly the objects to pay with, or None to pay automatically."""
        return None

    def chooses_payment(self) -> bool:
        """Whether it is to be asked which sources pay, as a player at a table is."""
        return False

    def counts_rounds(self) -> bool:
        """Whether it stops loops by itself, so that the engine need not look out for them."""
        return False

    def has_more_to_say(self) -> bool:
        """Whether a player may yet break a loop that would otherwise be a draw (732.5)."""
        return False

    def told_way_out(self, topic: str, answer: str) -> None:
        """Told that the default answers go round for ever, and of another that doesn't (732.3)."""

    def compared(self, test: Node, ctx: Ctx, gap: int) -> None:
        """Told of each comparison of two numbers, with their difference."""
