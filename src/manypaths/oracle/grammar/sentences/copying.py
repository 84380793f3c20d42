"""Sentences about the copy of a spell or ability that has just been made (707.10)."""

from dataclasses import replace
from functools import partial

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree, types
from manypaths.model.base import Ability, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import FollowUp, amend_last, anywhere
from manypaths.oracle.parsing.phrases import Phrase

follow_up = Phrase("copying-follow-up")
_COPY = s.Var("copy")
_NEW_TARGETS = anywhere(e.CopySpell, new_targets=True)
_MAY_CHOOSE = "may choose ( new targets / a new target ) for"

follow_up.add(
    f"[if you do ,] you {_MAY_CHOOSE} ( the|that copy / the copies [you control] )",
    _NEW_TARGETS,
    prefer=SET_PHRASE,
)


def _by_the_copier(effect: Effect) -> Effect | None:
    """It is whoever makes the copy who chooses, so that must be the player spoken of."""
    is_by_another = isinstance(effect, (e.Do, e.May)) and s.YOU not in tree.walk(effect)
    return _NEW_TARGETS.amend(effect) if is_by_another else None


follow_up.add(
    f"( they / that player / each of those players ) {_MAY_CHOOSE} the|that|their copy",
    FollowUp(_by_the_copier),
    prefer=SET_PHRASE,
)


def _given(copies: Ref, abilities: tuple[Ability, ...]) -> FollowUp:
    """The permanent that the copy becomes has them too (400.7a)."""

    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.CopySpell):
            return None
        gain = d.Ready(e.Apply(copies, (c.Grant(abilities),)))
        return e.then(replace(last, name=_COPY.name), gain)

    return FollowUp(lambda effect: amend_last(effect, amend))


follow_up.add("the copy gains <grants>", partial(_given, _COPY))
follow_up.add(
    "if ( it's a permanent spell , the copy / the copy is a permanent spell , it ) gains <grants>",
    partial(_given, s.Only(_COPY, s.OfType(types.PERMANENT))),
)


@follow_up.rule("if you do , those spells gain <grants>", prefer=SET_PHRASE)
def _both_gain(abilities: tuple[Ability, ...]) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.CopySpell):
            return None
        gain = e.Apply(s.Both(d.SAME, _COPY), (c.Grant(abilities),))
        copy = replace(last, what=d.SAME, name=_COPY.name)
        return d.About(last.what, d.Ready(e.then(copy, gain)))

    return FollowUp(lambda effect: amend_last(effect, amend))


@follow_up.rule("if you don't copy a spell this way , <statement>")
def _if_uncopied(result: Effect) -> FollowUp:
    sequel = e.If(s.Compare(s.Count(_COPY), "=", s.ZERO), result)
    named = anywhere(e.CopySpell, name=_COPY.name)
    return FollowUp(lambda usual: (copying := named.amend(usual)) and e.then(copying, sequel), True)


statement = Phrase("copying-statement")
statement.add(
    f"( <qualified> / <order> ) , and you {_MAY_CHOOSE} the copy",
    _NEW_TARGETS.amend,
    "copy that spell if it's red, and you may choose new targets for the copy",
    SET_PHRASE,
)
