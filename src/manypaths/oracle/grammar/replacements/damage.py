"""More or less damage, and damage that is dealt elsewhere (614.9)."""

from dataclasses import dataclass, replace
from functools import partial

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.replacements.amounts import halved
from manypaths.oracle.grammar.replacements.damage_events import Harm
from manypaths.oracle.grammar.replacements.shields import Shield
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

_TWICE = s.Product(s.Const(2), s.ThatMuch())
_IT_DEALS = "( it / that source|creature|spell ) deals"


@dataclass(frozen=True)
class Outcome:
    """What is done about some damage. If it names the recipient again, that is `to`."""

    effect: Effect
    to: Filter | None = None
    instead: bool = False
    optional: bool = False


def less(number: Amount) -> Amount:
    return s.Sum(s.ThatMuch(), times(s.Const(-1), number))


def once_for_all(harm: Harm, effect: Effect) -> Effect:
    """Where no source is spoken of, the damage from several at once is one event (615.5)."""
    return e.Afterwards(effect) if harm.by is None else effect


more_damage = Phrase("more-damage", "double that damage")
more_damage.add("( double that damage / twice that much damage )", _TWICE)
more_damage.add("triple that damage", s.Product(s.Const(3), s.ThatMuch()))
more_damage.add("half that damage <rounding> ,", halved)
more_damage.add("<number> damage", lambda number: number)
more_damage.add("that much damage plus <number>", partial(s.Sum, s.ThatMuch()))
more_damage.add("that much damage minus <number>", less)
more_damage.add(
    "that much damage plus an amount of damage equal to <amount>", partial(s.Sum, s.ThatMuch())
)

same_recipient = Phrase("same-recipient", "that player")
same_recipient.add(
    "that ( permanent or player / player or permanent / player|permanent|creature )", s.ANYTHING
)
same_recipient.add("you", ME)
same_recipient.add("( <this> / <host> )", s.Among)

stand_in = Phrase("stand-in", "you")
stand_in.add("itself", s.SUBJECT, prefer=SET_PHRASE)
stand_in.add("<player>", lambda player: None if player in (s.OPPONENTS, s.EVERYONE) else player)
stand_in.add("<object>", lambda ref: ref if getattr(ref, "high", s.ONE) == s.ONE else None)

outcome = Phrase("damage-outcome", "prevent that damage")
outcome.include("prevention-outcome")
outcome.add(
    f"{_IT_DEALS} <more-damage> [to <same-recipient>] instead",
    lambda amount, to: Outcome(e.SetAmount(amount), to),
)
outcome.add(
    "instead it deals that much damage plus x , where x is <amount>",
    lambda more: Outcome(e.SetAmount(s.Sum(s.ThatMuch(), s.AtLeastZero(more)))),
)
outcome.add(
    f"( that damage is dealt / {_IT_DEALS} that damage ) to <stand-in> instead",
    lambda to: Outcome(e.Deflect(to)),
)
outcome.add(
    "you may have that damage dealt to <stand-in> instead",
    lambda to: Outcome(e.Deflect(to), optional=True),
)
outcome.add("( <order> instead / instead <order> )", partial(Outcome, instead=True))
outcome.add(
    "<order> instead . if you can't , <statement>",
    lambda act, penalty: Outcome(e.May(s.YOU, act, e.NOTHING, penalty, False), instead=True),
    "discard a card instead. If you can't, you lose the game",
)


@outcome.rule("instead <simple-clauses>", "instead that player mills that many cards", FALLBACK)
def _anything_else(effect: Effect) -> Outcome | None:
    """Each "that many" is the damage."""
    whole = tree.substitute(effect, d.Tallied(), s.ThatMuch())
    return None if tree.contains(effect, (e.Damage, s.Target)) else Outcome(whole, instead=True)


outcome.add(
    "instead that source deals that much damage to you and <this> deals that much damage to that"
    " source 's controller",
    lambda this: Outcome(
        e.Afterwards(e.Damage(this, (e.Hit(s.ThatMuch(), s.ControllerOf(s.SUBJECT)),)), True), ME
    ),
)
outcome.add(
    "instead that damage is dealt , but all other damage already dealt to him|her|it is healed",
    Outcome(e.Heal(s.OTHER)),
)


def _redirection(harm: Harm, to: Ref) -> Effect | None:
    """ "Its controller" is that of the only object that takes part."""
    if not isinstance(to, (s.ControllerOf, s.OwnerOf)) or not isinstance(to.of, d.Pronoun):
        return e.Deflect(to)
    if harm.to == ME or to.of.zone == terms.STACK:
        return e.Deflect(replace(to, of=s.SUBJECT)) if harm.by else None
    return None if harm.by else e.Deflect(replace(to, of=s.OTHER))


def _shield(harm: Harm, outcome: Outcome, once: bool = False) -> Shield | None:
    if outcome.to not in (None, s.ANYTHING, harm.to):
        return None
    effect: Effect | None = outcome.effect
    if isinstance(effect, e.Deflect):
        effect = _redirection(harm, effect.to)
    elif outcome.instead:
        effect = once_for_all(harm, outcome.effect)
    elif isinstance(effect, e.Seq):
        effect = e.then(effect.steps[0], once_for_all(harm, e.then(*effect.steps[1:])))
    if effect is None:
        return None
    return Shield(harm, effect, None, once, outcome.instead, outcome.optional)


shield = Phrase("damage-shield")
shield.add("( if / each time ) <would-deal> , <damage-outcome>", _shield)
shield.add("the next time <would-deal> , <damage-outcome>", partial(_shield, once=True))
shield.add("double all <impending-damage>", lambda harm: Shield(harm, e.SetAmount(_TWICE)))


@shield.rule("the next <number> <impending-damage> is dealt to <stand-in> instead")
def _redirected(size: Amount | None, harm: Harm, to: Ref) -> Shield | None:
    effect = _redirection(harm, to)
    return None if effect is None else Shield(harm, effect, size)


shield.add("all <impending-damage> is dealt to <stand-in> instead", partial(_redirected, None))
