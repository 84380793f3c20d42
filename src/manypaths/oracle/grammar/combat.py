"""Who attacks and blocks, and when: choices made for another player, and later combats."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.actions import object_verb, verb
from manypaths.oracle.grammar.decrees import decree
from manypaths.oracle.grammar.happenings import ME, doing
from manypaths.oracle.grammar.keywords import define, keyword
from manypaths.oracle.grammar.kinds import CREATURE
from manypaths.oracle.grammar.predicates import predicate, rule, timed
from manypaths.oracle.grammar.sentences import simple
from manypaths.oracle.grammar.triggers import watch
from manypaths.oracle.parsing.phrases import PHRASES

_NEXT_COMBAT = c.Duration(c.NEXT_COMBAT)
_CREATURES = s.All(CREATURE)

simple.add(
    "you choose which creatures attack this turn",
    e.Apply(_CREATURES, rule(c.ATTACKS_AS_TOLD), c.THIS_TURN),
)
simple.add(
    "you choose which creatures block <duration> and how those creatures block",
    lambda lasts: e.Apply(_CREATURES, rule(c.BLOCKS_AS_TOLD), lasts),
)
simple.add(
    "<group> block this turn if able , and you choose how those creatures block",
    lambda it: e.Apply(it, rule(c.MUST_BLOCK) + rule(c.BLOCKS_AS_TOLD), c.THIS_TURN),
)

PHRASES["duration"].add("that combat", _NEXT_COMBAT)
timed.add(
    "attacks during its controller 's next combat phase if able",
    lambda: (rule(c.MUST_ATTACK), _NEXT_COMBAT),
)

decree.add(
    "<players> can't attack with <creatures>",
    lambda who, test: a.Static(s.All(s.both(test, s.ControlledBy(who))), rule(c.CANT_ATTACK)),
)
_ITS_OWNER = s.OwnerOf(d.Pronoun("its"))
predicate.add("can't attack its owner", rule(c.CANT_ATTACK, s.Among(_ITS_OWNER)))
predicate.add(
    "can't attack its owner or planeswalkers its owner controls",
    rule(c.CANT_ATTACK, s.both(s.ControlledBy(_ITS_OWNER), s.Not(s.OfType(types.BATTLE)))),
)
_DEFENDERS = s.All(s.both(CREATURE, s.ControlledBy(s.DefendingPlayer(s.THIS))))
PHRASES["static-effect"].add(
    "<this> can't be blocked unless all creatures defending player controls block it",
    lambda it: a.Static(it, rule(c.MIN_BLOCKERS, amount=s.Count(_DEFENDERS))),
)

verb("reselect which player or permanent|planeswalker <target> is attacking", e.Aim)
simple.add(
    "choose a player or planeswalker <player> is attacking . <this> is attacking that player or"
    " planeswalker",
    lambda who, it: e.Aim(
        it, s.Only(s.AttackedBy(s.All(s.ControlledBy(who))), s.Not(s.OfType(types.BATTLE)))
    ),
)
object_verb("become blocked", e.BecomeBlocked(d.SAME))

watch.add(
    "<watch> during the declare attackers step",
    lambda it: None if it.only_while else replace(it, only_while=s.During((terms.ATTACKERS,))),
)
doing.add(
    "attack(s) you and isn't|aren't blocked",
    d.Watch((s.Pattern(terms.UNBLOCKED, s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), ME))),)),
)

_FOES = s.Count(s.Related("attacked in this combat by", s.YOU))
_MELEE = e.Apply(s.THIS, (c.ModifyPT(_FOES, _FOES),), c.THIS_TURN)
define(
    keyword,
    "melee",
    "702.121",
    a.Triggered((s.Pattern(terms.ATTACK, s.ITSELF),), a.script_of(_MELEE)),
)
