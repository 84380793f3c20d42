"""What a token is, or an object becomes: "a 2/2 green Elf creature with haste"."""

from dataclasses import dataclass, replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree, types
from manypaths.model.abilities import Static
from manypaths.model.base import Ability, Amount, Change, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import reading
from manypaths.oracle.drafts import YOUR_CHOICE
from manypaths.oracle.parsing.phrases import Phrase, listing

Changes = tuple[Change, ...]


@dataclass(frozen=True)
class Body:
    """What a token is, or a permanent becomes: "a 2/2 green Elf creature with haste"."""

    size: tuple[Amount, Amount] | None = None
    colors: int | None = None
    types: int = 0
    subtypes: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    every_creature_type: bool = False


listing("granted-list", "granted", "and")

grants = Phrase("grants", "flying")
grants.add("<granted-list>", lambda lists: tuple(change for changes in lists for change in changes))

coloring = Phrase("coloring", "red")
coloring.add("<colors-and>", sum)
coloring.add("colorless", lambda: 0)

type_line = Phrase("type-line", "Elf creature")
type_line.add("<subtype>", lambda word: Body(subtypes=(word[0],)))
type_line.add("<card-type>", lambda word: Body(types=word[0]))
type_line.add(
    "<type-line> <subtype>",
    lambda b, word: replace(b, subtypes=(*b.subtypes, word[0])),
    "Elf Druid",
)
type_line.add("<type-line> <card-type>", lambda b, word: replace(b, types=b.types | word[0]))

body = Phrase("body", "2/2 green Elf creature")
body.add(
    "[<supertype>] [<size>] [<coloring>] [<supertype>] <type-line>",
    lambda first, size, colors, later, line: replace(
        line, size=size, colors=colors, types=line.types | (first or 0) | (later or 0)
    ),
)

extra = Phrase("extra", "with flying")
extra.add("with <grants>", lambda abilities: Body(abilities=abilities))
extra.add("with base power and toughness <size>", lambda size: Body(size))
extra.add(
    "with base power and toughness <size> and <grants>",
    lambda size, abilities: Body(size, abilities=abilities),
)
extra.add(
    "with base power and toughness <size> , <grants>",
    lambda size, abilities: Body(size, abilities=abilities),
)
extra.add(
    "with [base] power and toughness each equal to <amount>", lambda amount: Body((amount, amount))
)
extra.add(
    "with <grants> and base power and toughness equal to <owning> power and toughness",
    lambda abilities, model: Body(
        (s.Stat("power", model), s.Stat("toughness", model)), abilities=abilities
    ),
)
extra.add("with power equal to <amount> and toughness equal to <amount>", lambda *size: Body(size))
extra.add("with all creature types", Body(every_creature_type=True))
extra.add(
    "with <grants> and all creature types",
    lambda abilities: Body(abilities=abilities, every_creature_type=True),
)


def with_extra(base: Body, more: Body | None) -> Body | None:
    if more is None:
        return base
    if base.size and more.size:
        return None
    every = more.every_creature_type
    return replace(
        base, size=base.size or more.size, abilities=more.abilities, every_creature_type=every
    )


keeping = Phrase("keeping", "in addition to its other types")
keeping.add("in addition to its|their|his|her other [land|creature] types", "types")
keeping.add("in addition to its|their other colors and types", "colors and types")
keeping.add("( that's still a land / that are still lands / that's still a planeswalker )", "types")

identity = Phrase("identity", "a 2/2 creature")


def granting(abilities: tuple[Ability, ...]) -> c.Grant:
    """An ability that is granted defines no characteristic (604.3a)."""

    def demoted(node: object) -> object:
        return replace(node, defining=False) if isinstance(node, c.SetPT) else node

    return c.Grant(
        tuple(
            replace(tree.map_children(ability, demoted), rule="")
            if ability.rule == "604.3"
            else ability
            for ability in abilities
        )
    )


def _becomes(base: Body, more: Body | None, keeps: str | None) -> Changes | None:
    """205.1a, 205.1b: an artifact creature, or what is "still" something, keeps its types."""
    whole = with_extra(base, more)
    if whole is None:
        return None
    artifact_creature = whole.types & types.CARD_TYPES == types.ARTIFACT | types.CREATURE
    replaces = keeps is None and whole.types & types.CARD_TYPES != 0 and not artifact_creature
    retype = c.Retype(whole.types, whole.subtypes, replaces, keeps is None and bool(whole.subtypes))
    changes: list[Change] = [replace(retype, every_creature_type=whole.every_creature_type)]
    if whole.colors is not None:
        changes.append(c.Recolor(s.Fixed(whole.colors), add=keeps == "colors and types"))
    if whole.abilities:
        changes.append(granting(whole.abilities))
    if whole.size is not None:
        changes.append(c.SetPT(*whole.size))
    return tuple(changes)


identity.add("[a|an] <body> [<extra>] [<keeping>]", _becomes)
identity.add(
    "<body> and <type-line> <keeping>",
    lambda base, more, keeps: (
        base.size
        and _becomes(
            replace(base, types=base.types | more.types, subtypes=base.subtypes + more.subtypes),
            None,
            keeps,
        )
    ),
    "2/2 Elf creatures and Forest lands in addition to their other types",
)
identity.add(
    "<identity> named <name>",
    lambda changes, name: (*changes, c.Rename(name)),
    "a 1/1 Citizen creature named Wren",
)
identity.add(
    "<identity> that's no longer a|an <subtype>",
    lambda changes, subtype: (*changes, c.Retype(remove_subtype=subtype[0])),
)
identity.add("<coloring>", lambda colors: (c.Recolor(s.Fixed(colors)),))
identity.add(
    "<coloring> in addition to its|their other colors",
    lambda colors: (c.Recolor(s.Fixed(colors), True),),
)
identity.add("all colors", lambda: (c.Recolor(s.Fixed(ALL_COLORS)),))
identity.add("the color of your choice", lambda: (c.Recolor(YOUR_CHOICE),))
identity.add("the chosen color", lambda: (c.Recolor(s.ChosenColor()),))
identity.add(
    "the chosen color in addition to its|their other colors",
    lambda: (c.Recolor(s.ChosenColor(), True),),
)
identity.add("<supertype> [<keeping>]", lambda bit, _: (c.Retype(bit),))
identity.add(
    "<supertype> and <supertype> <keeping>", lambda one, other, _: (c.Retype(one | other),)
)
identity.add(
    "every nonbasic land type",
    lambda: (c.Retype(subtypes=tuple(sorted(types.LAND_TYPES - set(types.BASIC_LAND_TYPES)))),),
)
identity.add(
    "the chosen type [<keeping>]",
    lambda keeps: (c.Retype(replace_subtypes=keeps is None, chosen_subtype=True),),
)
identity.add(
    "every basic land type <keeping>", lambda _: (c.Retype(subtypes=types.BASIC_LAND_TYPES),)
)
identity.add(
    "every land type <keeping>", lambda _: (c.Retype(subtypes=tuple(sorted(types.LAND_TYPES))),)
)
identity.add("every creature type", lambda: (c.Retype(every_creature_type=True),))


def rule(kind: RuleKind, test: Filter | None = None, amount: Amount | None = None) -> Changes:
    return (c.Rule(kind, test, amount),)


def protection_from(quality: Filter, words: str) -> tuple[Ability, ...]:
    """The ability, ready to be granted."""
    static = Static(s.THIS, rule(RuleKind.PROTECTION, quality), keyword="protection", rule="702.16")
    return reading.finish((static,), f"Protection from {words}")


identity.add("all creature types", lambda: (c.Retype(every_creature_type=True),))
identity.add("the chosen creature type <keeping>", lambda _: (c.Retype(chosen_subtype=True),))
identity.add("that type", lambda: (c.Retype(replace_subtypes=True, chosen_subtype=True),))
identity.add("that color", lambda: (c.Recolor(s.ChosenColor()),))

# Base power and toughness, as a subject: (whose, whether toughness is meant too).
base_of = Phrase("base-of", "its base power")
base_of.add("<owning> base power", lambda owner: (owner, False))
base_of.add("<owning> base power and toughness", lambda owner: (owner, True))
base_of.add("the base power and toughness of <objects>", lambda owners: (owners, True))

new_size = Phrase("new-size", "2")  # (a power, and a toughness if that is said apart)
new_size.add("<size>", lambda size: size)
new_size.add("<amount>", lambda amount: (amount, None))
new_size.add(
    "<owning> power and toughness",
    lambda model: (s.Stat("power", model), s.Stat("toughness", model)),
)


def _rebased(
    base: tuple[Ref, bool], size: tuple[Amount, Amount | None], lasts: c.Duration | None
) -> Effect | None:
    (owners, is_both), (power, toughness) = base, size
    if toughness is not None and not is_both:
        return None
    change = c.SetPT(power, (toughness or power) if is_both else None)
    return e.Apply(owners, (change,), lasts or c.ALWAYS)


rebasing = Phrase("rebasing", "its base power becomes 2")
rebasing.add("<base-of> become(s) [equal to] <new-size> [<duration>]", _rebased)
simple_clause = Phrase("characteristics-simple-clause")
simple_clause.add("<rebasing>", lambda effect: effect)
resizing = Phrase("resizing", "change its base power to 2")
resizing.add("change <base-of> to <new-size> [<duration>]", _rebased)
resizing.add(
    "change <owning> base toughness to <amount> [<duration>]",
    lambda owner, size, lasts: e.Apply(owner, (c.SetPT(None, size),), lasts or c.ALWAYS),
)


@rebasing.rule(
    "<base-of> become <size@> or <size@> [<duration>]",
    "its base power and toughness become 4/1 or 1/4",
)
def _either_size(
    base: tuple[Ref, bool], one: tuple[Any, str], other: tuple[Any, str], lasts: c.Duration | None
) -> Effect | None:
    first, second = (_rebased(base, size, lasts) for size, _ in (one, other))
    return e.Either((one[1], other[1]), (first, second)) if first and second else None


def keeping_types(node: Any) -> Any:
    """ "It's still a land" (205.1b)."""
    is_retype = isinstance(node, c.Retype)
    return replace(node, replace_types=False, replace_subtypes=False) if is_retype else node
