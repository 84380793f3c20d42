"""One-of-a-kind uses of chance."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Replacement, script_of
from manypaths.model.base import Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase, listing

statement = Phrase("chance-statement")
statement.add(  # one that would survive is not among them (608.2d)
    "destroy one of them chosen at random",
    e.Destroy(
        s.Choice(s.Only(s.Rest(d.THEM), s.Not(s.HasKeyword("indestructible"))), at_random=True)
    ),
    prefer=SET_PHRASE,
)
statement.add(
    "attach <this> to another one of your opponents chosen at random",
    lambda aura: e.Attach(
        aura, s.Choice(s.Only(s.OPPONENTS, s.Not(s.Among(s.Host()))), at_random=True)
    ),
)
_GRAVEYARD = s.Bind("graveyard", s.All(s.OwnedBy(s.YOU), (terms.GRAVEYARD,)))
statement.add(
    "reorder your graveyard at random",
    d.Ready(e.then(e.Select(_GRAVEYARD), e.ShufflePile(s.Var(_GRAVEYARD.name)))),
)

counter_kind = Phrase("listed-counter", "flying")
counter_kind.add("<keyword-name>", lambda name: name if name in terms.KEYWORD_COUNTERS else None)
counter_kind.add("<boost@>", lambda said: said[1])
listing("listed-counters", "listed-counter", "and")


@statement.rule(
    "choose a kind of counter at random that <this> doesn't have on it from among"
    " <listed-counters> . put a counter of that kind on <this>"
)
def _one_that_it_lacks(holder: Ref, kinds: tuple[str, ...], _: Ref) -> Effect:
    options = [
        e.If(s.Compare(s.CountersOn(kind, holder), "=", s.ZERO), e.PutCounters(kind, s.ONE, holder))
        for kind in kinds
    ]
    return d.Ready(e.Either(kinds, tuple(options), free=True, at_random=True))


@statement.rule(
    "for each <basic-noun> , choose a player at random . then each player gains control of each"
    " permanent for which they were chosen . untap those permanents"
)
def _dealt_out(noun: Noun) -> Effect:
    dealt, taker = s.Var("dealt out"), s.Var("taker")
    handing = e.then(
        e.Select(s.Choice(s.EVERYONE, at_random=True, name=taker.name)),
        e.Apply(s.EACH, (c.GiveControl(taker),)),
    )
    every = s.Bind(dealt.name, s.All(noun.filter))
    return d.Ready(e.then(e.ForEach(every, handing, s.EACH.name), e.Untap(dealt)))


@statement.rule(
    "you choose <target> , and that opponent chooses <target> . flip a coin . if you win the flip ,"
    " destroy the creature you chose . if you lose the flip , destroy the creature your opponent"
    " chose"
)
def _yours_or_theirs(yours: s.Target, theirs: s.Target) -> Effect:
    foe = s.ControllerOf(d.Pronoun("that", CREATURE, terms.BATTLEFIELD))
    return e.FlipCoin(e.Destroy(yours), e.Destroy(replace(theirs, chooser=foe)))


_COPY = s.Var("copy")
_IN_PLAY = s.Or((IS_PLAYER, s.InZone(terms.BATTLEFIELD)))
_NOT_YOURS = s.All(s.Not(s.both(YOURS, _IN_PLAY)), (terms.PLAYERS, *terms.ZONES))
statement.add(
    "copy it , then reselect the targets at random for the spell and the copy . the new targets"
    " can't be you or a permanent you control",
    d.About(
        d.Pronoun("that", s.Is("spell"), terms.STACK),
        d.Ready(
            e.then(
                e.CopySpell(d.SAME, name=_COPY.name),
                e.ChangeTarget(s.Both(d.SAME, _COPY), _NOT_YOURS, at_random=True),
            )
        ),
    ),
)


@statement.rule(
    "draw a card , then each other player may draw a card . whenever a card is drawn this way ,"
    " <statement>",
    prefer=SET_PHRASE,
)
def _for_each_draw(effect: Effect) -> Effect:
    """It triggers once for each card (603.12a)."""
    drawn, before = s.Occurrences(s.Pattern(terms.DRAW)), s.Result("drawn before")
    drawing = e.then(
        e.Note(before.name, drawn),
        e.Draw(s.ONE),
        e.Offer(s.OPPONENTS, e.Draw(s.ONE), text="draw a card"),
    )
    reflex = e.Reflex(d.Whenever(d.Watch(()), None, script_of(effect)))
    return e.then(d.Ready(drawing), e.Repeat(s.Difference(drawn, before), reflex))


@statement.rule(
    "choose a source you control and flip a coin . if you win the flip , the next time that source"
    " would deal damage this turn , it deals double that damage instead . if you lose the flip ,"
    " the next time it would deal damage this turn , prevent that damage"
)
def _double_or_nothing() -> Effect:
    """If that is a spell, so is the permanent that it becomes (609.7a)."""
    source = s.Var("source")
    dealer = s.Among(s.Both(s.EACH, s.Related("become of", s.EACH)))
    damage = s.Pattern(terms.DAMAGE, dealer, merge_others=True)
    doubling = Replacement(damage, e.SetAmount(s.Product(s.Const(2), s.ThatMuch())))
    win, lose = (
        e.Establish(ability, c.THIS_TURN, once=True, for_each=source)
        for ability in (doubling, Replacement(damage, e.Prevent(), prevents=True))
    )
    choosing = e.Select(s.Choice(s.Sources(YOURS), name=source.name))
    return e.then(d.Ready(choosing), e.FlipCoin(win, lose))


statement.add(
    "reselect its target at random", d.About(d.IT, d.Ready(e.ChangeTarget(d.SAME, at_random=True)))
)
