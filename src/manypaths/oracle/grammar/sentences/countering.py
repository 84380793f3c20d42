"""Sentences about what has been countered (701.6): where it goes, and what else follows."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import AlternativeCost, Permission
from manypaths.model.base import Effect
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.amending import FollowUp, anywhere
from manypaths.oracle.parsing.phrases import Phrase

follow_up = Phrase("countering-follow-up")


def _countered_to(zone: terms.Zone, place: terms.LibraryPlace = "") -> FollowUp:
    return anywhere(e.Counter, zone=zone, place=place)


_EXILE_INSTEAD = (
    "if that|the spell is countered this way , exile it {} instead of putting it into its owner 's"
    " graveyard"
)
follow_up.add(_EXILE_INSTEAD.format(""), _countered_to(terms.EXILE))


@follow_up.rule(_EXILE_INSTEAD.format("") + " , then you may cast it <other-price>")
def _exiled_to_cast(way: AlternativeCost) -> FollowUp:
    card = s.Related("exiled as", d.ThisWay("countered"))
    offer = e.May(s.YOU, e.Cast(card, Permission(RuleKind.MAY_CAST, way=way)), text="cast it")
    return FollowUp(
        lambda usual: (
            (exiling := _countered_to(terms.EXILE).amend(usual)) and e.then(exiling, offer)
        )
    )


follow_up.add(
    _EXILE_INSTEAD.format("with <counter-list> on it"),
    lambda counters: anywhere(e.Counter, zone=terms.EXILE, counters=counters),
)
for _words, _diverted in (
    ("into its owner 's hand", _countered_to(terms.HAND)),
    ("on top of its owner 's library", _countered_to(terms.LIBRARY, "top")),
    ("on the bottom of its owner 's library", _countered_to(terms.LIBRARY, "bottom")),
):
    follow_up.add(
        f"if that spell is countered this way , put it {_words} instead of into that player 's"
        " graveyard",
        _diverted,
    )


@follow_up.rule(
    "if a|an <noun> is countered this way , put that card onto the battlefield under your control"
    " instead of into its owner 's graveyard",
    "if a creature spell is countered this way, put that card onto the battlefield under your"
    " control instead of into its owner's graveyard",
)
def _seized(spell: d.Noun) -> FollowUp:
    """A copy of a spell is no card."""
    is_seized = s.Matches(d.SAME, s.both(spell.filter, s.Not(s.Is("copy"))))
    either = e.If(is_seized, e.Counter(d.SAME, terms.BATTLEFIELD), e.Counter(d.SAME))
    return FollowUp(
        lambda usual: d.About(usual.what, d.Ready(either)) if isinstance(usual, e.Counter) else None
    )


@follow_up.rule(
    "if a|an <noun> is countered this way , exile it instead of putting it into its owner 's"
    " graveyard . you may cast that card <other-price> for as long as it remains exiled",
    "if a creature spell is countered this way, exile it instead of putting it into its owner's"
    " graveyard. You may cast that card without paying its mana cost for as long as it remains"
    " exiled",
)
def _kept_to_cast(spell: d.Noun, way: AlternativeCost) -> FollowUp:
    countered = s.Var("countered")
    exiling = e.then(
        e.Tally(e.Counter(d.SAME, terms.EXILE), countered.name),
        e.Apply(s.Related("exiled as", countered), (Permission(RuleKind.MAY_CAST, way=way),)),
    )
    either = e.If(s.Matches(d.SAME, spell.filter), exiling, e.Counter(d.SAME))
    return FollowUp(
        lambda usual: d.About(usual.what, d.Ready(either)) if isinstance(usual, e.Counter) else None
    )


@follow_up.rule(
    "if that spell is countered this way , put that card on your choice of the top or bottom of its"
    " owner 's library instead of into that player 's graveyard"
)
def _to_either_end() -> FollowUp:
    ends: tuple[terms.LibraryPlace, ...] = ("top", "bottom")
    either = e.Either(ends, tuple(e.Counter(d.SAME, terms.LIBRARY, end) for end in ends))
    return FollowUp(
        lambda usual: d.About(usual.what, d.Ready(either)) if isinstance(usual, e.Counter) else None
    )


_THAT_PERMANENT = d.Pronoun("that", s.OfType(types.PERMANENT), terms.BATTLEFIELD)
_SOURCE = s.Only(s.Related("source of", d.ThisWay("countered")), s.InZone(terms.BATTLEFIELD))


@follow_up.rule(
    "if a permanent 's ability is countered this way , <statement>",
    "if a permanent's ability is countered this way, destroy that permanent",
)
def _to_its_source(result: Effect) -> FollowUp | None:
    if _THAT_PERMANENT not in tree.walk(result):
        return None
    sequel = e.If(s.some(s.Count(_SOURCE)), tree.substitute(result, _THAT_PERMANENT, _SOURCE))
    return FollowUp(lambda usual: e.then(usual, sequel), True)


statement = Phrase("countering-statement")


@statement.rule(
    "for each <noun> , counter it unless its controller <payment@>",
    "for each spell, counter it unless its controller pays {1}",
    SET_PHRASE,
)
def _each_unless_paid(noun: d.Noun, payment: tuple[Effect, str]) -> Effect | None:
    """Each player in turn pays for some of theirs, and the rest are countered at once (101.4)."""
    if noun.zones != (terms.STACK,) or tree.contains((noun.filter, payment[0]), d.Draft):
        return None
    player, spell, unpaid = s.Var("payer"), s.Var("threatened"), s.Var("unpaid")
    refusal = e.Select(s.Bind(unpaid.name, spell))
    offer = e.May(player, payment[0], otherwise=refusal, text=payment[1].replace("pays", "pay"))
    theirs = s.All(s.both(noun.filter, s.ControlledBy(player)), noun.zones)
    offers = e.ForEach(theirs, offer, spell.name, gathers=(unpaid.name,))
    in_turn = e.ForEach(s.EVERYONE, offers, player.name, gathers=(unpaid.name,))
    return d.Ready(e.then(in_turn, e.Counter(unpaid)))
