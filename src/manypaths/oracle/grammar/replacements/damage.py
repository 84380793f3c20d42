"""More or less damage, and damage that is dealt elsewhere."""

from dataclasses import replace
from functools import partial

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.abilities import Replacement
from manypaths.model.base import Ability, Effect, Filter
from manypaths.oracle.grammar.nouns.kinds import OTHER, YOURS, either
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.replacements.amounts import halved, scale
from manypaths.oracle.grammar.triggers.parties import damage_pattern
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

more_damage = Phrase("more-damage", "double that damage")
more_damage.add("double that damage", s.Product(s.Const(2), s.ThatMuch()))
more_damage.add("triple that damage", s.Product(s.Const(3), s.ThatMuch()))
more_damage.add("that much damage plus <number>", lambda number: s.Sum(s.ThatMuch(), number))

# Damage
source = Phrase("source", "a source")
source.add("a [<qualities-or>] source", lambda test: either(test or (s.ANYTHING,)))
source.add(
    "another [<qualities-or>] source", lambda test: s.both(either(test or (s.ANYTHING,)), OTHER)
)
source.add("<source> you control", lambda test: s.both(test, YOURS))
source.add("a source you control with <possession>", lambda test: s.both(YOURS, test))
source.add("<source> other than <this>", lambda test, _: s.both(test, s.Not(s.ITSELF)))
source.add("<source> an opponent controls", lambda test: s.both(test, s.ControlledBy(s.OPPONENTS)))
source.add("<permanent>", lambda it: None if it.merged else it.in_its_zone())

harmed = Phrase("harmed", "you")
harmed.add("a permanent or player", s.ANYTHING, prefer=SET_PHRASE)
harmed.add("an opponent or a permanent an opponent controls", s.ControlledBy(s.OPPONENTS))
harmed.add("you or a permanent you control", YOURS, prefer=SET_PHRASE)
harmed.add("<victim>", lambda it: it)
harmed.add(
    "a|an <head> , <head> , or <player-noun>", lambda *kinds: either([one.filter for one in kinds])
)

would_deal = Phrase("would-deal", "if a source would deal damage to you")
would_deal.add(
    "if <source> would deal <damage> [to <harmed>]",
    lambda by, kind, to: damage_pattern(kind, subject=by, other=to),
)
would_deal.add(
    "if <damage> would be dealt to <harmed>", lambda kind, to: damage_pattern(kind, other=to)
)


def _once_for_all(event: s.Pattern, effect: Effect) -> Effect:
    """Where no source is spoken of, the damage from several at once is one event (615.5)."""
    return e.Afterwards(effect) if event.subject is None else effect


replacement = Phrase("damage-replacement")
replacement.add(
    "<would-deal> , ( it / that source ) deals <more-damage>"
    " [to ( that permanent or player / that player or permanent / that player"
    " / that creature )] instead .",
    scale,
)
replacement.add(
    "<would-deal> , ( <order> instead / instead <order> ) .",
    lambda event, it: Replacement(event, _once_for_all(event, it), instead=True),
)
replacement.add(
    "all damage that would be dealt to <shielded> is dealt to <object> instead .",
    lambda to, new: Replacement(damage_pattern("any", other=s.Among(to)), e.Deflect(new)),
)

# Damage
source.add("<source> you don't control", lambda test: s.both(test, s.Not(YOURS)))
source.add("<spell>", lambda it: None if it.merged else it.filter)
harmed.add("<this>", lambda _: s.ITSELF)
more_damage.add("half that damage <rounding> ,", halved)
more_damage.add("twice that much damage", s.Product(s.Const(2), s.ThatMuch()))
more_damage.add(
    "that much damage minus <number>", lambda n: s.Sum(s.ThatMuch(), times(s.Const(-1), n))
)
more_damage.add(
    "that much damage plus an amount of damage equal to <amount>", partial(s.Sum, s.ThatMuch())
)


replacement.add(
    "<would-deal> , instead it deals that much damage plus x , where x is <amount> .",
    lambda event, more: scale(event, s.Sum(s.ThatMuch(), s.AtLeastZero(more))),
)
replacement.add(
    "<would-deal> , prevent all but <number> of that damage .",
    lambda event, rest: Replacement(
        event, e.Prevent(s.Sum(s.ThatMuch(), times(s.Const(-1), rest))), prevents=True
    ),
)

# Damage of some amounts only, and what is done about it.
curbing = Phrase("curbing", "prevent that damage")
curbing.add("prevent that damage", e.Prevent())
curbing.add("that source deals <number> damage to that permanent or player instead", e.SetAmount)
replacement.add(
    "if <source> would deal <comparison> <damage> to <harmed> , <curbing> .",
    lambda by, test, kind, to, effect: Replacement(
        damage_pattern(kind, subject=by, other=to),
        effect,
        s.Compare(s.ThatMuch(), *test),
        prevents=isinstance(effect, e.Prevent),
    ),
)


def _doubled(test: Filter) -> Ability:
    twice = e.SetAmount(s.Product(s.Const(2), s.ThatMuch()))
    return a.Replacement(damage_pattern("any", subject=test), twice)


replacement.add("double all damage <host> would deal .", lambda it: _doubled(s.Among(it)))
replacement.add(
    "<would-deal> , prevent half that damage <rounding> .",
    lambda event, way: a.Replacement(
        event, e.Prevent(s.Half(s.ThatMuch(), way == "up")), prevents=True
    ),
)


def _prevent_and(event: s.Pattern, then: Effect) -> Replacement:
    """615.5."""
    return a.Replacement(event, e.then(e.Prevent(), _once_for_all(event, then)), prevents=True)


replacement.add(
    "<would-deal> while <fact> , prevent that damage and <simple-clause> .",
    lambda event, test, then: replace(_prevent_and(event, then), condition=test),
)
replacement.add("<would-deal> , prevent that damage and <simple-clause> .", _prevent_and)
replacement.add(
    "<would-deal> [while <fact>] , prevent that damage , <order> , and|then <order> .",
    lambda event, test, *steps: replace(_prevent_and(event, e.then(*steps)), condition=test),
)
replacement.add("<would-deal> , prevent that damage . <statement> .", _prevent_and)

statement = Phrase("damage-statement")
statement.add(
    "if <source> would deal <damage> [to <harmed>] this turn , it deals <more-damage> instead",
    lambda by, kind, to, amount: e.Establish(
        a.Replacement(damage_pattern(kind, subject=by, other=to), e.SetAmount(amount)), c.THIS_TURN
    ),
)
statement.add(
    "<duration> , <would-deal> , it deals <more-damage> [to that player] instead",
    lambda lasts, event, amount: e.Establish(scale(event, amount), lasts),
)
