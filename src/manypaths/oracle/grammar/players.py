"""Players picked out by a description: "each opponent who lost life this turn"."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter, Ref
from manypaths.oracle.drafts import Noun, ThisWay
from manypaths.oracle.grammar.amounts import countable
from manypaths.oracle.grammar.kinds import YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.references import player
from manypaths.oracle.parsing.phrases import Phrase

_THEIRS = s.ControlledBy(s.CANDIDATE)


def _this_turn(kind: int, subject: Filter | None = None) -> Filter:
    return s.Satisfies(s.some(s.ThisTurn(s.Pattern(kind, subject, player=s.Among(s.CANDIDATE)))))


def _controls_more(noun: Noun) -> Filter:
    theirs, yours = (s.Count(s.All(s.both(noun.filter, it))) for it in (_THEIRS, YOURS))
    return s.Satisfies(s.Compare(theirs, ">", yours))


who = Phrase("who", "who lost life this turn")
who.add("( who has|have / with ) <standing>", s.Satisfies)
who.add("who control(s) more <basic-noun> than you", _controls_more)
who.add(
    "who control(s) <quantified>",
    lambda it: s.Satisfies(s.Compare(s.Count(s.All(s.both(it[0].filter, _THEIRS))), *it[1])),
)
who.add("who lost life this turn", _this_turn(terms.LOSE_LIFE), prefer=SET_PHRASE)
who.add(
    "who tapped a|an <noun> for mana this turn",
    lambda it: _this_turn(terms.TAP_FOR_MANA, it.filter),
)
who.add("who <done-this-way>", s.Satisfies)
who.add("who didn't <done-this-way>", lambda did: s.Not(s.Satisfies(did)))
who.add("who can't", s.Not(s.Satisfies(s.Matches(ThisWay("put"), _THEIRS))))
who.add("who doesn't", s.Not(s.Satisfies(s.Matches(ThisWay("given up"), _THEIRS))))
who.add("who does", s.Satisfies(s.Matches(ThisWay("given up"), _THEIRS)))
who.add("who drew a card this way", s.Satisfies(s.Matches(ThisWay("drawn"), _THEIRS)))
who.add("who searched their library this way", s.Among(s.SEARCHED))
who.add("other than <player>", lambda it: s.Not(s.Among(it)))
who.add(
    "attacking <player>",
    lambda it: s.Satisfies(s.Matches(s.AttackedBy(s.All(_THEIRS)), s.Among(it))),
)
who.add(
    "that <this> didn't attack during your last combat",
    lambda _: s.Not(s.Among(s.Related("attacked in the last combat by", s.THIS))),
)


def _those(players: Ref, test: Filter | None) -> Ref:
    return players if test is None else s.Only(players, test)


some_players = Phrase("some-players", "opponent")
some_players.add("( opponent(s) / other player(s) ) [<who>]", lambda it: _those(s.OPPONENTS, it))
some_players.add("player(s) [<who>]", lambda it: _those(s.EVERYONE, it))

player.add("each <some-players>", lambda it: it)
countable.add("[your] <some-players>", s.Count)
