"""One-of-a-kind ways of choosing among cards and permanents."""

from dataclasses import replace
from itertools import combinations

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import script_of
from manypaths.model.base import Amount, Change, Effect, Filter, Ref
from manypaths.model.changes import Duration
from manypaths.model.mana import ALL_COLORS, color_words, each_type
from manypaths.model.qualities import Quality, Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import SAME, THEM, About, Noun, Ready
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER, ME, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.modals import cant, must
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE, KEPT, one_of_each, sparing
from manypaths.oracle.parsing.phrases import Phrase

picking = Phrase(
    "picking", "for each color pair , choose a card that's exactly those colors from among them"
)
_PAIRS = [one | other for one, other in combinations(each_type(ALL_COLORS), 2)]


def _exactly(colors: int) -> Filter:
    has_each = [s.OfColor(s.Fixed(color)) for color in each_type(colors)]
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
    if any(noun.filter != kind or noun.zones != (terms.BATTLEFIELD,) for noun in nouns):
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


@statement.rule(
    "tap all untapped permanents of the chosen type target <player-noun> controls , or untap all"
    " tapped permanents of that type that player controls"
)
def _tap_or_untap_all(player: Noun) -> Effect:
    theirs = s.All(s.both(s.OfChosenType(), s.ControlledBy(d.THAT_PLAYER)))
    either = e.Either(("tap", "untap"), (e.Tap(theirs), e.Untap(theirs)), free=True)
    return e.then(e.Select(s.Target(player.filter, player.zones)), either)


@statement.rule(
    "for each permanent chosen this way , its controller may exile it . then if one or more of the"
    " chosen permanents are still on the battlefield , <statement>"
)
def _as_many_as_stay(effect: Effect) -> Effect:
    stayed = s.Result("stayed")
    own = s.Choice(s.Only(d.ALL_CHOSEN, s.ControlledBy(s.ACTOR)), s.ZERO, s.ANY_NUMBER)
    return e.then(
        e.Do(s.EVERYONE, e.Move(own, terms.EXILE)),
        e.Note(stayed.name, s.Count(s.Only(d.ALL_CHOSEN, s.InZone(terms.BATTLEFIELD)))),
        e.If(s.some(stayed), tree.substitute(effect, d.Tallied(), stayed)),
    )


@statement.rule(
    "for each different <stat> among <basic-noun> on the battlefield , choose a|an <basic-noun>"
    " with that <stat>"
)
def _one_of_each_size(stat: Quantity, several: Noun, one: Noun, again: Quantity) -> Effect | None:
    if (stat, several.filter) != (again, one.filter) or stat not in ("power", "toughness"):
        return None
    quality: Quality = "power" if stat == "power" else "toughness"
    sizes = s.Variety(quality, s.All(one.filter))
    differ = s.Compare(s.Variety(quality, s.PICKED), "=", s.Count(s.PICKED))
    return e.Select(s.Choice(s.All(one.filter), sizes, sizes, limit=differ))


@statement.rule(
    "choose creatures you control one at a time until each creature you control has been chosen ."
    " each of those creatures gets +1/+1 until end of turn for each creature chosen before it"
)
def _in_procession() -> Effect:
    ahead = s.Result("ahead")
    boost = e.Apply(s.EACH, (c.ModifyPT(ahead, ahead),), c.THIS_TURN)
    step = e.then(boost, e.Note(ahead.name, s.Sum(ahead, s.ONE)))
    parade = e.ForEach(s.All(s.both(CREATURE, YOURS)), step, s.EACH.name, ordered=True)
    return Ready(e.then(e.Note(ahead.name, s.ZERO), parade))


@statement.rule(
    "an opponent chooses <number> of them . leave the chosen cards in your graveyard and put the"
    " rest <destination>"
)
def _all_but_their_choice(number: Amount, to: e.Move) -> Effect:
    denying = e.Do(s.ChosenPlayer(), e.Select(s.Choice(SAME, number, number, name=KEPT.name)))
    rest = replace(to, what=s.Only(SAME, s.Not(s.Among(KEPT))))
    return About(THEM, Ready(e.then(e.ChoosePlayer(s.Choice(s.OPPONENTS)), denying, rest)))


statement.add(
    "only the chosen creatures can attack during that combat phase",
    e.Apply(
        s.All(s.both(CREATURE, s.Not(s.Among(d.ALL_CHOSEN)))),
        cant(terms.ATTACK, condition=s.InAddedCombat()),
        c.THIS_TURN,
    ),
)
statement.add(
    "each player who owns a spell you cast this way loses life equal to its mana value",
    About(
        d.Pronoun("that", s.Is("spell"), terms.STACK),
        Ready(
            e.ForEach(
                SAME, e.Do(s.OwnerOf(s.EACH), e.LoseLife(s.Stat("mana value", s.EACH))), s.EACH.name
            )
        ),
    ),
)


def _one_for_each(among: Ref, kinds: list[Filter], chosen: s.Var) -> Effect:
    """A different card is chosen for each kind, if there is one."""
    card = s.Var("one of them")
    steps = [
        step
        for kind in kinds
        for step in (
            e.Select(s.Choice(s.Only(among, s.both(kind, s.Not(s.Among(chosen)))), name=card.name)),
            e.Select(s.Bind(chosen.name, s.Both(chosen, card))),
        )
    ]
    return e.then(*steps)


@statement.rule(
    "an opponent chooses from among them a|an <basic-noun> , a|an <basic-noun> , and a|an"
    " <basic-noun> . you put the chosen cards <destination>"
)
def _three_of_their_choice(first: Noun, second: Noun, third: Noun, to: e.Move) -> Effect:
    choosing = _one_for_each(SAME, [first.filter, second.filter, third.filter], KEPT)
    by_an_opponent = e.then(e.ChoosePlayer(s.Choice(s.OPPONENTS)), e.Do(s.ChosenPlayer(), choosing))
    return About(THEM, Ready(e.then(by_an_opponent, replace(to, what=KEPT))))


@statement.rule(
    "choose from among them a card with <keyword-name> , a card with <keyword-name> , and so on for"
    " <keyword-names> . put one of the chosen cards onto the battlefield , the other chosen cards"
    " into your hand , and the rest into your graveyard"
)
def _one_for_each_keyword(first: str, second: str, others: tuple[str, ...]) -> Effect:
    keywords: list[Filter] = [s.HasKeyword(name) for name in (first, second, *others)]
    sorting = e.then(
        _one_for_each(SAME, keywords, KEPT),
        e.Move(s.Choice(KEPT, name="entering"), terms.BATTLEFIELD, controller=s.YOU),
        e.Move(s.Rest(KEPT, terms.LIBRARY), terms.HAND),
        e.Move(s.Rest(SAME, terms.LIBRARY), terms.GRAVEYARD),
    )
    return About(THEM, Ready(sorting))


@statement.rule(
    "each player chooses a card in their hand . then each player reveals their chosen card . the"
    " owner of each <basic-noun> revealed this way with the lowest <stat> puts it onto the"
    " battlefield"
)
def _the_least_enter(noun: Noun, stat: Quantity) -> Effect:
    cards, own = s.Only(KEPT, noun.filter), s.Stat(stat, s.CANDIDATE)
    least = s.Only(cards, s.Satisfies(s.Compare(own, "=", s.Across("least", cards, own))))
    choosing = e.Select(s.Choice(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,)), name=KEPT.name))
    steps = (e.Do(s.EVERYONE, step) for step in (choosing, e.Show(KEPT, True)))
    return Ready(e.then(*steps, e.Move(least, terms.BATTLEFIELD)))


@paragraph.rule(
    "each player may tap any number of <noun> . for each creature tapped this way , that player"
    " chooses up to <number> <head> . then destroy all <head> that weren't chosen this way by any"
    " player .",
    prefer=SET_PHRASE,
)
def _guarded_by_the_tapped(guards: Noun, each: Amount, noun: Noun, again: Noun) -> Effect | None:
    tapped, own = s.Var("guards"), tree.substitute(guards.filter, d.THAT_PLAYER, s.ACTOR)
    saved = s.Choice(s.All(noun.filter), s.ZERO, s.Product(each, s.Count(tapped)), name=KEPT.name)
    steps = (
        e.Select(s.Choice(s.All(own), s.ZERO, s.ANY_NUMBER, name=tapped.name)),
        e.Tap(tapped),
        e.Select(saved),
    )
    destroy = e.Destroy(s.All(s.both(noun.filter, s.Not(s.Among(KEPT)))))
    whole = e.then(*[e.Do(s.EVERYONE, step) for step in steps], destroy)
    return Ready(whole) if noun == again and not tree.contains(own, d.Draft) else None


@statement.rule(
    "for each <head> <player> controls in excess of the number you control , choose a|an <head>"
    " that player controls , then the chosen permanents phase out . repeat this process for <head>"
    " and <head>"
)
def _the_excess_phases_out(first: Noun, player: Ref, again: Noun, *more: Noun) -> Effect | None:
    steps = []
    for noun in (first, *more):
        theirs, yours = (s.All(s.both(noun.filter, s.ControlledBy(who))) for who in (SAME, s.YOU))
        excess = s.Sum(s.Count(theirs), s.Product(s.Const(-1), s.Count(yours)))
        steps.append(e.PhaseOut(s.Choice(theirs, excess, excess, name="excess")))
    return About(player, Ready(e.then(*steps))) if first == again else None


@statement.rule(
    "look at target player 's hand , the top card of that player 's library , and any face-down"
    " creatures they control"
)
def _spying() -> Effect:
    hidden = (
        s.All(s.OwnedBy(SAME), (terms.HAND,)),
        s.Top(s.ONE, SAME),
        s.All(s.both(s.Is("face down"), CREATURE, s.ControlledBy(SAME))),
    )
    looks = e.then(*[e.Show(cards, False) for cards in hidden])
    return About(s.Target(IS_PLAYER, (terms.PLAYERS,)), Ready(looks))


@statement.rule(
    "when you next cast a|an <basic-noun> that targets only a single opponent or a single permanent"
    " an opponent controls this turn , for each other opponent , choose that player or a permanent"
    " they control , copy that spell , and the copy targets the chosen player or permanent",
    "when you next cast a spell that targets only a single opponent or a single permanent an"
    " opponent controls this turn, for each other opponent, choose that player or a permanent they"
    " control, copy that spell, and the copy targets the chosen player or permanent",
)
def _a_copy_at_each_opponent(spell: Noun) -> Effect:
    """Who the others are is settled as the spell is cast."""
    foe, aim = s.Var("targeted opponent"), s.Var("new target")
    in_play = s.Or((IS_PLAYER, s.InZone(terms.BATTLEFIELD)))
    theirs = s.Only(s.TargetsOf(s.SUBJECT), s.both(in_play, s.ControlledBy(s.OPPONENTS)))
    casting = s.Pattern(terms.CAST, s.both(spell.filter, s.Is("one target")), player=ME)
    is_aimed = s.some(s.Count(s.Bind(foe.name, s.ControllerOf(theirs))))
    choice = s.Choice(s.Both(s.EACH, s.All(s.ControlledBy(s.EACH))), name=aim.name)
    copying = e.then(e.Select(choice), e.CopySpell(s.SUBJECT, onto=aim))
    each = e.ForEach(s.Only(s.OPPONENTS, s.Not(s.Among(SAME))), copying, s.EACH.name)
    script = script_of(About(foe, Ready(each)))
    delayed = d.Whenever(d.Watch((casting,), only_while=is_aimed), None, script)
    return e.Establish(delayed, c.THIS_TURN, once=True)


@paragraph.rule(
    "choose two target players . <duration> , each creature they control attacks the other chosen"
    " player each combat if able .",
    prefer=SET_PHRASE,
)
def _set_on_each_other(lasts: c.Duration) -> Effect:
    pair = s.Target(IS_PLAYER, (terms.PLAYERS,), s.Const(2), s.Const(2))
    at_the_other = must(terms.ATTACK, other=s.both(s.Among(d.SAME), s.Not(s.Among(s.EACH))))
    urging = e.Apply(s.All(s.both(CREATURE, s.ControlledBy(s.EACH))), at_the_other, lasts)
    return d.About(pair, d.Ready(e.ForEach(d.SAME, urging, s.EACH.name)))
