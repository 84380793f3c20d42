"""One-of-a-kind ways of exiling cards, and of using them afterwards."""

from __future__ import annotations

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Amount, Effect, Ref
from manypaths.model.intrinsic import FREE
from manypaths.model.mana import ALL_COLORS, color_words, each_type
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.keywords.defining import at_next
from manypaths.oracle.grammar.nouns.kinds import ANY_COLOR
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE, one_of_each
from manypaths.oracle.parsing.phrases import Phrase

paragraph = Phrase("exile-paragraph")


@paragraph.rule(
    "<target> gain(s) <grants> until this card is cast from exile . you may cast this card for as"
    " long as it remains exiled ."
)
def _until_cast(target: Ref, abilities: tuple[Ability, ...]) -> Effect:
    """The abilities can still be used to pay for it (601.2i)."""
    card = s.Var("exiled card")
    casting = s.Pattern(terms.CAST, s.Among(s.Related("cast as", card)))
    uncast = s.Unless(s.some(s.Occurrences(casting, s.Span("this game"))))
    steps = e.then(
        e.Select(s.Bind(card.name, s.Related("exiled as", s.THIS))),
        e.Apply(d.SAME, (c.Grant(abilities),), c.Duration(c.WHILE, uncast)),
        e.Apply(card, (a.Permission(RuleKind.MAY_CAST),)),
    )
    return d.About(target, d.Ready(steps))


@paragraph.rule(
    "exile enchanted creature and all auras attached to it . at the beginning of the next end step"
    " , return that card to the battlefield under its owner 's control . if you do , return the"
    " other cards exiled this way to the battlefield under their owners ' control attached to that"
    " creature .",
    prefer=SET_PHRASE,
)
def _flicker_with_auras() -> Effect:
    creature, auras = s.Var("creature"), s.Var("auras")
    attached = s.All(s.both(s.OfSubtype("Aura"), s.AttachedTo(creature)))
    exile = e.Move(
        s.Both(s.Bind(creature.name, s.Host()), s.Bind(auras.name, attached)), terms.EXILE
    )
    back = e.then(
        e.Move(creature, terms.BATTLEFIELD),
        e.If(
            s.Matches(creature, s.InZone(terms.BATTLEFIELD)),
            e.Move(auras, terms.BATTLEFIELD, attached_to=creature),
        ),
    )
    later = at_next(terms.END_STEP, back, "The exiled creature and its Auras return.")
    return d.Ready(e.then(exile, later))


@paragraph.rule(
    "each player chooses a color . then exile each permanent unless it's colorless or it's only the"
    " color its controller chose ."
)
def _spare_one_color_each() -> Effect:
    spared, colors = s.Var("spared"), each_type(ALL_COLORS)
    own = s.both(s.ControlledBy(s.ACTOR), s.Not(s.Is("multicolored")))
    options = tuple(
        e.Select(s.Bind(spared.name, s.Both(spared, s.All(s.both(own, s.OfColor(s.Fixed(color)))))))
        for color in colors
    )
    choice = e.Either(tuple(map(color_words, colors)), options, free=True)
    doomed = s.All(s.both(ANY_COLOR, s.Not(s.Among(spared))))
    choices = e.ForEach(s.EVERYONE, e.Do(s.EACH, choice), s.EACH.name)
    return d.Ready(e.then(choices, e.Move(doomed, terms.EXILE)))


@paragraph.rule(
    "each player exiles the top card of their library . until end of turn , you may play the card"
    " you own exiled this way and each other card exiled this way with lesser mana value than it"
    " without paying their mana costs .",
    prefer=SET_PHRASE,
)
def _own_card_and_lesser() -> Effect:
    cards, yours = s.Var("cards"), s.OwnedBy(s.YOU)
    most = s.Stat("mana value", s.Only(cards, yours))
    is_lesser = s.Satisfies(s.Compare(s.Stat("mana value", s.CANDIDATE), "<", most))
    leave = a.Permission(RuleKind.MAY_PLAY, way=FREE)
    steps = e.then(
        e.Move(s.Bind(cards.name, s.Top(s.ONE, s.EVERYONE)), terms.EXILE),
        e.Apply(s.Only(cards, s.Or((yours, is_lesser))), (leave,), c.THIS_TURN),
    )
    return d.Ready(steps)


@paragraph.rule(
    "reveal the top x cards of your library . for each card type , you may exile a card of that"
    " type from among them . put the rest into your graveyard . you may cast a spell from among"
    " the exiled cards without paying its mana cost if you exiled <comparison> cards this way ."
    " then put the rest of the exiled cards into your hand ."
)
def _one_of_each_type(enough: tuple[s.Comparison, Amount]) -> Effect:
    revealed, chosen = s.Var("revealed"), s.Var("chosen")
    left = s.Rest(chosen, terms.EXILE)
    cast = e.Cast(s.Choice(left), a.Permission(RuleKind.MAY_CAST, way=FREE))
    steps = e.then(
        e.Show(s.Bind(revealed.name, s.Top(s.X(), s.YOU)), True),
        replace(one_of_each(EACH_CARD_TYPE, revealed, True), name=chosen.name),
        e.Move(chosen, terms.EXILE),
        e.Move(s.Rest(revealed, terms.LIBRARY), terms.GRAVEYARD),
        e.If(s.Compare(s.Count(chosen), *enough), e.May(s.YOU, cast, text="cast a spell")),
        e.Move(left, terms.HAND),
    )
    return d.Ready(steps)


ability = Phrase("exile-ability")


@ability.rule(
    "<trigger> , if <comparison> cards have been exiled with <this> , sacrifice it . if you do ,"
    " return those cards <destination> ."
)
def _once_full(watch: d.Watch, test: tuple[s.Comparison, Amount], this: Ref, to: e.Move) -> Ability:
    """Cards that have left exile since still count."""
    emptying = e.May(s.YOU, e.Sacrifice(this), replace(to, what=s.Exiled()), optional=False)
    return d.Whenever(watch, s.Compare(s.Stat("cards exiled", this), *test), a.script_of(emptying))
