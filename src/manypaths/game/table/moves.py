"""Answering as a person does: a whole attack, a whole block or a whole payment at once."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import DONE, Decision, Director, Option
from manypaths.engine.combat import attack, block
from manypaths.engine.driver import Driver
from manypaths.engine.errors import IllegalAction
from manypaths.engine.mana.manual_payment import SourceQuestion
from manypaths.engine.state.game_state import State
from manypaths.engine.verdict import Verdict
from manypaths.errors import BadInput

Id = Annotated[int, Field(ge=-1, le=10**9)]
Word = Annotated[str, Field(max_length=500)]
Key = tuple[Word, Id, Annotated[int, Field(ge=-(2**60), le=2**60)], Word]
Goal = Literal["resolve", "resolve_all", "attack", "next_step", "next_turn", "own_turn"]


class Move(BaseModel):
    """One of `option`, `declare`, `sources`, `repeat` and `go`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    option: Key | None = Field(
        default=None, description="The `key` of one of the decision's options."
    )
    by: int | None = Field(
        default=None, description="In the judge, the seat that takes the action."
    )
    declare: list[tuple[Id, Id]] | None = Field(
        default=None,
        description="Each attacker with what it attacks, or each blocker with what it blocks.",
    )
    sources: list[Id] | None = Field(
        default=None,
        description="Exactly what pays the cost; an empty list accepts the automatic plan.",
    )
    repeat: int | None = Field(
        default=None, ge=1, description="Go round the `loop` that is on offer so many more times."
    )
    go: Goal | None = Field(default=None, description="Pass priority until then.")
    hold: bool = Field(default=False, description="In a game, be asked again after the action.")
    ask_payment: bool = Field(default=False, description="Stop before paying, to show the plan.")


def refusal(rules: str, reason: str) -> IllegalAction:
    return IllegalAction(Verdict().add(rules, reason))


def answer(running: Driver, move: Move) -> None:
    """Answer the decision. An illegal move raises `IllegalAction`, and changes nothing."""
    decision = running.decision
    if decision is None:
        raise refusal("104.1", "the game is over")
    parts = (move.option, move.declare, move.sources, move.repeat, move.go)
    if sum(part is not None for part in parts) != 1:
        raise BadInput("a move has exactly one of option, declare, sources, repeat and go")
    if move.option is not None:
        running.choose(Option(*move.option))
    elif move.repeat is not None:
        running.repeat(move.repeat)
    elif move.declare is not None and is_declaration(decision):
        _declare(running, decision, move.declare)
    elif move.sources is not None and isinstance(decision.question, SourceQuestion):
        _pay(running, decision.question, move.sources)
    else:
        raise BadInput(f"that move does not answer the decision ({decision.prompt})")


def actor(g: State, decision: Decision) -> int:
    """Whose decision it is. A player who controls them may be the one making it (723.5)."""
    if decision.kind == "priority":
        return g.priority
    return decision.player if decision.question is None else decision.question.player


def is_declaration(decision: Decision) -> bool:
    """Whether a decision is part of a plain declaration of attackers or blockers."""
    verbs = (decision.kind, attack.STAY_HOME.verb, block.NO_BLOCK.verb)
    return decision.kind in ("attack", "block") and all(
        option.verb in verbs for option in decision.options
    )


def needs_no_asking(decision: Decision, ask_payment: bool) -> bool:
    """Whether a decision is a payment that the automatic plan may settle."""
    question = decision.question
    return isinstance(question, SourceQuestion) and not (ask_payment and question.plan.ways)


class _Declarer(Director):
    def __init__(self, seat: int, pairs: list[tuple[int, int]]) -> None:
        self.seat = seat
        self.pairs = pairs

    def attackers(self) -> list[tuple[int, int]] | None:
        return self.pairs

    def blockers(self, seat: int) -> list[tuple[int, int]] | None:
        return self.pairs if seat == self.seat else None


def _check_declaration(g: State, decision: Decision, pairs: list[tuple[int, int]]) -> None:
    in_play = {obj.id for obj in [*g.battlefield, *g.players]}
    if any(number not in in_play for pair in pairs for number in pair):
        raise BadInput("a declaration names only permanents and players")
    fork = g.fork()
    fork.director = _Declarer(actor(g, decision), pairs)
    asking.finish(attack.declare(fork) if decision.kind == "attack" else block.declare(fork))


def _declare(running: Driver, first: Decision, pairs: list[tuple[int, int]]) -> None:
    _check_declaration(running.state, first, pairs)
    left, seat = list(pairs), actor(running.state, first)
    while (decision := running.decision) is not None:
        if (decision.kind, actor(running.state, decision)) != (first.kind, seat):
            break
        wanted = [
            option for option in decision.options if (decision.source, option.subject) in left
        ]
        if wanted:
            left.remove((decision.source, wanted[0].subject))
        running.choose((wanted or decision.options)[0])


def _pay(running: Driver, question: SourceQuestion, sources: list[int]) -> None:
    places = {item.subject: place for place, item in enumerate(question.items)}
    picks = [places.get(number, -1) for number in dict.fromkeys(sources)]
    if -1 in picks:
        raise refusal("601.2g 605.3a", "one of those can't be used to pay")
    if question.plan_for(picks) is None:
        raise refusal("601.2g 601.2h 118.3", "exactly those sources can't pay the cost")
    for place in picks:
        running.choose(question.items[place])
    if running.decision is not None and running.decision.question is question:
        running.choose(DONE)
