"""Clashing (701.30)."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.analysis import YOU_WON
from manypaths.oracle.grammar.sentences.amending import FollowUp
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("clash")

_WINNER = s.Var("clash winner")
_YOURS, _THEIRS, _FOE = s.Var("mine"), s.Var("theirs"), s.ChosenPlayer()
_CLASHERS = s.Only(s.EVERYONE, s.Among(s.Both(s.YOU, _FOE)))
_SHOWN = s.Both(_YOURS, _THEIRS)


def _highest(cards: Ref) -> Ref:
    """701.30d."""
    value = s.Stat("mana value", s.CANDIDATE)
    alone: Condition = s.Compare(s.Variety("mana value", cards), "=", s.Count(cards))
    greatest = s.Compare(value, "=", s.Stat("mana value", cards, True))
    return s.Only(cards, s.Satisfies(s.AllOf((greatest, alone))))


_TO_THE_BOTTOM = e.Move(s.Only(_SHOWN, s.OwnedBy(s.ACTOR)), terms.LIBRARY, "bottom")
_CLASH = e.then(  # 701.30c
    e.Show(s.Bind(_YOURS.name, s.Top(s.ONE, s.YOU)), True),
    e.Do(_FOE, e.Show(s.Bind(_THEIRS.name, s.Top(s.ONE, s.ACTOR)), True)),
    e.Select(s.Bind(_WINNER.name, s.OwnerOf(_highest(_SHOWN)))),
    e.Offer(_CLASHERS, _TO_THE_BOTTOM, text="put it on the bottom"),
    e.Announce("clashes", _CLASHERS, _WINNER),
    e.Announce("wins a clash", _WINNER),
)
for _words, _foes in (
    ("an opponent", s.OPPONENTS),
    ("defending player", s.DefendingPlayer(s.THIS)),
):
    verbs.add(f"clash with {_words}", e.then(e.ChoosePlayer(s.Choice(_foes)), d.Ready(_CLASH)))
verbs.event("win a clash", deed("wins a clash"))
verbs.event("clash", deed("clashes"))
verbs.event("clash and win", deed("wins a clash"))


follow_up = Phrase("clash-follow-up")


@follow_up.rule("if you win , <statement> instead")
def _instead_if_won(replacement: Effect) -> FollowUp:
    """It is in place of what follows the clash."""

    def amend(usual: Effect) -> Effect | None:
        if not isinstance(usual, e.Seq) or _WINNER not in tree.walk(usual.steps[-2:-1]):
            return None
        has_won = s.Matches(s.YOU, s.Among(_WINNER))
        return e.then(*usual.steps[:-1], d.Instead(usual.steps[-1], has_won, replacement))

    return FollowUp(amend)


@follow_up.rule("if you win , <statement> [. otherwise , <statement>]")
def _if_won(then: Effect, otherwise: Effect | None) -> FollowUp:
    outcome = e.If(s.Matches(s.YOU, s.Among(_WINNER)), then, otherwise or e.NOTHING)
    return FollowUp(
        lambda earlier: e.then(earlier, outcome) if _WINNER in tree.walk(earlier) else None, True
    )


Phrase("clash-fact").add("you won", YOU_WON)
