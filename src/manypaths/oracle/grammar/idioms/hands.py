"""One-of-a-kind things to do with a hand that is revealed or searched."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import COLOR_WORDS
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.grammar.nouns.kinds import CREATURE, measured
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.choosing import one_of_each
from manypaths.oracle.parsing.phrases import Phrase

paragraph = Phrase("hand-paragraph")
_TAKEN = s.Var("taken")
_NONLAND = s.Not(s.OfType(types.LAND))


def _hand(player: Ref, *tests: Filter) -> Ref:
    return s.All(s.both(s.OwnedBy(player), *tests), (terms.HAND,))


def _shows_hand(player: Ref) -> Effect:
    return e.Do(player, e.Show(_hand(s.ACTOR), True))


@paragraph.rule(
    "<player> reveals their hand . you choose from it a|an <noun> and a|an <noun> . that player"
    " discards those cards .",
    "Target player reveals their hand. You choose from it a land card and a red card. That player"
    " discards those cards.",
)
def _one_of_each_discarded(player: Ref, first: d.Noun, second: d.Noun) -> Effect:
    labels, tests = ("the first", "the second"), (first.filter, second.filter)
    choice = e.SelectEach(_hand(d.SAME), labels, tests, name=_TAKEN.name)
    steps = e.then(_shows_hand(d.SAME), choice, e.Do(d.SAME, e.Discard(_TAKEN)))
    return d.About(player, d.Ready(steps))


@paragraph.rule(
    "each player reveals their hand , chooses one card of each color from it , then discards all"
    " other nonland cards ."
)
def _keep_one_of_each_color() -> Effect:
    slots = tuple((word, s.OfColor(s.Fixed(color))) for word, color in COLOR_WORDS.items())
    choice = replace(one_of_each(slots, _hand(s.ACTOR)), name=_TAKEN.name)
    discard = e.Discard(_hand(s.ACTOR, _NONLAND, s.Not(s.Among(_TAKEN))))
    return d.Ready(
        e.then(_shows_hand(s.EVERYONE), e.Do(s.EVERYONE, choice), e.Do(s.EVERYONE, discard))
    )


@paragraph.rule(
    "reveal your hand and discard a card of <player> 's choice . then that player reveals their"
    " hand and discards a card of your choice ."
)
def _choose_for_each_other(player: Ref) -> Effect:
    def loses_a_card(owner: Ref, chooser: Ref, card: s.Var) -> Effect:
        choice = e.Select(s.Choice(_hand(owner), name=card.name))
        return e.then(_shows_hand(owner), e.Do(chooser, choice), e.Do(owner, e.Discard(card)))

    yours = loses_a_card(s.YOU, d.SAME, s.Var("your card"))
    return d.About(player, d.Ready(e.then(yours, loses_a_card(d.SAME, s.YOU, s.Var("their card")))))


@paragraph.rule(
    "<player> reveals their hand . that player exiles a card from it , then you exile a card from"
    " it . repeat this process until all cards in that hand have been exiled . that player returns"
    " the cards they exiled this way to their hand and puts the rest into their graveyard ."
)
def _take_turns_exiling(player: Ref) -> Effect:
    saved = s.Var("saved")
    theirs, yours = (
        e.Move(s.Choice(_hand(d.SAME), name=pile.name), terms.EXILE) for pile in (saved, _TAKEN)
    )
    rounds = s.Half(s.Count(_hand(d.SAME)), True)
    steps = e.then(
        _shows_hand(d.SAME),
        e.Repeat(rounds, e.then(e.Do(d.SAME, theirs), yours), gathers=(saved.name, _TAKEN.name)),
        e.Move(saved, terms.HAND),
        e.Move(_TAKEN, terms.GRAVEYARD),
    )
    return d.About(player, d.Ready(steps))


@paragraph.rule(
    "<target> 's controller reveals a card at random from their hand . <this> deals damage to that"
    " creature and that player equal to the revealed card 's mana value ."
)
def _hurt_by_a_random_card(creature: Ref, source: Ref) -> Effect:
    player = s.ControllerOf(d.SAME)
    reveal = e.Show(s.Choice(_hand(s.ACTOR), at_random=True, name=_TAKEN.name), True)
    hit = e.Hit(s.Stat("mana value", _TAKEN), s.Both(d.SAME, player))
    return d.About(creature, d.Ready(e.then(e.Do(player, reveal), e.Damage(source, (hit,)))))


def _exile_namesakes(player: Ref, of: Ref, *zones: terms.Zone) -> Effect:
    cards = s.All(s.both(s.OwnedBy(s.ACTOR), s.SharesName(of)), zones)
    return e.then(_shows_hand(player), e.Do(player, e.Move(cards, terms.EXILE)))


@paragraph.rule(
    "exile <target> . if that creature was <being> , its controller reveals their hand and exiles"
    " all cards from it with the same name as that creature .",
    prefer=SET_PHRASE,
)
def _with_its_namesakes_if(creature: Ref, test: Filter) -> Effect:
    namesakes = _exile_namesakes(s.ControllerOf(d.SAME), d.SAME, terms.HAND)
    steps = e.then(e.Move(d.SAME, terms.EXILE), e.If(s.Matches(d.SAME, test), namesakes))
    return d.About(creature, d.Ready(steps))


@paragraph.rule(
    "exile <target> and all other creatures that player controls with the same name as that"
    " creature . then that player reveals their hand and exiles all cards with that name from their"
    " hand and graveyard .",
    prefer=SET_PHRASE,
)
def _with_all_its_namesakes(creature: Ref) -> Effect:
    player = s.ControllerOf(d.SAME)
    others = s.All(s.both(CREATURE, s.ControlledBy(player), s.SharesName(d.SAME)))
    cards = _exile_namesakes(player, d.SAME, terms.HAND, terms.GRAVEYARD)
    return d.About(creature, d.Ready(e.then(e.Move(s.Both(d.SAME, others), terms.EXILE), cards)))


@paragraph.rule(
    "reveal <how-many> nonland cards from your hand . for each of those cards that has the same"
    " mana value as another card revealed this way , <statement> ."
)
def _for_each_that_matches(number: tuple[Amount, Amount], effect: Effect) -> Effect | None:
    reveal = e.Show(s.Choice(_hand(s.YOU, _NONLAND), *number, name=_TAKEN.name), True)
    alike = s.Count(s.Only(_TAKEN, s.Shares("mana value", s.CANDIDATE)))
    matched = s.Count(s.Only(_TAKEN, measured(alike, (">", s.ONE))))
    reward = multiplied(effect, matched)
    return reward and e.then(d.Ready(reveal), reward)


@paragraph.rule(
    "exile <target> . if the exiled card is <being> , search its controller 's graveyard , hand ,"
    " and library for any number of cards with the same name as that card and exile them . then"
    " that player shuffles .",
    prefer=SET_PHRASE,
)
def _hunt_its_namesakes_if(permanent: Ref, test: Filter) -> Effect:
    card, player = s.Related("exiled as", d.SAME), s.ControllerOf(d.SAME)
    zones: tuple[terms.Zone, ...] = (terms.GRAVEYARD, terms.HAND, terms.LIBRARY)
    namesakes = s.All(s.both(s.SharesName(card), s.OwnedBy(player)), zones)
    hunt = e.then(
        e.Search(zones, (s.Choice(namesakes, s.ZERO, s.ANY_NUMBER),), False, _TAKEN.name, player),
        e.Move(_TAKEN, terms.EXILE),
        e.Do(player, e.Shuffle()),
    )
    steps = e.then(e.Move(d.SAME, terms.EXILE), e.If(s.Matches(card, test), hunt))
    return d.About(permanent, d.Ready(steps))
