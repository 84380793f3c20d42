"""The Ring tempts you (701.54)."""

from dataclasses import replace
from functools import cache

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Effect
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.keywords.defining import at_next
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.statics.modals import unblockable_by
from manypaths.oracle.grammar.verbs.keyword_actions import OWN
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("ring")

_BEARER_CHOSEN: terms.Deed = "becomes the Ring-bearer"
verbs.event("choose a creature as your ring-bearer", deed(_BEARER_CHOSEN))


@cache
def _temptation() -> Effect:
    """701.54. The emblem gains its abilities one by one."""
    bearer = s.both(YOURS, s.Satisfies(s.some(s.Marked("Ring-bearer", s.CANDIDATE))))
    bearers, times = s.All(bearer), s.Marked("temptations", s.YOU)
    stronger = s.Satisfies(s.Compare(s.Stat("power", s.CANDIDATE), ">", s.Stat("power", bearers)))
    loot = e.then(e.Draw(s.ONE), e.Discard(s.Choice(s.All(OWN, (terms.HAND,)))))
    blocker = s.Var("blocker")
    doomed = e.Do(s.ControllerOf(blocker), e.Sacrifice(blocker))
    later = e.then(
        e.Select(s.Bind(blocker.name, s.SUBJECT)),
        at_next(terms.END_COMBAT, doomed, "The Ring-bearer's blocker is sacrificed."),
    )
    hit = s.Pattern(terms.DAMAGE, bearer, s.Is("player"), detail="combat")
    drain = e.Do(s.OPPONENTS, e.LoseLife(s.Const(3)))
    powers: list[Ability] = [
        a.Static(bearers, (c.Retype(types.LEGENDARY), *unblockable_by(stronger))),
        a.Triggered((s.Pattern(terms.ATTACK, bearer),), a.script_of(loot)),
        a.Triggered((s.Pattern(terms.BLOCK, other=bearer, by_entering=True),), a.script_of(later)),
        a.Triggered((hit,), a.script_of(drain)),
    ]
    gains = [
        e.If(
            s.Compare(times, "=", s.Const(place)),
            e.Establish(
                replace(power, text=f"The Ring's power {place + 1}.", rule="701.54c"),
                emblem=True,
                emblem_name="The Ring",
            ),
        )
        for place, power in enumerate(powers)
    ]
    chosen = s.Choice(s.All(s.both(CREATURE, YOURS)), name="ring-bearer")
    return e.then(
        *gains,
        e.Designate(s.YOU, "temptations", s.Sum(times, s.ONE)),
        e.Select(chosen),
        e.Designate(s.Var(chosen.name), "Ring-bearer"),
        e.Announce("is tempted", s.YOU, s.Var(chosen.name)),
        e.Announce(_BEARER_CHOSEN, s.Var(chosen.name)),
    )


simple_clause = Phrase("ring-simple-clause")
simple_clause.add("the ring tempts you", lambda: d.Ready(_temptation()))
