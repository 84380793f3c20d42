"""Adding mana (106)."""

from dataclasses import replace
from itertools import combinations

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.mana import ALL_COLORS, ALL_TYPES, LETTERS
from manypaths.oracle.drafts import THAT_TYPE
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

verbs = Verbs("mana")

listing("mana-or", "mana", "or|and/or")

# The permanents that "could produce" looks at: any one that fits is as good as another.
producer = Phrase("producer", "a land you control")
producer.add("a|an <noun>", lambda noun: noun.ref())
producer.add("<object>", lambda ref: ref)

palette = Phrase("palette", "any color")
palette.add("any [one] color [they choose]", s.Fixed(ALL_COLORS))
palette.add(
    "any [one] color [that] <producer> could produce", lambda ref: s.CouldProduce(ref, ALL_COLORS)
)
palette.add(
    "any [one] type [that] <producer> could produce", lambda ref: s.CouldProduce(ref, ALL_TYPES)
)
palette.add("any type that land|permanent|creature|artifact [token] produced", s.Produced())
palette.add("any color in your commander 's color identity", s.CommanderIdentity())
palette.add("any color among <group>", s.ColorsOf)
palette.add("any of <owning> colors", s.ColorsOf)
palette.add("any of the exiled cards ' colors", s.ColorsOf(s.Exiled()))
palette.add("( the chosen / that ) color", s.ChosenColor())
palette.add("<this> 's last noted type", lambda _: s.ChosenColor())  # 607.2e
palette.add("that type", THAT_TYPE)

mixture = Phrase("mixture", "in any combination of colors")
mixture.add("in any combination of colors", s.Fixed(ALL_COLORS))
mixture.add("in any combination of <owning> colors", s.ColorsOf)
mixture.add(
    "in any combination of <mana-or>",
    lambda bundles: (
        s.Fixed(sum(bundle[0] for bundle in bundles))
        if all(len(bundle) == 1 for bundle in bundles)
        else None
    ),
)

added = Phrase("added", "{G}")
added.add("<mana-or>", e.AddMana)
listing("mana-and", "mana", "and")
added.add(
    "<mana-and>",
    lambda parts: e.AddMana((sum(parts, ()),)) if len(parts) > 2 else None,
    "{W}, {U}, and {B}",
)
added.add("<quantity> <mana>", lambda number, mana: e.AddMana((mana,), amount=number))
added.add(
    "x <mana> or x <mana>",
    lambda *two: e.AddMana(two, amount=s.X()),
)
added.add(
    "<quantity> mana of <palette>", lambda number, colors: e.AddMana(palette=colors, amount=number)
)
added.add(
    "<quantity> mana <mixture>", lambda n, colors: e.AddMana(palette=colors, amount=n, mixed=True)
)
_COLORS = [kind for kind in LETTERS.values() if kind & ALL_COLORS]
added.add("two mana of different colors", e.AddMana(tuple(combinations(_COLORS, 2))))
added.add(
    "<number> mana of any one color and <number> mana of any other color",
    lambda first, second: (
        e.AddMana(
            tuple(
                (one,) * first.value + (other,) * second.value
                for one, other in combinations(_COLORS, 2)
            )
        )
        if isinstance(first, s.Const) and first == second
        else None
    ),
)
added.add("an amount of <mana> equal to <amount>", lambda mana, n: e.AddMana((mana,), amount=n))
added.add(
    "an amount of mana of <palette> equal to <amount>",
    lambda colors, n: e.AddMana(palette=colors, amount=n),
)
added.add(
    "<mana> or one mana of the chosen color",
    lambda bundle: (
        e.AddMana(palette=s.Blend(s.Fixed(bundle[0]), s.ChosenColor()))
        if len(bundle) == 1
        else None
    ),
)


@added.rule("<added> for each <countable>")
def _for_each(effect: object, number: s.Count) -> e.AddMana | None:
    """Each mana's type is then a choice of its own, unless it is "of any one color"."""
    if not isinstance(effect, e.AddMana) or any(len(bundle) > 1 for bundle in effect.bundles[1:]):
        return None
    effect = replace(effect, mixed=len(effect.bundles) > 1)
    if effect.palette is not None and not isinstance(effect.palette, s.ChosenColor):
        if effect.amount != s.ONE:
            return None
        effect = replace(effect, mixed=True)
    return replace(effect, amount=times(effect.amount, number))


verbs.add("add [an additional] <added>", lambda effect: effect)
verbs.add("add mana equal to <owning> mana cost", lambda obj: e.AddMana(cost_of=obj))
verbs.add("lose all unspent mana", e.LoseMana())
verbs.add("activate a mana ability of <group>", e.ActivateForMana)

statement = Phrase("mana-statement")
statement.add(
    "<player> loses all unspent mana and you add the mana lost this way",
    lambda player: e.Do(player, e.LoseMana(s.YOU)),
)
statement.add(
    "for each color among <group> , add one mana of that color",
    lambda objects: e.AddMana(palette=s.ColorsOf(objects), of_each=True),
)

_UNSPENT = [(kind, s.UnspentMana(kind, s.ACTOR)) for kind in LETTERS.values()]
verbs.add(
    "double the amount of each type of unspent mana you have",  # 701.10f
    e.then(*[e.If(s.some(n), e.AddMana(((kind,),), amount=n)) for kind, n in _UNSPENT]),
)

# As events (106.12)
for_mana = Phrase("for-mana", "for mana")
for_mana.add("for mana", s.Pattern(terms.TAP_FOR_MANA))
for_mana.add(
    "for <mana>",
    lambda bundle: (
        s.Pattern(terms.TAP_FOR_MANA, mana=s.Fixed(bundle[0])) if len(bundle) == 1 else None
    ),
)
for_mana.add("for mana of the chosen color", s.Pattern(terms.TAP_FOR_MANA, mana=s.ChosenColor()))
for_mana.add(
    "for <number> or more mana",
    lambda n: s.Pattern(terms.TAP_FOR_MANA, at_least=n.value) if isinstance(n, s.Const) else None,
)
verbs.event(
    "tap <permanent> <for-mana>",
    lambda party, pattern: Event((replace(pattern, subject=party.filter),), "player"),
)
verbs.event_of_object("be tapped <for-mana>", lambda pattern: Event((pattern,)))
