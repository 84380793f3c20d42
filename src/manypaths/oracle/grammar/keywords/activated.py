"""Keywords that stand for activated abilities of permanents."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Amount, Condition, Filter
from manypaths.oracle.drafts import Noun, Ready
from manypaths.oracle.grammar.abilities.costs import joined, of_action, of_mana
from manypaths.oracle.grammar.keywords.defining import (
    OTHER_CREATURES,
    Abilities,
    define,
    expand,
    family,
)
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.nouns.objects import CRAFTING
from manypaths.oracle.grammar.nouns.targets import one_for_each
from manypaths.oracle.parsing.phrases import Phrase

keyword, card_keyword = family("activated")


# Activated abilities
def _attach(kind: Filter) -> Callable[..., Ability]:
    def build(cost: e.Cost, quality: Filter = s.ANYTHING) -> Ability:
        target = s.Target(s.both(kind, quality, YOURS))
        return a.Activated(cost, a.script_of(e.Attach(s.THIS, target)), sorcery_speed=True)

    return build


define(keyword, "equip <keyword-cost>", "702.6", _attach(CREATURE))
define(  # an ability for each way to pay
    keyword,
    "equip — pay <price> or <order> .",
    "702.6",
    lambda price, action: (
        (other := of_action(action)) and tuple(map(_attach(CREATURE), (price, other)))
    ),
    name="equip",
)


def _equip(kind: Noun, cost: e.Cost) -> Ability:
    if kind.filter != s.OfType(types.PLANESWALKER):
        return _attach(CREATURE)(cost, kind.filter)
    attach = e.Attach(s.THIS, s.Target(s.both(kind.filter, YOURS)), as_creature=True)
    return a.Activated(cost, a.script_of(attach), sorcery_speed=True)


define(keyword, "equip <kind> <keyword-cost>", "702.6", _equip)
define(
    keyword,
    "equip <mana-cost> or <mana-cost>",
    "702.6",
    lambda *costs: tuple(_attach(CREATURE)(of_mana(mana)) for mana in costs),
)
define(
    keyword,
    "equip <quality> <keyword-cost>",
    "702.6",
    lambda quality, cost: _attach(CREATURE)(cost, quality),
)
define(keyword, "fortify <keyword-cost>", "702.67", _attach(s.OfType(types.LAND)))

# To activate


def _crewed(number: Amount, stat: Literal["crewing power", "saddling power"]) -> e.Cost:
    crew = s.Choice(OTHER_CREATURES, s.ZERO, s.ANY_NUMBER, quota=s.Quota(stat, number))
    return e.Cost(actions=(e.Tap(crew),))


def _crew(number: Amount) -> Ability:
    animate = e.Apply(s.THIS, (c.Retype(types.ARTIFACT | types.CREATURE),), c.THIS_TURN)
    return a.Activated(_crewed(number, "crewing power"), a.script_of(animate))


define(keyword, "crew <number>", "702.122", _crew)


def _saddle(number: Amount) -> Ability:
    saddled = e.Designate(s.THIS, "saddled", for_this_turn=True)
    return a.Activated(_crewed(number, "saddling power"), a.script_of(saddled), sorcery_speed=True)


define(keyword, "saddle <number>", "702.171", _saddle)
_STATION = a.Activated(
    e.Cost(actions=(e.Tap(s.Choice(OTHER_CREATURES, name="stationed")),)),
    a.script_of(e.PutCounters("charge", s.Stat("stationing power", s.Var("stationed")), s.THIS)),
    sorcery_speed=True,
)
define(keyword, "station", "702.184", _STATION)


def _craft(
    fewest: Amount, most: Amount, kind: Filter, cost: e.Cost, limit: Condition | None = None
) -> Ability:
    """702.167."""
    own = s.All(s.both(kind, YOURS, s.Not(s.ITSELF)), (terms.BATTLEFIELD, terms.GRAVEYARD))
    materials = s.Choice(own, fewest, most, name="materials", limit=limit)
    exile = e.Cost(actions=(e.Move(s.THIS, terms.EXILE), e.Move(materials, terms.EXILE)))
    back = e.then(
        e.Move(s.THIS, terms.BATTLEFIELD, transformed=True),
        e.Link(s.Related("exiled as", s.Var(materials.name)), CRAFTING),
    )
    return a.Activated(joined(cost, exile), a.script_of(Ready(back)), sorcery_speed=True)


define(
    card_keyword,
    "craft with [<number>] <head> <keyword-cost>",
    "702.167",
    lambda count, noun, cost: _craft(count or s.ONE, count or s.ONE, noun.filter, cost),
    "craft",
)
define(
    card_keyword,
    "craft with <number> or more <head> <keyword-cost>",
    "702.167",
    lambda count, noun, cost: _craft(count, s.ANY_NUMBER, noun.filter, cost),
    "craft",
)
define(
    card_keyword,
    "craft with one or more <keyword-cost>",
    "702.167",
    partial(_craft, s.ONE, s.ANY_NUMBER, s.ANYTHING),
    "craft",
)


material = Phrase("material", "nonlands")
material.add(
    "nonlands [with <possession>]",
    lambda test: s.both(s.Not(s.OfType(types.LAND)), test or s.ANYTHING),
)
material.add(  # 702.167b
    "<plain-noun>",
    lambda cards: None if cards.zones else s.both(cards.filter, s.InZone(terms.GRAVEYARD)),
    "red cards",
)
define(
    card_keyword,
    "craft with <number> or more <material> <keyword-cost>",
    "702.167",
    lambda fewest, kind, cost: _craft(fewest, s.ANY_NUMBER, kind, cost),
    "craft",
)
define(
    card_keyword,
    "craft with <one-permanent-each> <keyword-cost>",
    "702.167",
    lambda slots, cost: _craft(
        s.Const(len(slots)), s.Const(len(slots)), s.Or(slots), cost, one_for_each(slots)
    ),
    "craft",
)


def _aura_swap(cost: e.Cost) -> Ability:
    """An exchange needs both its halves (702.65b)."""
    own = s.OwnedBy(s.YOU)
    auras = s.Choice(
        s.Only(s.Related("able to enchant", s.Host()), s.both(own, s.InZone(terms.HAND)))
    )
    enter = e.Move(auras, terms.BATTLEFIELD, controller=s.YOU, attached_to=s.Host())
    swap = e.May(s.YOU, enter, e.Move(s.THIS, terms.HAND), text="swap it")
    possible = s.Matches(s.THIS, s.both(own, s.InZone(terms.BATTLEFIELD)))
    return a.Activated(cost, a.script_of(Ready(e.If(possible, swap))))


define(keyword, "aura swap <keyword-cost>", "702.65", _aura_swap)


# To activate, and from a graveyard
def _reconfigure(cost: e.Cost) -> Abilities:
    attached = s.Matches(s.Host(), CREATURE)
    host = s.Target(s.both(CREATURE, YOURS, s.Not(s.ITSELF)))
    return (
        a.Activated(cost, a.script_of(e.Attach(s.THIS, host)), sorcery_speed=True),
        a.Activated(cost, a.script_of(e.Unattach(s.THIS)), sorcery_speed=True, only_if=attached),
        a.Static(s.THIS, (c.Retype(remove_types=types.CREATURE),), s.some(s.Count(s.Host()))),
    )


define(card_keyword, "reconfigure <keyword-cost>", "702.151", _reconfigure)
define(
    card_keyword,
    "reconfigure — pay <price> or <price> .",
    "702.151",
    lambda one, other: tuple(dict.fromkeys((*_reconfigure(one), *_reconfigure(other)))),
    name="reconfigure",
)
expand(
    keyword,
    "transfigure <mana-cost@>",
    "702.71",
    "%, Sacrifice this permanent: Search your library for a creature card with the same mana"
    " value as"
    " this permanent, put it onto the battlefield, then shuffle. Activate only as a sorcery.",
)
