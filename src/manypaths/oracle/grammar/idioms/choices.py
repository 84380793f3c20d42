"""One-of-a-kind ways of choosing among cards and permanents."""

from dataclasses import replace
from itertools import combinations

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Change, Effect, Filter, Ref
from manypaths.model.changes import Duration
from manypaths.model.mana import ALL_COLORS, color_words, each_type
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import SAME, THEM, About, Noun, Ready
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE, KEPT, one_of_each, sparing
from manypaths.oracle.parsing.phrases import Phrase

picking = Phrase(
    "picking", "for each color pair , choose a card that's exactly those colors from among them"
)
_PAIRS = [one | other for one, other in combinations(each_type(ALL_COLORS), 2)]


def _exactly(colors: int) -> Filter:
    has_each = [s.OfColor(s.Fixed(it)) for it in each_type(colors)]
    return s.both(*has_each, s.Not(s.OfColor(s.Fixed(ALL_COLORS & ~colors))))


picking.add(
    picking.sample,
    e.SelectEach(s.Rest(THEM), tuple(map(color_words, _PAIRS)), tuple(map(_exactly, _PAIRS))),
)
picking.add(
    "for each card type , you may put a card of that type from among the revealed cards into your"
    " hand",
    e.then(one_of_each(EACH_CARD_TYPE, s.Rest(THEM), True), e.Move(THEM, terms.HAND)),
)


def _spare_one_each(*nouns: Noun) -> Effect | None:
    """Each player in turn spares something that isn't theirs, and the rest are destroyed."""
    kind, spared = nouns[0].filter, s.Var("spared")
    if any(it.filter != kind or it.zones != (terms.BATTLEFIELD,) for it in nouns):
        return None
    doomed = s.both(kind, s.Not(s.Among(spared)))
    pick = s.Choice(s.All(s.both(doomed, s.Not(s.ControlledBy(s.ACTOR)))), name="pick")
    spare = e.then(e.Select(pick), e.Select(s.Bind(spared.name, s.Both(spared, s.Var("pick")))))
    others = e.ForEach(s.OPPONENTS, e.Do(s.EACH, spare), s.EACH.name)
    return Ready(e.then(spare, others, e.Destroy(s.All(doomed))))


picking.add(
    "choose a|an <basic-noun> you don't control , then each other player chooses a|an <basic-noun>"
    " they don't control that hasn't been chosen this way . destroy all other <basic-noun>",
    _spare_one_each,
)


def _in_return(first: Ref, second: Ref) -> Effect | None:
    """With nothing of any opponent's to choose, an opponent is chosen."""
    if s.OwnedBy(s.OPPONENTS) not in tree.walk(first) or tree.contains((first, second), d.Draft):
        return None
    assert isinstance(first, s.Choice)
    assert isinstance(second, s.Choice)
    mine, theirs, foe = s.Var("mine"), s.Var("theirs"), s.Var("foe")
    name_foe = e.If(
        s.some(s.Count(mine)),
        e.Select(s.Bind(foe.name, s.OwnerOf(mine))),
        e.Select(s.Choice(s.OPPONENTS, name=foe.name)),
    )
    answer = e.Do(foe, e.Select(replace(second, name=theirs.name)))
    both = e.then(e.Select(replace(first, name=mine.name)), name_foe, answer)
    return e.then(d.Ready(both), e.Select(s.Both(mine, theirs)))


statement = Phrase("choice-statement")
statement.add(
    "choose <choice> , then that player chooses <choice>",
    _in_return,
    "choose a card in an opponent's graveyard, then that player chooses a card in your graveyard",
    prefer=SET_PHRASE,
)


paragraph = Phrase("choice-paragraph")


@paragraph.rule(
    "each player puts <some-counters> on <choice> and sacrifices the rest . each of those"
    " creatures <timed> .",
    prefer=SET_PHRASE,
)
def _mark_and_spare(
    counters: tuple[str, Amount], choice: Ref, timed: tuple[tuple[Change, ...], Duration]
) -> Effect | None:
    """Those creatures are the ones that were kept."""
    marking = sparing(choice, lambda kept: e.PutCounters(*counters, kept))
    binding = d.Each(KEPT, About(d.IT, e.Apply(SAME, *timed)))
    return marking and e.then(e.Do(s.EVERYONE, marking), binding)


def _until_taken_or_repeated() -> Effect:
    card, passed = s.Var("card"), s.Var("passed")
    go_on = e.then(e.Select(s.Bind(passed.name, s.Both(passed, card))), e.Again())
    take = e.May(s.YOU, e.Move(card, terms.HAND), otherwise=go_on, text="put it into your hand")
    process = e.then(
        e.Move(s.Bind(card.name, s.Top(s.ONE, s.YOU)), terms.EXILE),
        e.If(s.Matches(card, s.Not(s.SharesName(passed))), take),
    )
    return Ready(e.Repeat(None, process))


statement.add(
    "exile the top card of your library . you may put that card into your hand unless it has the"
    " same name as another card exiled this way . repeat this process until you put a card into"
    " your hand or you exile two cards with the same name , whichever comes first",
    _until_taken_or_repeated,
)


statement.add(  # one that would survive is not among them (608.2d)
    "destroy one of them chosen at random",
    e.Destroy(
        s.Choice(s.Only(s.Rest(THEM), s.Not(s.HasKeyword("indestructible"))), at_random=True)
    ),
    prefer=SET_PHRASE,
)
