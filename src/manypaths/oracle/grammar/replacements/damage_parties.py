"""What would deal some damage, and what it would be dealt to. Each is read as a filter."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, ME, OTHER, YOURS, either
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.parsing.phrases import Phrase


def named_by(party: Filter | None) -> Ref | None:
    return party.ref if isinstance(party, s.Among) else None


def _among(ref: Ref) -> Filter | None:
    """In "a creature would deal damage", nothing is chosen."""
    if isinstance(ref, s.Both) and isinstance(ref.first, d.Pronoun) and s.THIS in tree.walk(ref):
        return None  # in "it and each creature it's blocking", the second "it" is not the source
    return None if tree.contains(ref, s.Choice) else s.Among(ref)


def _one(party: Party) -> Filter | None:
    return None if party.merged else party.in_its_zone()


# A source has its types in any zone (609.7c).
source_kind = Phrase("source-kind", "red")
source_kind.add("<qualities-or>", either)
source_kind.add("<type-or-quality>", lambda test: test)


@source_kind.rule("<described-or>", "instant or sorcery")
def _of_types(kinds: tuple[tuple[Filter | None, d.Noun], ...]) -> Filter | None:
    is_plain = not any(adjective or noun.plural for adjective, noun in kinds)
    return either([noun.filter for _, noun in kinds]) if is_plain else None


whose_source = Phrase("whose-source", "you control")
whose_source.add("you control", YOURS)
whose_source.add("you don't control", s.Not(YOURS))
whose_source.add("( an opponent controls / your opponents control )", s.ControlledBy(s.OPPONENTS))

as_chosen = Phrase("as-chosen", "of the chosen color")
as_chosen.add("of the [last] chosen color", s.OfColor(s.ChosenColor()))
as_chosen.add("of the chosen type", s.OfChosenType())
as_chosen.add("with the chosen name", s.Chose("name"))

source = Phrase("source", "a source")
source.add("a source <as-chosen>", lambda test: test)
source.add("a|an|any [<source-kind>] source", lambda test: test or s.ANYTHING)
source.add("another [<source-kind>] source", lambda test: s.both(test or s.ANYTHING, OTHER))
source.add("<source> <whose-source>", s.both)
source.add("a source you control with <possession>", lambda test: s.both(YOURS, test))
source.add("<source> other than <this>", lambda test, _: s.both(test, s.Not(s.ITSELF)))
source.add("<permanent>", _one)
source.add("<spell>", _one)

some_sources = Phrase("some-sources", "red sources")
some_sources.add("[<source-kind>] sources", lambda test: test or s.ANYTHING)
some_sources.add("<source-kind> sources and <source-kind> sources", lambda *kinds: either(kinds))

# What a source that is chosen must be (609.7a).
picked = Phrase("picked-source", "a source of your choice")
picked.add("a|an [<source-kind>] source of your choice", lambda test: test or s.ANYTHING)
picked.add(
    "a source of your choice that shares a color with the mana spent on this activation cost",
    s.OfColor(s.Spent()),
)
picked.add(
    "a|an [<adjectives>] <head> of your choice",
    lambda quality, noun: s.both(quality or s.ANYTHING, noun.filter, IS_OR_WAS_A_PERMANENT),
)
picked.add("<picked-source> with <possession>", s.both)
picked.add("<picked-source> <as-chosen>", s.both)
picked.add(
    "<picked-source> that shares a color with <object>",
    lambda test, other: s.both(test, s.Shares("colors", other)),
)

dealer = Phrase("dealer", "a source")
dealer.add("<source>", lambda test: test)
dealer.add("<objects>", _among)
dealer.add("<some-sources> [<whose-source>]", lambda test, whose: s.both(test, whose or s.ANYTHING))
dealer.add(
    "<some-sources> [<whose-source>] <as-chosen>",
    lambda test, whose, chosen: s.both(test, whose or s.ANYTHING, chosen),
)
dealer.add(
    "spells that target it",
    s.both(s.Is("spell"), s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), s.Among(d.IT)))),
)
dealer.add("sources of the color of your choice", s.OfColor(d.YOUR_CHOICE))
dealer.add("<picked-source>", lambda test: s.Among(s.Choice(s.Sources(test))), prefer=SET_PHRASE)


@dealer.rule("<spell> or <permanent>", "a red spell or a red planeswalker")
def _either_one(*parties: Party) -> Filter | None:
    is_merged = any(party.merged for party in parties)
    return None if is_merged else either([party.in_its_zone() for party in parties])


@dealer.rule("<group> other than <objects>", "creatures other than target Wall", FALLBACK)
def _all_but(group: Ref, spared: Ref) -> Filter | None:
    exception = _among(spared)
    if not isinstance(group, s.All) or exception is None:
        return None
    return s.Among(replace(group, filter=s.both(group.filter, s.Not(exception))))


harmed = Phrase("harmed", "you")
harmed.add("<victim>", lambda test: test)
harmed.add("<recipient>", _among, prefer=FALLBACK)
harmed.add("players", s.Among(s.EVERYONE))
harmed.add("one or more players", s.Is("player"))
harmed.add("any <head>", lambda noun: noun.filter)
harmed.add("a permanent or player", s.ANYTHING, prefer=SET_PHRASE)
harmed.add("an opponent or a permanent an opponent controls", s.ControlledBy(s.OPPONENTS))
harmed.add("you or a permanent you control", YOURS, prefer=SET_PHRASE)
harmed.add(
    "the chosen player or a permanent they control",
    s.ControlledBy(s.ChosenPlayer()),
    prefer=SET_PHRASE,
)
harmed.add("that player or a permanent that player controls", s.ControlledBy(d.THAT_PLAYER))
harmed.add(
    "a|an <head> , <head> , or <player-noun>",
    lambda *kinds: either([kind.filter for kind in kinds]),
)
harmed.add("you and/or <group>", lambda group: s.Or((ME, s.Among(group))))
harmed.add(
    "<this> and to creatures banded with <this>",
    lambda this, same: s.Or((s.Among(this), s.Among(s.Related("banded with", same)))),
)
harmed.add("<this> and/or you", lambda _: s.Or((s.ITSELF, ME)))
