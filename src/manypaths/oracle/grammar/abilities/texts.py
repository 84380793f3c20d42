"""Having the text or the names of other cards (612.5 to 612.7), and copies by name (707.13)."""

import re

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import AlternativeCost, CountedAs, FullText, Permission, script_of
from manypaths.model.base import Ability, Effect
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.grammar.nouns.objects import last_of
from manypaths.oracle.parsing.phrases import Phrase

ability = Phrase("text-ability")


@ability.rule(
    "as long as the top card of your graveyard is a creature card , <this> has the full text of"
    " that card and has the text <quotation> .",
)
def _full_text(_: object, gains: tuple[Ability, ...]) -> Ability:
    top = last_of(s.All(s.OwnedBy(s.YOU), (terms.GRAVEYARD,)))
    return FullText(s.Only(top, CREATURE), c.Grant(gains), rule="612.6")


@ability.rule(
    "whenever a player casts a card , if it has the same name as one of the cards exiled with"
    " <this> , you may copy the other . if you do , you may cast the copy <other-price> ."
)
def _copying_the_other(_: object, way: AlternativeCost) -> Ability:
    """If both have that name, either is the other, and there is still just one copy."""
    is_namesake = s.SharesName(s.SUBJECT)
    rest = s.Only(s.Exiled(), s.Not(s.Among(s.CANDIDATE)))
    others = s.Only(s.Exiled(), s.Satisfies(s.Matches(rest, is_namesake)))
    copy = e.CopyCard(s.Choice(others, name="other card"), "copy")
    cast = e.Cast(s.Var(copy.name), Permission(RuleKind.MAY_CAST, way=way))
    offer = e.May(s.YOU, copy, e.May(s.YOU, cast, text="cast the copy"), text="copy the other")
    watch = d.Watch((s.Pattern(terms.CAST, s.both(s.Is("spell"), s.Not(s.Is("copy")))),))
    return d.Whenever(watch, s.Matches(s.Exiled(), is_namesake), script_of(d.Ready(offer)))


simple_clause = Phrase("text-simple-clause")
simple_clause.add("exchange the text boxes of those creatures", e.ExchangeText(d.THEM))

paragraph = Phrase("text-paragraph")


@paragraph.rule(
    "choose a card name that hasn't been chosen from among <name> . create a copy of the card with"
    " the chosen name . you may cast the copy .",
    "Choose a card name that hasn't been chosen from among Wren and Roc. Create a copy of the card"
    " with the chosen name. You may cast the copy.",
)
def _copy_by_name(names: str) -> Effect:
    copy = e.CopyNamed(tuple(re.split(r",? and |, ", names)), "copy")
    cast = e.Cast(s.Var(copy.name), Permission(RuleKind.MAY_CAST))
    return d.Ready(e.then(copy, e.May(s.YOU, cast, text="cast the copy")))


Phrase("text-predicate").add(
    "has all names of nonlegendary creature cards in addition to its name",
    (c.Rename(every_name=True),),
)


ability.add(
    "if this card is in a graveyard , effects from spells named <name> count it as a card named"
    " <name> .",
    lambda spell, card: CountedAs(card) if spell == card else None,
    "If this card is in a graveyard, effects from spells named Wren count it as a card named Wren.",
)
