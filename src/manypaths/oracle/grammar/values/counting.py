"""What follows "for each" or "the number of"."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Filter, Ref
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Tallied
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS, count_of, either, narrowed
from manypaths.oracle.grammar.nouns.objects import each_of_both
from manypaths.oracle.parsing.phrases import Phrase


def deaths(test: Filter) -> s.Pattern:
    return s.Pattern(terms.LEAVE, test, destination=terms.GRAVEYARD)


def casts(test: Filter, player: Ref) -> Amount:
    return s.Occurrences(s.Pattern(terms.CAST, test, player=s.Among(player)))


# What follows "for each" or "the number of".
countable = Phrase("countable", "creature you control")
countable.include(
    "counter-countable",
    "casting-countable",
    "dungeon-countable",
    "drafting-countable",
    "history-countable",
    "vote-countable",
    "dice-countable",
    "coin-countable",
)
countable.add("?other <noun>", lambda other, noun: count_of(noun, other))
countable.add("<counter> on <object>", s.CountersOn)
countable.add("counter(s) on <object>", lambda holder: s.CountersOn("", holder))
countable.add("<counter> you have", lambda kind: s.CountersOn(kind, s.YOU))
countable.add("opponent(s) [you have]", s.Count(s.OPPONENTS))
countable.add("time(s) ( it|he|she / <this> ) was kicked", lambda _=None: s.TimesPaid("kicker"))
countable.add("times <object> has mutated", lambda creature: s.Stat("mutations", creature))
countable.add("times you chose a mode for <object>", lambda spell: s.Stat("modes chosen", spell))
countable.add(
    "basic land type(s) among <group>", lambda group: s.Variety("basic land types", group)
)
countable.add("color(s) among <group>", lambda group: s.Variety("colors", group))
countable.add("card type(s) among <group>", lambda group: s.Variety("card types", group))
countable.add("<counter> removed this way", lambda kind: Tallied("removed", counter=kind))
countable.add("counter(s) removed this way", Tallied("removed"))
countable.add(
    "of those <basic-noun>",
    lambda noun: (
        s.Count(d.Pronoun("those", noun.filter, terms.BATTLEFIELD))
        if noun.zones == (terms.BATTLEFIELD,)
        else None
    ),
    "of those creatures",
)
countable.add("times this ability has resolved this turn", s.TimesUsed("resolved"))
countable.add(
    "<basic-noun> among those cards",
    lambda cards: (
        None if cards.zones else s.Count(s.Only(d.Pronoun("those", zone="card"), cards.filter))
    ),
    "land card among those cards",
)
countable.add("1 life you gained", Tallied("event life"))
countable.add("1 life lost this way", Tallied("lost"))
countable.add("colors it is", s.Variety("colors", d.IT))
countable.add("of <owning> colors", lambda ref: s.Variety("colors", ref))
countable.add("colors <object> is", partial(s.Variety, "colors"))
countable.add("card types <object> has", partial(s.Variety, "card types"))
countable.add("different color pairs among <group>", partial(s.Variety, "color pairs"))
countable.add(
    "time(s) that spell was kicked",
    s.TimesPaid("kicker", d.Pronoun("that", s.Is("spell"), terms.STACK)),
)
countable.add(
    "card(s) fewer than <number> in <zone>",
    lambda full, place: s.AtLeastZero(
        s.Sum(full, s.Product(s.Const(-1), s.Count(s.All(place[1], place[0]))))
    ),
)
countable.add(
    "of the chosen colors it is", s.ColorCount(s.Common(s.ChosenColor(), s.ColorsOf(d.IT)))
)
countable.add("mana value(s) among <group>", lambda group: s.Variety("mana value", group))
countable.add("different powers among <group>", lambda group: s.Variety("power", group))
countable.add(
    "color(s) of mana spent to cast <object>", lambda spell: s.ManaSpent(spell, ALL_COLORS, True)
)
countable.add(
    "time(s) it's been cast from the command zone this game", s.Stat("commander casts", s.SUBJECT)
)
countable.add(
    "{s} spent to cast <object>",  # 107.4h
    lambda spell: s.ManaSpent(spell, ALL_TYPES, source=s.OfType(types.SNOW)),
)
countable.add("<countable> and each <countable>", s.Sum)
countable.add(
    "<head> and <noun>",
    lambda a, b: s.Count(group) if (group := each_of_both(a, b)) else None,
    "Aura and Equipment attached to it",
)
countable.add(
    "<supertype> <head> and <noun>",  # the supertype goes with both
    lambda bit, first, last: (
        (both := each_of_both(first, narrowed(last, s.OfType(bit)))) and s.Count(both)
    ),
    "legendary creature and planeswalker you control",
)
countable.add(
    "<subtype> and <color> card in it",  # one that is both counts once
    lambda subtype, color: s.Count(
        s.Only(s.Rest(d.THEM), s.Or((s.OfSubtype(subtype[0]), s.OfColor(s.Fixed(color)))))
    ),
)
countable.add("of the exiled cards", s.Count(d.ThisWay("exiled")))
countable.add(
    "additional <mana-cost> you paid", lambda mana: s.TimesPaid(f"additional {mana.text}")
)
countable.add("[[of] your] <some-players>", s.Count)
countable.add("player(s) in the game", s.Count(s.EVERYONE))
countable.add(
    "<noun> in each graveyard",
    lambda cards: (
        None if cards.zones or cards.among else s.Count(s.All(cards.filter, (terms.GRAVEYARD,)))
    ),
    "card in each graveyard",
)
countable.add(
    "color(s) in your ( commander 's / commanders ' ) color identity",
    s.ColorCount(s.CommanderIdentity()),
)
countable.add(
    "time(s) you've cast your|a commander from the command zone this game",
    s.Stat("all commander casts", s.YOU),
)
countable.add(
    "time(s) they've cast a commander from the command zone this game",
    s.Stat("all commander casts", d.THAT_PLAYER),
)
countable.add(
    "player(s) who has|have lost the game",
    s.Occurrences(s.Pattern(terms.DEED, detail=terms.LOSES), s.Span("this game")),
)
PARTY = s.Variety("party", s.All(s.both(CREATURE, YOURS)))
countable.add("creature(s) in your party", PARTY)
countable.add("different mana value(s) among <group>", lambda group: s.Variety("mana value", group))
countable.add("different power among <group>", lambda group: s.Variety("power", group))
countable.add("different mana cost(s) among <group>", lambda group: s.Variety("mana costs", group))
countable.add(
    "different kinds of counters among <group>", lambda group: s.Variety("counters", group)
)
countable.add("permanent types among <group>", lambda group: s.Variety("permanent types", group))
countable.add(
    "counter(s) among players and permanents",
    s.CountersOn("", s.Both(s.EVERYONE, s.All(s.ANYTHING))),
)
countable.add(
    "opponent(s) you're attacking",
    s.Count(s.Only(s.OPPONENTS, s.Among(s.AttackedBy(s.All(s.both(s.Is("attacking"), YOURS)))))),
)
countable.add("counters among <group>", lambda group: s.CountersOn("", group))
countable.add("unlocked doors among <group>", partial(s.Stat, "unlocked doors"))
countable.add("<counter> among <group>", s.CountersOn)
countable.add("differently named <group>", lambda group: s.Variety("names", group))
countable.add("card(s) looked at while scrying this way", Tallied("event cards seen"))
countable.add("1 damage dealt to them", Tallied("event damage"))
countable.add("different names among unlocked doors of <group>", partial(s.Variety, "door names"))
countable.add("1 damage prevented this way", d.Tallied("prevented"))
countable.add(
    "target beyond the first", s.AtLeastZero(s.Sum(s.Count(s.TargetsOf(s.THIS)), s.Const(-1)))
)
countable.add(
    "<noun> beyond the first",
    lambda noun: (number := count_of(noun)) and s.AtLeastZero(s.Sum(number, s.Const(-1))),
)
countable.add(
    "graveyard with <comparison> cards in it",
    lambda test: s.Count(
        s.Only(
            s.EVERYONE,
            s.Satisfies(
                s.Compare(s.Count(s.All(s.OwnedBy(s.CANDIDATE), (terms.GRAVEYARD,))), *test)
            ),
        )
    ),
)
for _quality in ("creature types", "planeswalker types"):
    countable.add(f"{_quality[:-1]}(s) among <group>", partial(s.Variety, _quality))
countable.add(
    "of those cards that are still exiled",
    s.Count(s.Rest(d.Pronoun("exiled", plural=True))),
)
countable.add(
    "card type they share with <group>",
    lambda cards: s.Sum(
        s.Sum(s.Variety("card types", s.CANDIDATE), s.Variety("card types", cards)),
        s.Product(s.Const(-1), s.Variety("card types", s.Both(s.CANDIDATE, cards))),
    ),
)


# Mana symbols
mana_costs = Phrase("mana-costs", "its mana cost")  # (whose they are)
mana_costs.add("<owning> mana cost", lambda owner: owner)
mana_costs.add("the mana costs of <group>", lambda owners: owners)
mana_costs.add("those cards ' mana costs", d.Pronoun("those", zone="card"))
mana_costs.add("the mana costs of the revealed cards", d.ThisWay("revealed"))
Phrase("mana-symbols", "red mana symbol in its mana cost").add(
    "<color> mana symbol(s) in <mana-costs>",
    lambda color, owners: s.ManaSymbols(s.Fixed(color), owners),
)
countable.add("<mana-symbols>", lambda number: number)
countable.add(
    "unspent [<color>] mana you have", lambda color: s.UnspentMana(color or ALL_TYPES, s.YOU)
)
countable.add("color(s) of the creature it targets", s.Variety("colors", s.TargetsOf(s.THIS)))
countable.add(
    "<any-kind> on the creature it targets", lambda kind: s.CountersOn(kind, s.TargetsOf(s.THIS))
)

# As "for each", but only whole groups count.
Phrase("for-every", "for every two lands you control").add(
    "for every <number> <countable>",
    lambda size, number: s.Quotient(number, size, False),
    "for every two lands you control",
)


countable.add("creature type noted for <object>", partial(s.Stat, "noted types"))
countable.add("colors <object> was", partial(s.Variety, "colors"))
countable.add(
    "card types among <group> and/or <group>",
    lambda *groups: s.Variety("card types", s.Both(*groups)),
)
countable.add(
    "1 damage dealt to you this turn", s.EventTotal(s.Pattern(terms.DAMAGE, other=s.Among(s.YOU)))
)
countable.add("of <owning> creature types", partial(s.Variety, "creature types"))
countable.add(
    "supertype , card type , and subtype <object> has",
    lambda obj: s.Sum(
        s.Sum(s.Variety("supertypes", obj), s.Variety("card types", obj)),
        s.Variety("subtypes", obj),
    ),
)
countable.add(
    "<countable> , to a maximum of <number>",
    lambda number, most: s.Depending(s.Compare(number, "<", most), number, most),
)
countable.add(
    "<basic-noun> you controlled as you cast this spell",
    lambda noun: d.AmountAsCast(s.Count(s.All(s.both(noun.filter, YOURS)))),
)
countable.add(
    "tapped <head> , <head> , and <head> you control",
    lambda *kinds: s.Count(
        s.All(s.both(s.Is("tapped"), either([kind.filter for kind in kinds]), YOURS))
    ),
)
