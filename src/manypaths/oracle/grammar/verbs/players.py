"""What players gain and lose: life, counters, emblems and the game."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated
from manypaths.model.base import Ability, Amount, Effect, Ref
from manypaths.model.qualities import Quantity, Status
from manypaths.oracle.drafts import SAME, About, Ready
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER
from manypaths.oracle.grammar.values.amounts import fraction_of
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("player")
_AS_MANY = s.Result("cards")


# Life and players
verbs.add("gain <quantity> life", e.GainLife)
verbs.add(
    "gain <quantity> life plus an additional <number> life for each <countable>",
    lambda life, more, number: e.GainLife(s.Sum(life, s.Product(more, number))),
)
verbs.add("gain half x life <rounding>", lambda way: e.GainLife(s.Half(s.X(), way == "up")))
verbs.add("gain life equal to <amount>", e.GainLife)
verbs.add("lose <quantity> life", e.LoseLife)
verbs.add(
    "draw cards and lose life equal to <amount>",
    lambda number: e.then(e.Note("cards", number), e.Draw(_AS_MANY), e.LoseLife(_AS_MANY)),
)
verbs.add(
    "lose life and discard(s) cards equal to <amount>",
    lambda number: e.then(
        e.Note(_AS_MANY.name, number),
        e.LoseLife(_AS_MANY),
        e.Discard(s.Choice(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,)), _AS_MANY, _AS_MANY)),
    ),
)
verbs.add("lose life equal to <amount>", e.LoseLife)
verbs.add(
    "lose <fraction> your|their life [<rounding>]",
    lambda parts, way: e.LoseLife(fraction_of(parts, s.Stat("life", s.ACTOR), way)),
)
verbs.add(
    "lose <number> life plus <number> life for each <countable>",
    lambda least, more, number: e.LoseLife(s.Sum(least, s.Product(more, number))),
)
verbs.add("get <energy>", lambda number: e.PutCounters("energy", s.Const(number), s.ACTOR))


def _emblem(abilities: list[Ability]) -> Effect | None:
    """An emblem is in none of the zones that the engine lists, and is activated from there."""
    activated = tuple(ability for ability in abilities if isinstance(ability, Activated))
    if any(ability.is_mana for ability in activated):
        return None
    placed = [ability for ability in abilities if ability not in activated]
    placed += [
        replace(tree.substitute(ability, s.EMBLEM, s.THIS), zone=terms.NOWHERE)
        for ability in activated
    ]
    return e.then(*[e.Establish(ability, emblem=True) for ability in placed])


verbs.add(
    "get an emblem with <emblem-texts>",
    lambda lists: _emblem([ability for abilities in lists for ability in abilities]),
)
verbs.add(
    "get a number of <counter> equal to <amount>",
    lambda kind, number: e.PutCounters(kind, number, s.ACTOR),
)
verbs.add("become the monarch", e.BecomeMonarch())
verbs.add("win the game", e.EndGame(True))
verbs.add("lose the game", e.EndGame(False))
verbs.add(
    "exchange life totals with <player>", lambda other: e.ExchangeLife(s.Both(s.ACTOR, other))
)


def _exchange_with_life(player: Ref, creature: Ref, stat: Quantity) -> Effect:
    """701.12g. Nothing happens unless both can change (701.12a)."""
    life, size = s.Result("life"), s.Result("size")
    can_gain, can_lose = (s.Matches(s.ACTOR, s.Is(status)) for status in _LIFE_CHANGES)
    is_possible = s.AllOf(
        (
            s.Matches(SAME, s.both(s.InZone(terms.BATTLEFIELD), CREATURE)),
            s.AnyOf((s.Compare(size, "<=", life), can_gain)),
            s.AnyOf((s.Compare(size, ">=", life), can_lose)),
        )
    )
    resized = c.SetPT(life, None) if stat == "power" else c.SetPT(None, life)
    exchange = e.then(
        e.Note(life.name, s.Stat("life", s.ACTOR)),
        e.Note(size.name, s.Stat(stat, SAME)),
        e.If(is_possible, e.then(e.SetLife(size), e.Apply(SAME, (resized,)))),
    )
    return e.Do(player, About(creature, Ready(exchange)))


_LIFE_CHANGES: tuple[Status, Status] = ("able to gain life", "able to lose life")
verbs.add(
    "exchange <whose> life total with <owning> power",
    lambda player, creature: _exchange_with_life(player, creature, "power"),
)
verbs.add(
    "exchange <whose> life total with <owning> toughness",
    lambda player, creature: _exchange_with_life(player, creature, "toughness"),
)
_SPEED = s.Marked("speed", s.ACTOR)


def _speed_up(more: Amount) -> Effect:
    """702.179c, 702.179e."""
    faster, most = s.Sum(_SPEED, more), s.Const(4)
    return e.Designate(s.ACTOR, "speed", s.Depending(s.Compare(faster, "<", most), faster, most))


verbs.add("increase your|their speed by <number>", _speed_up)

simple_clause = Phrase("life-simple-clause")
simple_clause.add("the game is a draw", e.DrawGame())
simple_clause.add(
    "two target players exchange life totals",
    e.ExchangeLife(s.Target(IS_PLAYER, (terms.PLAYERS,), s.Const(2), s.Const(2))),
)

# As events
verbs.transitive("gain", "life", s.Pattern(terms.GAIN_LIFE))
verbs.transitive("lose", "life", s.Pattern(terms.LOSE_LIFE))
verbs.event("pay life", deed(terms.PAYS_LIFE))
verbs.event("lose the game", deed("loses the game"))
verbs.event("become the monarch", deed("becomes the monarch"))
