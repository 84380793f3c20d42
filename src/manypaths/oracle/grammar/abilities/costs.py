"""Costs (118): "{1}, {T}, Sacrifice a creature"."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import ManaCost, parse_cost
from manypaths.oracle.drafts import Noun, Ready, ThisIn
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.keyword_actions import EXERTED
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase


def of_mana(mana: ManaCost) -> e.Cost:
    return e.Cost(mana, variable=mana.x > 0)


_COST_VERBS = (
    e.Sacrifice, e.Discard, e.Move, e.Tap, e.Untap, e.Mill, e.Show, e.RemoveCounters, e.PutCounters,
    e.Unattach, e.Select, e.Draw, e.FlipCoin,
)  # fmt: skip


def of_action(action: Effect) -> e.Cost | None:
    """Only some instructions can be checked in advance, as a cost must be."""
    if isinstance(action, e.Either):
        return e.Cost(actions=(action,)) if all(map(of_action, action.options)) else None
    if isinstance(action, e.Vary) and isinstance(action.effect, e.RemoveCounters):
        return e.Cost(actions=(action,))
    if isinstance(action, e.Seq) and action == EXERTED:
        present = s.Matches(s.THIS, s.InZone(terms.BATTLEFIELD))  # 701.43c
        return e.Cost(actions=action.steps, provided=present)
    if not isinstance(action, (*_COST_VERBS, e.PayLife, e.Disclose)):
        return None
    if isinstance(action, e.Move) and (action.zone == terms.BATTLEFIELD or action.until):
        return None
    if tree.contains(action, (s.Target, s.Both)):
        return None
    if tree.contains(action, s.CommanderIdentity):
        return e.Cost(actions=(action,), provided=s.some(s.Stat("commanders", s.YOU)))  # 903.4f
    picky = any(isinstance(node, Filter) and tree.contains(node, s.X) for node in tree.walk(action))
    picky |= any(isinstance(node, s.Quota) and node.exactly for node in tree.walk(action))
    if isinstance(action, e.Discard) and action.what == s.THIS:
        action = e.Discard(ThisIn(terms.HAND))
    return e.Cost(actions=(action,), variable=tree.contains(action, s.X), picky=picky)


def at_once(*actions: Effect) -> e.Cost:
    """What one verb does to several objects is one part of a cost, and one event."""
    return e.Cost(actions=actions, joint=tuple(range(1, len(actions))))


def one_of(*ways: tuple[Effect, str]) -> Effect:
    """A choice of instructions, each given with its text."""
    return e.Either(tuple(text for _, text in ways), tuple(effect for effect, _ in ways))


def joined(a: e.Cost, b: e.Cost) -> e.Cost:
    mana = parse_cost(a.mana.text + b.mana.text) if a.mana and b.mana else a.mana or b.mana
    return e.Cost(
        mana,
        a.tap or b.tap,
        a.untap or b.untap,
        a.actions + b.actions,
        a.variable or b.variable,
        a.picky or b.picky,
        a.printed or b.printed,
        generic=a.generic or b.generic,
        discount=b.discount,
        bent=a.bent + b.bent,
        bends_x=a.bends_x or b.bends_x,
        provided=a.provided or b.provided,
        least_x=max(a.least_x, b.least_x),
        joint=a.joint + tuple(len(a.actions) + place for place in b.joint),
    )


# What follows "pay".
price = Phrase("price", "{2}")
price.add("<mana-cost>", of_mana)
price.add(
    "<number> <mana@>",
    lambda number, mana: (
        of_mana(parse_cost(mana[1] * number.value)) if isinstance(number, s.Const) else None
    ),
)
price.add("<number> life", lambda number: of_action(e.PayLife(number)))
price.add("life equal to <amount>", lambda number: of_action(e.PayLife(number)))
price.add(
    "half your|their life <rounding>",
    lambda way: of_action(e.PayLife(s.Half(s.Stat("life", s.ACTOR), way == "up"))),
)
price.add("mana equal to <amount>", lambda number: e.Cost(generic=s.AtLeastZero(number)))
price.add(
    "<mana-cost> plus an additional <mana-cost> for each <countable>",
    lambda base, more, n: (
        None
        if more.colored() or more.x
        else replace(of_mana(base), generic=times(s.Const(more.generic), n))
    ),
    "{2} plus an additional {1} for each creature you control",
)
price.add("<number> {e}", lambda number: of_action(e.RemoveCounters("energy", number, s.ACTOR)))
price.add(
    "an amount of {e} equal to <amount>",
    lambda number: e.Cost(actions=(e.RemoveCounters("energy", number, s.ACTOR),)),
)
price.add("<energy>", lambda n: of_action(e.RemoveCounters("energy", s.Const(n), s.ACTOR)))
price.add(
    "<mana-cost> and <number> life", lambda mana, n: replace(of_mana(mana), actions=(e.PayLife(n),))
)

cost_part = Phrase("cost-part", "{2}")
cost_part.add("<mana-cost>", of_mana)
cost_part.add("{t}", e.Cost(tap=True))
cost_part.add("{q}", e.Cost(untap=True))
cost_part.add(
    "pay <number> life for each <countable>",
    lambda life, number: of_action(e.PayLife(times(life, number))),
)
cost_part.add("pay <host> 's mana cost", lambda host: e.Cost(mana_of=host))
cost_part.add("pay <price>", lambda paid: paid)
cost_part.add(
    "waterbend <mana-cost>",
    lambda mana: replace(of_mana(mana), bent=mana.generic, bends_x=mana.x > 0),
)


def _beside(said: tuple[Ref, str], others: s.Choice) -> Ref:
    """In "this card and two cards from your graveyard", this card is there too."""
    is_buried = said[1] == "this card" and getattr(others.among, "zones", ()) == (terms.GRAVEYARD,)
    return ThisIn(terms.GRAVEYARD) if is_buried else said[0]


def _sacrificing_each(*choices: s.Choice) -> e.Cost | None:
    """A changed word can make two of them alike (612), and they are then one choice of two."""
    if not all(
        choice.low == choice.high == s.ONE and isinstance(choice.among, s.All) for choice in choices
    ):
        return None
    numbers = {choice: s.Const(choices.count(choice)) for choice in choices}
    parts = [replace(choice, low=number, high=number) for choice, number in numbers.items()]
    return at_once(*map(e.Sacrifice, parts))


cost_part.add(
    "sacrifice <choice> and <choice>", _sacrificing_each, "sacrifice a Swamp and a Forest"
)
cost_part.add(
    "sacrifice <choice> , <choice> , and <choice>",
    _sacrificing_each,
    "sacrifice a Swamp, an Island, and a Forest",
)
cost_part.add(
    "<order@> or <order@>",
    lambda *ways: of_action(one_of(*ways)),
    "sacrifice a land or discard a card",
)
Phrase("life-payment", "pay 2 life").add("pay(s) <number> life", e.PayLife)
cost_part.add(
    "<order@> , <order@> , or <life-payment@>",
    lambda *ways: of_action(one_of(*ways)),
    "sacrifice a land, discard a card, or pay 2 life",
)
cost_part.add(
    "sacrifice <this> and <choice>",
    lambda this, choice: at_once(e.Sacrifice(this), e.Sacrifice(choice)),
)
cost_part.add(
    "sacrifice <choice> and <this>",
    lambda others, this: at_once(e.Sacrifice(this), e.Sacrifice(others)),
)


@cost_part.rule(
    "remove one or more <any-kind> from ?among <objects>",
    "remove one or more counters from this land",
)
def _remove_one_or_more(kind: str, is_spread: bool, holders: Ref) -> e.Cost | None:
    """How many is announced, as X would be (601.2b)."""
    removal = of_action(e.RemoveCounters(kind, s.X(), holders, spread=is_spread))
    return removal and replace(removal, least_x=1)


cost_part.add(
    "exile <this@> and <choice>",
    lambda said, others: at_once(
        e.Move(_beside(said, others), terms.EXILE), e.Move(others, terms.EXILE)
    ),
)
cost_part.add(
    "exile <choice> and <this>",
    lambda others, this: at_once(e.Move(others, terms.EXILE), e.Move(this, terms.EXILE)),
)
cost_part.add(
    "sacrifice <choice> , <choice> , and <this>",
    lambda one, other, this: (
        (others := _sacrificing_each(one, other)) and at_once(e.Sacrifice(this), *others.actions)
    ),
    "sacrifice a Swamp, a Forest, and this creature",
)


@cost_part.rule("discard a|an <noun> and another card", "discard a land card and another card")
def _discard_with_another(card: Noun) -> e.Cost | None:
    discards = tuple(
        e.Discard(s.Choice(s.All(s.both(test, s.OwnedBy(s.ACTOR)), (terms.HAND,))))
        for test in (card.filter, s.ANYTHING)
    )
    return None if card.zones else at_once(*discards)


# A player who can't gain life can't be made to as a cost (119.7).
_MAY_GAIN = s.Is("able to gain life")
_GAINER = s.Var("gainer")
cost_part.add(
    "( have an opponent gain / an opponent gains ) <number> life",
    lambda life: e.Cost(
        actions=(
            e.Select(s.Choice(s.Only(s.OPPONENTS, _MAY_GAIN), name=_GAINER.name)),
            Ready(e.Do(_GAINER, e.GainLife(life))),
        )
    ),
)
_CREATOR = s.Var("creator")
cost_part.add(
    "have an opponent create <created>",
    lambda creation: e.Cost(
        actions=(
            e.Select(s.Choice(s.OPPONENTS, name=_CREATOR.name)),
            Ready(e.Do(_CREATOR, creation)),
        )
    ),
)
cost_part.add(
    "pay <mana-cost> for each <each-counter>",
    lambda mana, number: (
        e.Cost(generic=times(s.Const(mana.generic), number))
        if mana.generic == mana.value()
        else None
    ),
    "pay {1} for each charge counter on this land",
)
cost_part.add(
    "have each other player gain <number> life",
    lambda life: e.Cost(
        actions=(e.Do(s.OPPONENTS, e.GainLife(life)),),
        provided=s.Unless(s.Matches(s.OPPONENTS, s.Not(_MAY_GAIN))),
    ),
)
cost_part.add(  # as anything is, unless it is said not to be (406.3)
    "exile <choice> face up", lambda choice: of_action(e.Move(choice, terms.EXILE))
)
cost_part.add("<order>", of_action, "sacrifice a creature")

cost = Phrase("cost", "{2}")
cost.add("<cost-part>", lambda part: part)
cost.add(
    "<cost> ,|and <cost-part>",
    lambda a, b: None if (a.tap or a.untap) and (b.tap or b.untap) else joined(a, b),
)

paying = Phrase("paying", "sacrificing a creature")
paying.add(
    "<action@>",
    lambda said: of_action(said[0]) if begins_in(said[1], "gerund") else None,
    paying.sample,
)
paying.add("<paying> and <paying>", joined)
paying.add("paying <price>", lambda paid: paid)

# What may be announced for X (107.3a) or spent on it, as the fields of a cost that it sets.
x_limit = Phrase("x-limit", "X can't be 0")
x_limit.add("x can't be 0", {"least_x": 1})
x_limit.add(
    "spend only <color> [and/or <color>] mana on x",
    lambda color, other: {"spend_on_x": s.Fixed(color | (other or 0))},
)
x_limit.add(
    "x can't be greater than <amount>", lambda most: {"provided": s.Compare(s.X(), "<=", most)}
)

loyalty_cost = Phrase("loyalty-cost", "+1")


def _loyalty(change: Amount) -> e.Cost | None:
    """606.4."""
    if isinstance(change, s.Product):
        return of_action(e.RemoveCounters("loyalty", s.X(), s.THIS))
    if not isinstance(change, s.Const):
        return None
    if change.value < 0:
        return of_action(e.RemoveCounters("loyalty", s.Const(-change.value), s.THIS))
    return of_action(e.PutCounters("loyalty", change, s.THIS))


loyalty_cost.add("<signed>", _loyalty)
loyalty_cost.add("0", e.Cost())
