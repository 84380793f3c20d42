"""One-of-a-kind sentences about damage."""

from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Change, Effect, Filter, Ref
from manypaths.model.mana import BLACK
from manypaths.model.qualities import Quantity
from manypaths.model.restrictions import WayOut
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.replacements.zones import exiled_instead
from manypaths.oracle.grammar.sentences.clauses import ANY
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.parsing.phrases import Phrase

paragraph = Phrase("damage-paragraph")
sentence = Phrase("damage-sentence")


def least(one: Amount, other: Amount) -> Amount:
    return s.Depending(s.Compare(one, "<", other), one, other)


@paragraph.rule(
    "<this> deals <number> damage to <target> . you gain life equal to the damage dealt , but"
    " not more life than the player 's life total before the damage was dealt , the planeswalker"
    " 's loyalty before the damage was dealt , or the creature 's toughness ."
)
def _draining(this: Ref, damage: Amount, victim: Ref, limit: Amount = s.ANY_NUMBER) -> Effect:
    dealt, most = s.Result("dealt"), s.Result("most")

    def capped(kind: Filter, cap: Amount) -> Effect:
        return e.If(s.Matches(d.SAME, kind), e.Note(most.name, least(most, cap)))

    steps = e.then(
        e.Note(most.name, limit),
        capped(IS_PLAYER, s.Stat("life", d.SAME)),
        capped(s.OfType(types.PLANESWALKER), s.CountersOn("loyalty", d.SAME)),
        e.Tally(e.Damage(this, (e.Hit(damage, d.SAME),)), dealt.name),
        capped(CREATURE, s.Stat("toughness", d.SAME)),
        e.GainLife(least(dealt, most)),
    )
    return d.About(victim, d.Ready(steps))


@paragraph.rule(
    "<this> deals x damage to <target> . you gain life equal to the damage dealt , but not more"
    " than the amount of {b} spent on x , the player 's life total before the damage was dealt ,"
    " the planeswalker 's loyalty before the damage was dealt , or the creature 's toughness ."
)
def _draining_by_black_mana(this: Ref, victim: Ref) -> Effect:
    drain: Effect = _draining(this, s.X(), victim, s.ManaSpent(this, BLACK, on_x=True))
    return drain


def _inescapable(role: s.Party, **event: Any) -> tuple[Change, ...]:
    return cant(terms.PREVENT, role, **event) + cant(
        terms.DEED, role, detail=terms.IS_REDIRECTED, **event
    )


_NO_ESCAPE = "can't be prevented or dealt instead to another permanent or player ."
paragraph.add(
    f"<this> deals <hits> . if <this> would deal damage to a creature , that damage {_NO_ESCAPE}",
    lambda this, hits, _: e.then(
        d.Ready(e.Apply(this, _inescapable("subject", other=CREATURE), c.THIS_TURN)),
        e.Damage(this, hits),
    ),
)
sentence.add(
    f"damage that would be dealt to <object> this turn {_NO_ESCAPE}",
    lambda victim: e.Apply(victim, _inescapable("other"), c.THIS_TURN),
)


@paragraph.rule(
    "that player may pay any amount of mana . <this> deals <number> damage to that player ."
    " prevent x of that damage , where x is the amount of mana that player paid this way ."
)
def _bought_off(this: Ref, damage: Amount) -> Effect:
    """The shield is for no damage but this ability's."""
    is_now = s.Matches(s.ThisAbility(), s.Is("resolving"))
    shield = a.Replacement(
        s.Pattern(terms.DAMAGE, s.ITSELF),
        e.Prevent(ANY),
        is_now,
        prevents=True,
        text="Prevent as much as was paid.",
    )
    steps = e.then(
        e.Do(d.SAME, e.Vary(e.Pay(e.Cost(generic=ANY)), ANY.name)),
        e.If(s.some(ANY), e.Establish(shield, c.THIS_TURN, once=True)),
        e.Damage(this, (e.Hit(damage, d.SAME),)),
    )
    return d.About(d.THAT_PLAYER, d.Ready(steps))


@sentence.rule(
    "each of those creatures deals damage equal to its <stat> to the other .", prefer=SET_PHRASE
)
def _to_each_other(stat: Quantity) -> Effect:
    hit = e.Hit(s.Stat(stat, s.DEALER), s.Only(d.SAME, s.Not(s.Among(s.DEALER))))
    pair = d.Pronoun("those", CREATURE, terms.BATTLEFIELD)
    return d.About(pair, d.Ready(e.Damage(d.SAME, (hit,), by_each=True)))


@paragraph.rule(
    "<simple-clause> . if a creature is dealt damage this way , it <timed> . if that creature"
    " would die this turn"
    " , exile it instead .",
    prefer=SET_PHRASE,
)
def _to_what_is_damaged(damage: Effect, timed: tuple[tuple[Change, ...], c.Duration]) -> Effect:
    victims = s.Only(d.ThisWay("dealt"), CREATURE)
    exile = e.Establish(exiled_instead(s.Among(s.EACH)), c.THIS_TURN, for_each=victims)
    return e.then(damage, e.Apply(victims, *timed), exile)


@sentence.rule(
    "until end of turn , you may pay <price> any time you could cast an instant . if you do ,"
    " <prevention> ."
)
def _prevention_on_call(price: e.Cost, shield: Effect) -> Effect | None:
    """116.2c."""
    offer = WayOut(RuleKind.SPECIAL_ACTION, players=s.YOU, cost=price, to="repeat", effect=shield)
    return None if tree.contains(shield, s.Target) else e.Apply(s.YOU, (offer,), c.THIS_TURN)
