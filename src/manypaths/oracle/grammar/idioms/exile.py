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
from manypaths.oracle.grammar.nouns.kinds import ANY_COLOR, CREATURE
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.paragraphs import Paragraph
from manypaths.oracle.grammar.values.timing import Moment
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


@paragraph.rule(
    "exile <group> . starting with you , each player chooses one of the exiled cards and puts it"
    " onto the battlefield tapped under their control . repeat this process until all cards exiled"
    " this way have been chosen ."
)
def _auction(group: Ref) -> Effect:
    """A card that can't enter is not chosen, so it ends with a round in which none is."""
    exiled, lots, lot, sold = map(s.Var, ("exiled", "lots", "lot", "sold"))
    left = s.Only(lots, s.both(s.Not(s.Among(sold)), s.AbleToEnter()))
    turn = e.then(
        e.Select(s.Choice(left, name=lot.name)),
        e.Select(s.Bind(sold.name, s.Both(sold, lot))),
        e.Move(lot, terms.BATTLEFIELD, controller=s.ACTOR, tapped=True),
        e.Again(),
    )
    bidding = e.Do(s.EACH, e.If(s.some(s.Count(left)), turn))
    rounds = e.Repeat(None, e.ForEach(s.Related("in turn from", s.YOU), bidding, s.EACH.name))
    steps = e.then(
        e.Move(exiled, terms.EXILE),
        e.Select(s.Bind(lots.name, s.Related("exiled as", exiled))),
        rounds,
    )
    return e.then(d.naming(exiled, group), d.Ready(steps))


@paragraph.rule(
    "exile <group> . for as long as any of those cards remain exiled , at the beginning of each"
    " player 's upkeep , that player returns one of the exiled cards they own to the battlefield ."
)
def _back_one_by_one(group: Ref) -> Effect:
    exiled, cards = s.Var("exiled"), s.Var("cards")
    left = s.Rest(cards, terms.EXILE)
    own = s.Choice(s.Only(left, s.both(s.OwnedBy(s.ACTOR), s.AbleToEnter())))
    upkeep = s.Pattern(terms.STEP, player=s.Is("player"), detail=terms.UPKEEP)
    back = a.script_of(e.Do(s.PLAYER, e.Move(own, terms.BATTLEFIELD)))
    delayed = a.Triggered((upkeep,), back, text="That player returns one of their exiled cards.")
    steps = e.then(
        e.Move(exiled, terms.EXILE),
        e.Select(s.Bind(cards.name, s.Related("exiled as", exiled))),
        e.Establish(delayed, c.Duration(c.WHILE, s.some(s.Count(left)))),
    )
    return e.then(d.naming(exiled, group), d.Ready(steps))


@paragraph.rule(
    "each player exiles the top card of their library . the player who exiled the card with the"
    " greatest mana value <deed> . if two or more players ' cards are tied for greatest , the tied"
    " players repeat this process until the tie is broken ."
)
def _highest_card_wins(prize: Effect) -> Effect:
    leaders, cards = s.Var("leaders"), s.Var("cards")
    is_highest = s.Compare(
        s.Stat("mana value", s.CANDIDATE), "=", s.Stat("mana value", cards, True)
    )
    contest = e.then(
        e.Move(s.Bind(cards.name, s.Top(s.ONE, leaders)), terms.EXILE),
        e.Select(s.Bind(leaders.name, s.OwnerOf(s.Only(cards, s.Satisfies(is_highest))))),
        e.If(s.Compare(s.Count(leaders), ">", s.ONE), e.Again()),
    )
    return d.Ready(
        e.then(
            e.Select(s.Bind(leaders.name, s.EVERYONE)),
            e.Repeat(None, contest),
            e.Do(leaders, prize),
        )
    )


@paragraph.rule(
    "reveal the top <number> cards of your library . for each of those cards , put that card into"
    " your hand unless any opponent <payment@> . then exile the rest ."
)
def _ransomed_one_by_one(number: Amount, paying: tuple[Effect, str]) -> Effect:
    """All opponents decide about one card before the next, and none moves until they have."""
    cards, kept = s.Var("cards"), s.Var("kept")
    offer = e.Offer(s.OPPONENTS, paying[0], is_cost=True, text=paying[1].replace("pays", "pay"))
    keeping = e.If(
        s.Compare(s.Count(s.TAKERS), "=", s.ZERO), e.Select(s.Bind(kept.name, s.Both(kept, s.EACH)))
    )
    steps = e.then(
        e.Show(s.Bind(cards.name, s.Top(number, s.YOU)), True),
        e.ForEach(cards, e.then(offer, keeping), s.EACH.name, ordered=True),
        e.Move(kept, terms.HAND),
        e.Move(s.Rest(cards, terms.LIBRARY), terms.EXILE),
    )
    return d.Ready(steps)


@paragraph.rule(
    "exile <this> or <target> . return that card to <battlefield> <moment> . <sentences>",
    "Exile this creature or up to one target creature. Return that card to the battlefield at end"
    " of combat. Draw a card.",
)
def _itself_or_the_target(
    this: Ref, target: Ref, back: e.Move, when: Moment, rest: Paragraph
) -> Effect:
    """With no target, to exile nothing is one of the two options."""
    aimed, card = s.Var("aimed"), s.Var("card")
    choice = s.Choice(s.Both(this, aimed), s.Count(aimed), name=card.name)
    returning = a.Triggered(
        when[0], a.script_of(replace(back, what=card)), text="The exiled card returns."
    )
    steps = e.then(e.Move(choice, terms.EXILE), e.Establish(returning, when[1], once=True))
    return e.then(d.naming(aimed, target), d.Ready(steps), rest.effect())


@paragraph.rule(
    "for each opponent , exile <target> and that player gains life equal to its power .",
    "For each opponent, exile target creature that player controls and that player gains life"
    " equal to its power.",
    SET_PHRASE,
)
def _exiled_for_life(target: Ref) -> Effect:
    own = s.Only(d.ThisWay("exiled"), s.ControlledBy(s.ACTOR))
    return e.then(
        d.Each(s.OPPONENTS, e.Move(target, terms.EXILE)),
        e.Do(s.OPPONENTS, e.GainLife(s.Stat("power", own))),
    )


@paragraph.rule(
    "exile <target> , all other cards from graveyards with the same name as that card , and all"
    " permanents with that name ."
)
def _with_every_namesake(target: Ref) -> Effect:
    namesakes = s.All(s.SharesName(d.SAME), (terms.GRAVEYARD, terms.BATTLEFIELD))
    return d.About(target, d.Ready(e.Move(s.Both(d.SAME, namesakes), terms.EXILE)))


@paragraph.rule(
    "exile this card and <target> unless that creature 's controller <payment@> .",
    prefer=SET_PHRASE,
)
def _both_unless_ransomed(target: Ref, paying: tuple[Effect, str]) -> Effect:
    exile = e.Move(s.Both(s.THIS, d.SAME), terms.EXILE)
    ransom = e.May(
        s.ControllerOf(d.SAME), paying[0], otherwise=exile, text=paying[1].replace("pays", "pay")
    )
    return d.About(target, d.Ready(ransom))


@paragraph.rule(
    "choose <number> cards in each graveyard . their owners shuffle those cards into their"
    " libraries ."
)
def _some_from_each_graveyard(number: Amount) -> Effect:
    cards = s.Choice(s.All(s.OwnedBy(d.THAT_PLAYER), (terms.GRAVEYARD,)), number, number)
    return d.Each(s.EVERYONE, e.Move(cards, terms.LIBRARY, "shuffled"))


@paragraph.rule(
    "<order> , where x is the number of colors among <group> . for each of those colors , you may"
    " exile a card of that color from among the revealed cards . then shuffle . you may cast the"
    " exiled cards <duration> .",
    "Reveal the top X cards of your library, where X is the number of colors among permanents you"
    " control. For each of those colors, you may exile a card of that color from among the"
    " revealed cards. Then shuffle. You may cast the exiled cards this turn.",
)
def _one_of_each_color(revealing: Effect, group: Ref, lasts: c.Duration) -> Effect:
    colors, chosen = each_type(ALL_COLORS), s.Var("chosen")
    tests = tuple(s.OfColor(s.Common(s.Fixed(color), s.ColorsOf(group))) for color in colors)
    choice = e.SelectEach(
        d.Pronoun("revealed", plural=True),
        tuple(map(color_words, colors)),
        tests,
        True,
        chosen.name,
    )
    rest = e.then(
        e.Move(chosen, terms.EXILE),
        e.Shuffle(),
        e.Apply(chosen, (a.Permission(RuleKind.MAY_CAST),), lasts),
    )
    return e.then(d.Where(revealing, s.Variety("colors", group)), choice, d.Ready(rest))


@ability.rule(
    "if damage would be dealt to a player , that player exiles that many cards from the top of"
    " their library instead ."
)
def _cards_for_damage() -> Ability:
    hit = s.Pattern(terms.DAMAGE, other=s.Is("player"))
    return a.Replacement(
        hit, e.Do(s.OTHER, e.Move(s.Top(s.ThatMuch(), s.ACTOR), terms.EXILE)), instead=True
    )


sentence = Phrase("exile-sentence")
sentence.add(  # "it" is none of the cards
    "put all <basic-noun> exiled with <this> <destination> , then sacrifice it .",
    lambda cards, this, to: e.then(
        replace(to, what=s.Only(s.Exiled(), cards.filter)), e.Sacrifice(this)
    ),
    "Put all cards exiled with this land into your hand, then sacrifice it.",
    SET_PHRASE,
)


@paragraph.rule(
    "you may put a creature card from your hand onto the battlefield . if you do , that creature"
    " gains <grants> until end of turn . <moment> , sacrifice that creature . if you do , return"
    " this card to the battlefield .",
    prefer=SET_PHRASE,
)
def _stand_in(abilities: tuple[Ability, ...], when: Moment) -> Effect:
    card = s.Var("stand-in")
    hand = s.All(s.both(CREATURE, s.OwnedBy(s.YOU)), (terms.HAND,))
    put = e.Move(s.Choice(hand, name=card.name), terms.BATTLEFIELD, controller=s.ACTOR)
    back = e.Move(s.THIS, terms.BATTLEFIELD, controller=s.ACTOR)
    swap = a.script_of(e.May(s.YOU, e.Sacrifice(card), back, optional=False))
    delayed = a.Triggered(when[0], swap, text="Sacrifice that creature, and return this card.")
    sequel = e.then(
        e.Apply(card, (c.Grant(abilities),), c.THIS_TURN), e.Establish(delayed, when[1], once=True)
    )
    return d.Ready(e.May(s.YOU, put, sequel, text="put a creature card onto the battlefield"))


@ability.rule(
    "whenever you play a card with the same name as one of the exiled cards , you may put one of"
    " those cards with that name into its owner 's hand . then if there are no cards exiled with"
    " <this> , sacrifice it . if you do , take an extra turn after this one ."
)
def _matching_the_exiled(this: Ref) -> Ability:
    namesake, you = s.SharesName(s.Exiled()), s.Among(s.YOU)
    plays = (
        s.Pattern(terms.PLAY_LAND, namesake, player=you),
        s.Pattern(terms.CAST, s.both(namesake, s.Not(s.Is("copy"))), player=you),
    )
    take = e.Move(s.Choice(s.Only(s.Exiled(), s.SharesName(s.SUBJECT))), terms.HAND)
    reward = e.May(s.YOU, e.Sacrifice(this), e.ExtraTurn(), optional=False)
    steps = e.then(
        e.May(s.YOU, take, text="put the exiled card into its owner's hand"),
        e.If(s.Compare(s.Count(s.Exiled()), "=", s.ZERO), reward),
    )
    return d.Whenever(d.Watch(plays), None, a.script_of(d.Ready(steps)))
