"""One-of-a-kind instructions in which what happens depends on what a player has just done."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Effect, Filter, Ref
from manypaths.model.mana import ManaCost
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER
from manypaths.oracle.grammar.sentences.clauses import ANY
from manypaths.oracle.grammar.values.standings import MOST_LIFE
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE, one_of_each
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

paragraph = Phrase("outcome-paragraph")
sentence = Phrase("outcome-sentence")
_TARGET_OPPONENT = s.Target(s.both(IS_PLAYER, s.Among(s.OPPONENTS)), (terms.PLAYERS,))


@paragraph.rule(
    "put up to x <counter> on <this> . this ability can't cause the total number of <counter> on"
    " <this> to be greater than <number> ."
)
def _wound_up(kind: str, this: Ref, same: str, _: Ref, ceiling: Amount) -> Effect | None:
    winding = e.Vary(e.PutCounters(kind, ANY, this, ceiling=ceiling), ANY.name, s.X())
    return winding if kind == same else None


@paragraph.rule(
    "target opponent chooses a card in your graveyard . you may pay <mana-cost> . if you do ,"
    " repeat this process except that opponent can't choose a card already chosen for <this> ."
    " then put the last chosen card into your hand ."
)
def _until_one_suits(price: ManaCost, _: Ref) -> Effect:
    pick, earlier, last = s.Var("pick"), s.Var("earlier picks"), s.Var("last pick")
    left = s.All(s.both(s.OwnedBy(s.YOU), s.Not(s.Among(earlier))), (terms.GRAVEYARD,))
    one_round = e.then(
        e.Do(d.SAME, e.Select(s.Choice(left, name=pick.name))),
        e.If(s.some(s.Count(pick)), e.Select(s.Bind(last.name, pick))),
        e.Select(s.Bind(earlier.name, s.Both(earlier, pick))),
        e.May(s.YOU, e.Pay(e.Cost(price)), e.Again(), text=f"pay {price.text}"),
    )
    return d.About(
        _TARGET_OPPONENT, d.Ready(e.then(e.Repeat(None, one_round), e.Move(last, terms.HAND)))
    )


@paragraph.rule(
    "target opponent chooses a number . you may have that player lose that much life . if you"
    " don't , that player sacrifices all but that many permanents of their choice ."
)
def _life_or_permanents() -> Effect:
    number, own = s.Result("number"), s.All(s.ControlledBy(s.ACTOR))
    rest = s.AtLeastZero(s.Sum(s.Count(own), s.Product(s.Const(-1), number)))
    steps = e.then(
        e.Do(d.SAME, e.then(e.ChooseNumber(), e.Note(number.name, s.ChosenNumber()))),
        e.May(
            s.YOU,
            e.Do(d.SAME, e.LoseLife(number)),
            otherwise=e.Do(d.SAME, e.Sacrifice(s.Choice(own, rest, rest))),
            text="have them lose that much life",
        ),
    )
    return d.About(_TARGET_OPPONENT, d.Ready(steps))


@paragraph.rule(
    "target opponent mills a card , then repeats this process until a creature card or x cards"
    " have been put into their graveyard this way , whichever comes first . if one or more"
    " creature cards were put into that graveyard this way , sacrifice <this> and put one of them"
    " onto the battlefield under your control ."
)
def _milled_for_a_creature(this: Ref) -> Effect:
    """Only an empty library ends it, if the cards go elsewhere."""
    card, buried = s.Var("milled"), s.Var("buried")
    creatures = s.Only(buried, CREATURE)
    goes_on = s.AllOf(
        (
            s.some(s.Count(card)),
            s.Compare(s.Count(buried), "<", s.X()),
            s.Compare(s.Count(creatures), "=", s.ZERO),
        )
    )
    one_round = e.then(
        e.Do(d.SAME, e.Tally(e.Mill(s.Top(s.ONE, s.ACTOR)), card.name)),
        e.Select(
            s.Bind(
                buried.name,
                s.Both(buried, s.Only(s.Rest(card, terms.GRAVEYARD), s.InZone(terms.GRAVEYARD))),
            )
        ),
        e.If(goes_on, e.Again()),
    )
    prize = e.then(
        e.Sacrifice(this), e.Move(s.Choice(creatures), terms.BATTLEFIELD, controller=s.YOU)
    )
    steps = e.then(e.Repeat(None, one_round), e.If(s.some(s.Count(creatures)), prize))
    return d.About(_TARGET_OPPONENT, d.Ready(steps))


@sentence.rule(
    "if <condition> , the player with the highest life total wins the game . if two or more"
    " players are tied for highest life total , the game is a draw ."
)
def _highest_life_wins(condition: Condition) -> Effect:
    leaders = s.Only(s.EVERYONE, s.Satisfies(MOST_LIFE))
    is_alone = s.Compare(s.Count(leaders), "=", s.ONE)
    return e.If(condition, d.Ready(e.If(is_alone, e.Do(leaders, e.EndGame(True)), e.DrawGame())))


@sentence.rule(
    "each player who discarded a card with the greatest mana value among cards discarded this"
    " way loses life equal to that mana value ."
)
def _greatest_discard_loses() -> Effect:
    greatest = s.Result("greatest")
    is_greatest = s.Satisfies(s.Compare(s.Stat("mana value", s.CANDIDATE), "=", greatest))
    return e.then(
        e.Note(greatest.name, s.Stat("mana value", d.ThisWay("discarded"), True)),
        e.Do(
            s.Only(s.EVERYONE, s.Among(s.OwnerOf(s.Only(d.ThisWay("discarded"), is_greatest)))),
            e.LoseLife(greatest),
        ),
    )


@sentence.rule("exile up to one card of each card type from <zone> .")
def _one_of_each_type(place: tuple[tuple[terms.Zone, ...], Filter]) -> Effect:
    return e.then(
        one_of_each(EACH_CARD_TYPE, s.All(place[1], place[0]), True), e.Move(d.THEM, terms.EXILE)
    )


@sentence.rule("you lose all but <number> life .")
def _nearly_all_life(kept: Amount) -> Effect:
    """How much that has come to, each time it resolves, is kept for an ability that asks."""
    lost = s.Result("lost")
    total = s.Sum(s.ChosenNumber(), lost)
    rest = s.AtLeastZero(s.Sum(s.Stat("life", s.YOU), times(s.Const(-1), kept)))
    return d.Ready(e.then(e.Tally(e.LoseLife(rest), lost.name), e.ChooseNumber(total, total)))


sentence.add(
    "you gain life equal to the life you lost when it entered .", e.GainLife(s.ChosenNumber())
)
