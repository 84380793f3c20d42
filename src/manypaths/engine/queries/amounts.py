"""What the numbers and the sets of colors in an ability come to."""

from __future__ import annotations

from typing import Final

from manypaths.engine.errors import EngineError
from manypaths.engine.queries import (
    choices_made,
    conditions,
    filters,
    history,
    names,
    references,
    relations,
    rules,
)
from manypaths.engine.state.game_state import State
from manypaths.engine.state.keys import Use, UseKind
from manypaths.engine.state.objects import NO_IDS, UNBOUND, Ctx, Obj, Player, ids_of
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Palette, Ref
from manypaths.model.changes import (
    Rule,
    SetPT,
)
from manypaths.model.mana import ALL_COLORS, LETTERS
from manypaths.model.qualities import Designation, Quality, Quantity
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import BASIC_LAND_TYPES, BATTLE, CREATURE, PARTY

OWN_PAYMENTS: Final = "own payments"  # in a context: those made for one instance of a keyword
SPENT: Final = "spent"  # in a context: the type of each mana that paid a cost which is noted
ADDED_COMBAT: Final = "added combat"  # in a context: how many steps of the turn follow that phase


def amount(g: State, node: Amount, ctx: Ctx) -> int:
    if isinstance(node, s.Const):
        return node.value
    if isinstance(node, s.X):
        return ctx.x
    if isinstance(node, s.Count):
        count = len(references.find(g, node.of, ctx))
        return count + len(_gone(g, node.of, ctx)) if len(g.players) > 2 else count
    if isinstance(node, s.Stat):
        values = [stat(g, obj, node.stat) for obj in references.find(g, node.of, ctx)]
        return max(values) if node.greatest and values else sum(values)
    if isinstance(node, s.ThatMuch):
        return ctx.amount
    if isinstance(node, s.Product):
        return amount(g, node.left, ctx) * amount(g, node.right, ctx)
    if isinstance(node, s.Sum):
        return amount(g, node.left, ctx) + amount(g, node.right, ctx)
    if isinstance(node, s.AtLeastZero):
        return natural(g, node.of, ctx)
    if isinstance(node, s.Half):
        return (amount(g, node.of, ctx) + int(node.round_up)) // 2
    if isinstance(node, s.CountersOn):
        holders = references.find(g, node.of, ctx)
        return sum(
            [holder.count(node.kind) if node.kind else _all_counters(holder) for holder in holders]
        )
    if isinstance(node, s.Occurrences):
        return history.count(g, node, ctx)
    if isinstance(node, s.EventTotal):
        sizes = [event.amount for event in history.matching(g, node.event, node.span, ctx)]
        return max([0, *sizes]) if node.greatest else sum(sizes)
    if isinstance(node, s.TimesPaid):
        if node.of is None and OWN_PAYMENTS in ctx.numbers:
            return ctx.number(OWN_PAYMENTS)
        spells = (
            [ctx.itself or g.objects[ctx.source]]
            if node.of is None
            else references.find(g, node.of, ctx)
        )
        return sum([spell.stacked.paid.get(node.keyword, 0) for spell in spells if spell.stacked])
    if isinstance(node, s.Result):
        if node.by is not None:
            own = [ctx.personal.get(seat, UNBOUND) for seat in references.seats(g, node.by, ctx)]
            return sum([sum(theirs.numbers.get(node.name, NO_IDS)) for theirs in own])
        return sum((ctx.pooled.numbers if node.pooled else ctx.numbers).get(node.name, NO_IDS))
    if isinstance(node, s.Marked):
        return sum([designation(g, obj, node.name) for obj in references.find(g, node.of, ctx)])
    if isinstance(node, s.Devotion):
        return _devotion(g, ctx.controller, palette(g, node.colors, ctx))
    if isinstance(node, s.ColorCount):
        return palette(g, node.colors, ctx).bit_count()
    if isinstance(node, s.Variety):
        return _variety(g, node.quality, references.find(g, node.of, ctx))
    if isinstance(node, s.ManaSpent):
        return _mana_spent(g, node, ctx)
    if isinstance(node, s.Depending):
        return amount(
            g, node.then if conditions.holds(g, node.condition, ctx) else node.otherwise, ctx
        )
    if isinstance(node, s.Across):
        return _across(g, node, ctx)
    if isinstance(node, s.TimesUsed):
        return g.count(use_of(node.what, ctx), True)
    if isinstance(node, s.ChosenNumber):
        return sum([int(word) for word in numbers_chosen(g, node, ctx)])
    if isinstance(node, s.UnspentMana):
        pools = [g.players[seat].pool for seat in references.seats(g, node.of, ctx)]
        return len([mana for pool in pools for mana in pool if mana.kind & node.types])
    if isinstance(node, s.ManaSymbols):
        colors = palette(g, node.colors, ctx)
        return sum([symbols_of(obj, colors) for obj in references.find(g, node.of, ctx)])
    if isinstance(node, s.Rolled):
        rolls = [roll for roll in ctx.numbers.get(s.ROLLS.name, NO_IDS) if roll in node.results]
        return len(set(rolls)) if node.different else len(rolls)
    if isinstance(node, s.StoredAlike):
        stored = choices_made.stored_results(g, ctx)
        return max([stored.count(result) for result in stored], default=0)
    if isinstance(node, s.Votes):
        candidates = ids_of(references.find(g, node.of, ctx))
        return len([vote for vote in ctx.names.get(s.VOTED_FOR.name, NO_IDS) if vote in candidates])
    if isinstance(node, s.Quotient):
        whole, parts = amount(g, node.of, ctx), natural(g, node.parts, ctx)
        return (whole + (parts - 1 if node.round_up else 0)) // parts if parts else 0
    if isinstance(node, s.Difference):
        return abs(amount(g, node.left, ctx) - amount(g, node.right, ctx))
    if isinstance(node, s.Assortment):
        return _assortment(g, node, ctx)
    if isinstance(node, s.MostAlike):
        return _most_alike(node.quality, references.find(g, node.of, ctx))
    if isinstance(node, s.Raised):
        raised: int = amount(g, node.base, ctx) ** natural(g, node.exponent, ctx)
        return raised
    raise EngineError(f"{node} can't be measured")


def _gone(g: State, counted: Ref, ctx: Ctx) -> list[Obj]:
    """The players, or their cards, that still count after leaving the game (800.4i)."""
    if isinstance(counted, s.Only):
        return history.departed(g, counted.among, counted.filter, ctx)
    return references.last_held(g, counted, ctx)


def numbers_chosen(g: State, node: s.ChosenNumber, ctx: Ctx) -> list[str]:
    by = node.by
    seats = [None] if by is None else references.seats(g, by, ctx)
    return [word for seat in seats if (word := choices_made.chosen(g, "number", ctx, seat))]


def use_of(what: UseKind, ctx: Ctx, mode: int = 0) -> Use:
    """What the game counts some use of one object's ability under. Each player has done theirs."""
    mode = ctx.controller if what == "done" else mode  # 603.2h
    return Use(what, ctx.source, ctx.ability, mode, ctx.instance)


def designation(g: State, obj: Obj, name: Designation) -> int:
    return obj.marks.get(name, 0) if obj.marks.get(("for this turn", name), g.turn) == g.turn else 0


def _mana_spent(g: State, node: s.ManaSpent, ctx: Ctx) -> int:
    counted: list[int] = []
    for spell in references.find(g, node.on, ctx):
        stacked, wanted = spell.stacked, node.source
        if stacked is not None and node.on_x:
            counted += [node.types] * stacked.spent_on_x
        elif stacked is not None and wanted is None:
            counted += stacked.spent
        elif stacked is not None and wanted is not None:
            for place, source in enumerate(stacked.spent_from):
                if source is not None and filters.matches(g, source, wanted, ctx):
                    counted.append(stacked.spent[place])
    counted = [kind for kind in counted if kind & node.types]
    return len(set(counted)) if node.different else len(counted)


def _across(g: State, node: s.Across, ctx: Ctx) -> int:
    inner = ctx.copy()
    values: list[int] = []
    for obj in references.find(g, node.of, ctx):
        inner.candidate = obj
        values.append(amount(g, node.amount, inner))
    if node.how == "total" or not values:
        return sum(values)
    return max(values) if node.how == "greatest" else min(values)


def natural(g: State, node: Amount, ctx: Ctx) -> int:
    """An amount where a negative number counts as zero (107.1b)."""
    return max(0, amount(g, node, ctx))


def _all_counters(obj: Obj) -> int:
    return sum(obj.counters.values())


def symbols_of(obj: Obj, colors: int) -> int:
    cost = obj.now.cost
    return 0 if cost is None else len([symbol for symbol in cost.colored() if symbol & colors])


def _devotion(g: State, seat: int, colors: int) -> int:
    total = 0
    for obj in g.battlefield:
        if obj.controller == seat and obj.id != g.previewed:
            total += symbols_of(obj, colors)
            for static in obj.base.abilities.statics:  # as before layer 4 (700.5a)
                rule = static.changes[0]
                if (
                    isinstance(rule, Rule)
                    and rule.kind == RuleKind.DEVOTION
                    and rule.amount is not None
                ):
                    total += amount(g, rule.amount, Ctx(obj.id, seat))
    return total


def _variety(g: State, quality: Quality, objects: list[Obj]) -> int:
    if quality == "basic land types":
        return len([t for t in BASIC_LAND_TYPES if any(t in obj.now.subtypes for obj in objects)])
    if quality == "names":
        return names.most_different(g, objects)
    if quality == "objects":
        return len({obj.id for obj in objects})
    if quality == "party":
        return _party(objects, list(PARTY))
    if quality == "mana value" or quality == "power" or quality == "toughness":
        return len({stat(g, obj, quality) for obj in objects})
    return len({word for obj in objects for word in relations.qualities(obj, quality)})


def _most_alike(quality: Quality, objects: list[Obj]) -> int:
    counts: dict[str, int] = {}
    for obj in objects:
        for word in set(relations.qualities(obj, quality)):
            counts[word] = counts.get(word, 0) + 1
    return max(counts.values(), default=0)


def _assortment(g: State, node: s.Assortment, ctx: Ctx) -> int:
    met = {0}  # each set of descriptions that the objects so far can meet, as bits
    for obj in references.find(g, node.of, ctx):
        fits = [
            1 << place
            for place, test in enumerate(node.filters)
            if filters.matches(g, obj, test, ctx)
        ]
        met |= {combination | bit for combination in met for bit in fits}
    return max([combination.bit_count() for combination in met])


def starting_life(g: State) -> int:
    """103.4, 903.7, 903.12f."""
    if g.brawl:
        return 25 if len(g.players) == 2 else 30
    return 40 if g.commander_game else 20


def _chosen_beforehand(g: State, commander: Obj) -> int:
    return g.players[commander.owner].marks.get(("color of", commander.origin), 0)


def _party(creatures: list[Obj], roles: list[str]) -> int:
    """700.8."""
    if not roles:
        return 0
    best = _party(creatures, roles[1:])
    fitting = [obj for obj in creatures if obj.now.has_subtype(roles[0])]
    for obj in fitting[: len(roles)]:
        best = max(
            best, 1 + _party([creature for creature in creatures if creature is not obj], roles[1:])
        )
    return best


def stat(g: State, obj: Obj, name: Quantity) -> int:
    stacked = obj.stacked
    if name == "power" or name == "toughness":
        if obj.zone != terms.BATTLEFIELD:
            return _card_stat(g, obj, name)
        if not obj.is_type(CREATURE):
            return 0  # 208.3
        return obj.now.power if name == "power" else obj.now.toughness
    if name == "mana value":
        cost = obj.now.cost
        if obj.zone == terms.STACK and cost is not None and stacked is not None:
            return obj.now.mana_value + cost.x * stacked.ctx.x  # 202.3e
        return obj.now.mana_value + _value_of_fronts(g, obj)
    if name == "cards exiled":  # by its linked abilities, wherever they are now
        return len(obj.exiled)
    if name == "toxic value":  # 702.164b
        return rules.total(g, RuleKind.TOXIC, obj)
    if name == "noted types":
        return len([mark for mark in obj.marks if not isinstance(mark, str) and mark[0] == "noted"])
    if name == "mutations":
        return max(0, len(obj.components) - 1)
    if name == "copiable power" or name == "copiable toughness":  # 707.2
        return obj.base.power if name == "copiable power" else obj.base.toughness
    if name == "base power":  # 208.4b
        return stat(g, obj, "power") - obj.now.added_power * obj.is_type(CREATURE)
    if name == "base toughness":
        return stat(g, obj, "toughness") - obj.now.added_toughness * obj.is_type(CREATURE)
    if name == "loyalty":  # 306.5a, 306.5c
        return obj.count("loyalty") if obj.zone == terms.BATTLEFIELD else obj.now.loyalty
    if name == "printed mana value":  # the card's, whatever the permanent has become
        return 0 if obj.card is None else obj.card.whole.mana_value
    if name == "timestamp":
        return obj.timestamp
    if name == "life":
        return obj.life if isinstance(obj, Player) else 0
    if name == "modes chosen":
        return 0 if stacked is None else len(stacked.modes)
    if name == "starting life":
        return starting_life(g)
    if name == "commander casts":
        return g.players[obj.owner].commander_casts.get(obj.origin, 0)
    if name == "villainous repeats":  # 701.55c
        return rules.total(g, RuleKind.FACES_AGAIN, obj)
    if name == "defense":  # 310.4a, 310.4c
        printed = obj.now.loyalty if obj.is_type(BATTLE) else 0
        return obj.count("defense") if obj.zone == terms.BATTLEFIELD else printed
    if name == "generic mana":  # in its mana cost
        cost, x = obj.now.cost, stat(g, obj, "x")
        return 0 if cost is None else cost.generic + cost.x * x
    if name == "unlocked doors":  # 709.5c
        return obj.marks.get("unlocked", 0).bit_count()
    if name == "turns begun":
        return obj.turns if isinstance(obj, Player) else 0
    if name == "crewing power":
        return rules.power_for(g, "crew", obj)
    if name == "commanders":
        return len(g.players[obj.owner].commanders)
    if name == "all commander casts":
        return sum(g.players[obj.owner].commander_casts.values())
    if name == "stationing power":  # 702.184c
        return rules.power_for(g, "station", obj)
    if name == "x":
        return 0 if stacked is None else stacked.ctx.x
    raise EngineError(f"there is no quantity {name!r}")


def _value_of_fronts(g: State, obj: Obj) -> int:
    """A melded permanent has the mana value of both its cards, unless it is a copy (712.8g)."""
    top = obj.top()
    if not top.parts or obj.own_base is not None:
        return 0
    fronts = [top.card, g.objects[top.parts[0]].card]
    return sum([front.whole.mana_value for front in fronts if front])


def _card_stat(g: State, obj: Obj, name: str) -> int:
    """Characteristic-defining abilities work in every zone (604.3)."""
    for static in obj.now.abilities.statics:
        for change in static.changes:
            if isinstance(change, SetPT) and change.defining:
                defined = change.power if name == "power" else change.toughness
                if defined is not None:
                    added = obj.now.added_power if name == "power" else obj.now.added_toughness
                    return amount(g, defined, Ctx(obj.id, obj.controller)) + added
    return obj.now.power if name == "power" else obj.now.toughness


def palette(g: State, node: Palette, ctx: Ctx) -> int:
    """A set of mana types; empty if it is undefined (106.5)."""
    if isinstance(node, s.Fixed):
        return node.types
    if isinstance(node, s.Produced):
        return ctx.mana
    if isinstance(node, s.Spent):
        return sum(set(ctx.numbers.get(SPENT, NO_IDS)))
    if isinstance(node, s.ChosenColor):
        return sum([LETTERS[letter] for letter in choices_made.chosen(g, "color", ctx)])
    if isinstance(node, s.Common):
        return palette(g, node.first, ctx) & palette(g, node.second, ctx)
    if isinstance(node, s.ChosenBeforehand):
        source = ctx.itself or g.objects[ctx.source]
        return _chosen_beforehand(g, source) if source.own_base is None else 0  # 607.2p
    if isinstance(node, s.Blend):
        return palette(g, node.first, ctx) | palette(g, node.second, ctx)
    types = 0
    if isinstance(node, s.ColorsOf):
        for obj in references.find(g, node.of, ctx):
            types |= obj.base.colors if node.copiable else obj.now.colors
    elif isinstance(node, s.CouldProduce):
        for obj in references.find(g, node.of, ctx):
            types |= g.could_produce(g, obj) & node.within
        g.note(
            "could produce",
            "106.7",
            "{who} looks at the mana that could be produced",
            g.objects[ctx.source],
        )
    elif isinstance(node, s.OtherColors):
        has_commander = len(g.players[ctx.controller].commanders) > 0
        if has_commander or not isinstance(node.than, s.CommanderIdentity):  # 903.4f
            types = ALL_COLORS & ~palette(g, node.than, ctx)
    elif isinstance(node, s.CommanderIdentity):
        for number in g.players[ctx.controller].commanders:
            card = g.objects[number].card
            types |= 0 if card is None else card.identity
            types |= _chosen_beforehand(g, g.objects[number])
    else:
        raise EngineError(f"{node} names no colors")
    return types
