"""Prevention effects (615), and damage that can't be prevented."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, Static, script_of
from manypaths.model.base import Amount, Condition, Effect, Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.replacements.amounts import halved
from manypaths.oracle.grammar.replacements.damage import Outcome, less, once_for_all
from manypaths.oracle.grammar.replacements.damage_events import Harm
from manypaths.oracle.grammar.replacements.damage_parties import named_by
from manypaths.oracle.grammar.replacements.shields import Shield
from manypaths.oracle.grammar.sentences.amending import FollowUp, anywhere, with_fields
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.parsing.phrases import Phrase

_PREVENTED = d.Tallied("prevented")

portion = Phrase("prevented-portion", "that damage")
portion.add("that damage", e.Prevent())
portion.add("<number> of that damage", e.Prevent)
portion.add("<number> damage that source|spell would deal to that permanent or player", e.Prevent)
portion.add("x of that damage , where x is <amount>", e.Prevent)
portion.add("half that damage <rounding>", lambda rounding: e.Prevent(halved(rounding)))
portion.add("all but <number> of that damage", lambda rest: e.Prevent(less(rest)))


def _prevent_and(*sequels: Effect) -> Outcome:
    """615.5."""
    return Outcome(e.then(e.Prevent(), *sequels))


outcome = Phrase("prevention-outcome")
outcome.add("prevent <prevented-portion>", Outcome)
outcome.add("you may prevent <prevented-portion>", lambda effect: Outcome(effect, optional=True))
outcome.add("prevent that damage and <simple-clause>", _prevent_and)
outcome.add("prevent that damage , <order> , and|then <order>", _prevent_and)

shield = Phrase("prevention-shield")
shield.add("prevent all <impending-damage>", lambda harm: Shield(harm, e.Prevent()))
shield.add(
    "prevent the next <number> <impending-damage>",
    lambda size, harm: Shield(harm, e.Prevent(), size),
)


@shield.rule(
    "prevent the next <number> <impending-damage> , divided as you choose",
    "prevent the next 3 damage that would be dealt to any number of targets, divided as you choose",
)
def _divided(size: Amount, harm: Harm) -> Shield | None:
    """601.2d."""
    targets = named_by(harm.to)
    if not isinstance(targets, s.Target) or harm.by is not None:
        return None
    each = replace(harm, to=s.Among(replace(targets, divides=size)))
    return Shield(each, e.Prevent(), size, divided=True)


# The sentence after "prevent that damage".
sequel = Phrase("prevention-sequel", "draw a card")
sequel.add("<statement>", lambda effect: effect)
sequel.add("<when-prevented>", lambda effect: effect)

when_prevented = Phrase("when-prevented", "when damage is prevented this way , draw a card")


@when_prevented.rule("when damage is prevented this way , <statement>")
def _reflexive(effect: Effect) -> Effect:
    """603.12."""
    script = script_of(tree.substitute(effect, d.Tallied(), _PREVENTED))
    return e.If(s.some(_PREVENTED), e.Reflex(d.Whenever(d.Watch(()), None, script)))


replacement = Phrase("prevention-replacement")


@replacement.rule("if <would-deal> , prevent that damage . <prevention-sequel> .")
def _with_sequel(harm: Harm, effect: Effect) -> Replacement | None:
    whole = e.then(e.Prevent(), once_for_all(harm, effect))
    return None if harm.lasts else Shield(harm, whole).ability()


def _after_preventing(effect: Effect) -> FollowUp:
    def amend(shield: Effect) -> Effect | None:
        ability = shield.ability if isinstance(shield, e.Establish) else None
        if not isinstance(ability, Replacement) or not isinstance(ability.effect, e.Prevent):
            return None
        whole = e.then(ability.effect, e.Afterwards(effect))
        return with_fields(shield, ability=replace(ability, effect=whole))

    return FollowUp(amend)


def _unpreventable(dealing: Effect) -> Effect | None:
    return anywhere(e.Damage, unpreventable=True).amend(dealing)


follow_up = Phrase("prevention-follow-up")
follow_up.add("<when-prevented>", _after_preventing)


@follow_up.rule(
    "whenever damage from a ( <source-kind> source / <source-kind> ) is prevented this way [this"
    " turn] , <statement>"
)
def _whenever_prevented(source: Filter, effect: Effect) -> FollowUp:
    """ "That creature" is the source."""
    effect = tree.substitute(effect, d.Pronoun("that", source, terms.BATTLEFIELD), s.SUBJECT)
    return _after_preventing(e.If(s.Matches(s.SUBJECT, source), _reflexive(effect)))


@follow_up.rule("if <condition> , prevent the next <number> damage [this way] instead")
def _of_another_size(condition: Condition, size: Amount) -> FollowUp:
    def amend(shield: Effect) -> Effect | None:
        if not isinstance(shield, e.Establish) or shield.shield is None:
            return None
        either, each = s.Depending(condition, size, shield.shield), shield.for_each
        if shield.divided and isinstance(each, s.Target):
            is_settled = tree.contains(condition, s.TimesPaid)  # as it is cast (601.2d)
            return (
                replace(shield, shield=either, for_each=replace(each, divides=either))
                if is_settled
                else None
            )
        return replace(shield, shield=either)

    return FollowUp(amend)


@follow_up.rule(
    "if <condition> , this effect doesn't affect <impending-damage>",
    "if it's your turn, this effect doesn't affect damage that would be dealt by red sources",
)
def _with_an_exception(condition: Condition, spared: Harm) -> FollowUp:
    def amend(shield: Effect) -> Effect | None:
        ability = shield.ability if isinstance(shield, e.Establish) else None
        if not isinstance(ability, Replacement) or spared.by is None:
            return None
        if ability.event != replace(spared.pattern(), subject=None):
            return None
        narrower = replace(ability, event=replace(ability.event, subject=s.Not(spared.by)))
        return e.If(condition, with_fields(shield, ability=narrower), shield)

    return FollowUp(amend)


follow_up.add("the damage can't be prevented", FollowUp(_unpreventable))

statement = Phrase("prevention-statement")
statement.add(
    "<simple-clause> and the damage can't be prevented",
    _unpreventable,
    "it deals 2 damage to any target and the damage can't be prevented",
)

static_effect = Phrase("prevention-static-effect")


@static_effect.rule(
    "<impending-damage> can't be prevented",
    "damage that would be dealt by this creature can't be prevented",
)
def _never_prevented(harm: Harm) -> Static | None:
    sources = named_by(harm.by)
    if not isinstance(sources, (s.This, s.Host, s.All)) or harm != Harm(harm.kind, harm.by):
        return None
    return Static(sources, cant(terms.PREVENT, detail=harm.pattern().detail))
