"""Instructions that leave each player with so many permanents or cards, or take one of each."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ON_BATTLEFIELD
from manypaths.oracle.grammar.nouns.targets import one_for_each
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.verbs.cards import share_of
from manypaths.oracle.grammar.verbs.choosing import Slots, sparing
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("sacrifice")
sentence = Phrase("idiomatic-sacrifice-sentence")
simple_clause = Phrase("idiomatic-sacrifice-simple-clause")


def _of(player: Ref, kind: Filter, zone: terms.Zone = terms.BATTLEFIELD) -> Ref:
    return s.All(s.both(kind, s.ControlledBy(player)), (zone,))


def _down_to_the_fewest(kind: Filter, zone: terms.Zone) -> Effect:
    """The rest may include some that can't be sacrificed, and those stay too."""
    own, kept = _of(s.ACTOR, kind, zone), s.Var("kept")
    fewest = s.Across("least", s.EVERYONE, s.Count(_of(s.CANDIDATE, kind, zone)))
    keeping = e.Select(s.Choice(own, fewest, fewest, name=kept.name))
    rest = s.Only(own, s.Not(s.Among(kept)))
    losing = e.Discard(rest) if zone == terms.HAND else e.Sacrifice(rest)
    return e.then(e.Do(s.EVERYONE, keeping), e.Do(s.EVERYONE, losing))


evening = Phrase("evening-out", "discard cards")
evening.add("discard(s) cards", _down_to_the_fewest(s.ANYTHING, terms.HAND))
evening.add(
    "sacrifice(s) <head>",
    lambda noun: _down_to_the_fewest(noun.filter, terms.BATTLEFIELD) if noun.plural else None,
    "sacrifice lands",
)
listing("evenings-out", "evening-out", "and")


@sentence.rule(
    "each player chooses a number of <head> they control equal to the number of <head> controlled"
    " by the player who controls the fewest , then sacrifices the rest ."
    " [( players / each player ) <evenings-out> the same way .]"
)
def _evened_out(kind: d.Noun, again: d.Noun, more: tuple[Effect, ...] | None) -> Effect | None:
    first = _down_to_the_fewest(kind.filter, terms.BATTLEFIELD)
    return d.Ready(e.then(first, *(more or ()))) if kind == again else None


def _one_of_each(slots: tuple[Filter, ...]) -> Effect | None:
    """As many as can be are sacrificed, and none stands for two descriptions."""
    own = _of(s.ACTOR, s.Or(slots))
    most = s.Assortment(own, slots)
    chosen = s.Choice(own, most, most, limit=one_for_each(slots))
    return e.Sacrifice(chosen) if len(slots) > 1 else None


verbs.add(
    "sacrifice <one-permanent-each> of their choice",
    _one_of_each,
    "sacrifice an artifact and a land of their choice",
    FALLBACK,
)


def _all_but(noun: d.Noun, kept: Amount) -> Effect | None:
    choice = s.Choice(_of(s.ACTOR, noun.filter), kept, kept)
    return sparing(choice, e.Select) if noun.zones == ON_BATTLEFIELD else None


verbs.add("sacrifice all <noun> except for <number>", _all_but)


def _of_opponents_choice(noun: d.Noun) -> Effect:
    choice = s.Choice(_of(s.YOU, noun.filter), name="their choice")
    choosing = e.Do(s.ChosenPlayer(), e.Select(choice))
    return d.Ready(
        e.then(e.ChoosePlayer(s.Choice(s.OPPONENTS)), choosing, e.Sacrifice(s.Var(choice.name)))
    )


simple_clause.add("sacrifice a|an <head> of an opponent 's choice", _of_opponents_choice)
simple_clause.add(
    "return <fraction> the <noun> <destination> <rounding>",
    lambda parts, noun, to, way: noun.ref() and replace(to, what=share_of(parts, noun.ref(), way)),
    "return half the lands you control to their owner's hand, rounded up",
)


@simple_clause.rule(
    "<player> <deed> , then repeats this process for <slots>",
    "target player sacrifices a creature, then repeats this process for a land",
)
def _kind_after_kind(player: Ref, deed: Effect, slots: Slots) -> Effect | None:
    others = [tree.substitute(deed, CREATURE, kind) for _, kind in slots]
    is_plain = deed not in others and not tree.contains(deed, s.Target)
    return e.Do(player, e.then(deed, *others)) if is_plain else None


sentence.add(
    "their controller chooses and sacrifices one of them .",
    e.Do(s.ControllerOf(d.THEM), e.Sacrifice(s.Choice(s.Rest(d.THEM)))),
    prefer=SET_PHRASE,
)


@sentence.rule(
    "for each <head> , return it to its owner 's hand unless that player <payment@> .",
    "For each Wall, return it to its owner's hand unless that player pays {1}.",
    SET_PHRASE,
)
def _each_returned_unless_paid(noun: d.Noun, payment: tuple[Effect, str]) -> Effect:
    """Each owner in turn pays for some of theirs, and the rest are returned at once (101.4)."""
    owner, permanent, unpaid = s.Var("payer"), s.Var("threatened"), s.Var("unpaid")
    refusal = e.Select(s.Bind(unpaid.name, permanent))
    offer = e.May(owner, payment[0], otherwise=refusal, text=payment[1].replace("pays", "pay"))
    theirs = s.All(s.both(noun.filter, s.OwnedBy(owner)))
    offers = e.ForEach(theirs, offer, permanent.name, gathers=(unpaid.name,))
    in_turn = e.ForEach(s.EVERYONE, offers, owner.name, gathers=(unpaid.name,))
    return d.Ready(e.then(in_turn, e.Move(unpaid, terms.HAND)))
