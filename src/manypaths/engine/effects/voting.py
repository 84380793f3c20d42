"""Voting (701.38)."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import DONE, Option, Question, option_for
from manypaths.engine.effects import running
from manypaths.engine.events import triggers
from manypaths.engine.queries import references, rules
from manypaths.engine.state.game_state import NO_SECRETS, Secret, State
from manypaths.engine.state.objects import NO_NAMES, Bindings, Ctx, Event, Obj
from manypaths.model import effects as e
from manypaths.model import terms
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.selectors import (
    AGREEING,
    DISSENTING,
    VOTED_FOR,
    VOTER,
    YOU,
    Related,
    voters_for,
)


async def vote(g: State, effect: e.Vote, ctx: Ctx) -> None:
    """Votes that are cast in secret are only in `State.secrets` until all have been."""
    ballots: list[Secret] = []
    outer = ctx.actor
    for voter in references.find(g, Related("in turn from", YOU), ctx):
        ctx.actor = voter.id
        ctx.bind(VOTER.name, [voter.id])
        for is_optional in _votes_of(g, voter):  # 701.38d
            if not is_optional or await _votes_again(g, voter, ctx):
                ballots += await _cast_vote(g, effect, ctx)
                g.secrets = ballots.copy() if effect.secret else NO_SECRETS
    ctx.actor, g.secrets = outer, NO_SECRETS
    ballots = [ballot for ballot in ballots if ballot.answer is not DONE]
    for ballot in ballots if effect.secret else []:
        _note(g, ballot, "{who} voted for {detail}")
    ctx.bind(VOTED_FOR.name, [] if effect.words else [ballot.answer.subject for ballot in ballots])
    for word in effect.words:
        voters = [ballot.seat for ballot in ballots if ballot.answer.text == word]
        ctx.bind(voters_for(word).name, voters)
    triggers.emit(g, [_finished(player.id, ballots) for player in g.apnap()])


def _votes_of(g: State, voter: Obj) -> list[bool]:
    """For each of a player's votes, whether they may pass it up."""
    more = len(rules.about(g, RuleKind.EXTRA_VOTE, voter))
    return [False] * (1 + more) + [True] * len(rules.about(g, RuleKind.OPTIONAL_VOTE, voter))


async def _votes_again(g: State, voter: Obj, ctx: Ctx) -> bool:
    question = asking.yes_no(voter.id, "may", "vote again?", g.objects[ctx.source], True)
    question.rule = "701.38d"
    return await asking.confirm(g, question)


async def _cast_vote(g: State, effect: e.Vote, ctx: Ctx) -> list[Secret]:
    """The actor's vote, unless there is nothing to vote for."""
    chooser = rules.latest_controller(g, RuleKind.VOTES_AS_TOLD, ctx.actor)
    prompt = "vote" if chooser == ctx.actor else f"choose the vote of {g.players[ctx.actor].name()}"
    items = [Option("choose", number=at, text=word) for at, word in enumerate(effect.words)]
    if effect.among is not None:
        items = [option_for(obj) for obj in references.find(g, effect.among, ctx)]
    if not items:
        return []
    source = g.objects[ctx.source]
    question = Question(chooser, "option" if effect.words else "objects", prompt, items, source)
    question.rule = "701.38a"
    picks = await asking.ask(g, question.between(int(not effect.optional), 1))
    offered = [*items, DONE] if effect.optional else items
    ballot = Secret(ctx.actor, offered, items[picks[0]] if picks else DONE)
    _note(g, ballot, "{who} votes for {detail}" if picks else "{who} doesn't vote")
    if effect.secret:
        g.hide_last_note(chooser, "{who} votes in secret")
    return [ballot]


def _note(g: State, ballot: Secret, said: str) -> None:
    choice = ballot.answer.text or ballot.answer.name
    g.note("choose", "701.38a", said, g.players[ballot.seat], detail=choice)


def _finished(seat: int, ballots: list[Secret]) -> Event:
    """The end of a vote, as one player's abilities see it (701.38c)."""
    own = [ballot.answer.key() for ballot in ballots if ballot.seat == seat]
    event = Event(terms.DEED, None, seat)
    event.detail = "finishes voting"
    sides = {
        AGREEING.name: [ballot.seat for ballot in ballots if ballot.answer.key() in own],
        DISSENTING.name: [ballot.seat for ballot in ballots if ballot.answer.key() not in own],
    }
    event.bound = Bindings(sides, NO_NAMES)
    return event


def register() -> None:
    running.VERBS[e.Vote] = vote
