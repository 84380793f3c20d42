"""Keyword actions (701) that stand for other instructions."""

from typing import Literal

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import replaceable, terms, types
from manypaths.model import selectors as s
from manypaths.model.abilities import AlternativeCost, Permission, script_of
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.intrinsic import FREE, KEYWORD_ABILITIES
from manypaths.model.mana import BLACK, BLUE, WHITE, parse_cost
from manypaths.model.qualities import Designation
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.drafts import IT, SAME, THEM, About, Noun, Ready, Watch, Whenever
from manypaths.oracle.grammar.nouns.kinds import CREATURE, HAS_TIME_COUNTER, SUSPENDED, YOURS
from manypaths.oracle.grammar.nouns.kinds import marked as is_marked
from manypaths.oracle.grammar.nouns.tokens import incubator
from manypaths.oracle.grammar.statics.modals import CANT_ACTIVATE, CANT_ATTACK, CANT_BLOCK, NO_UNTAP
from manypaths.oracle.grammar.verbs.lexicon import Verbs, deed

verbs = Verbs("keyword")

N = s.Result("n")
OWN = s.OwnedBy(s.ACTOR)


def with_n(number: Amount, *steps: Effect, makes: str = "") -> Effect:
    """Some instructions that are bound already, in which `N` is a number from the text."""
    return e.then(e.Note(N.name, number), Ready(e.then(*steps), makes))


def plus(number: Amount, on: Ref) -> Effect:
    return e.PutCounters("+1/+1", number, on)


_LAND = s.OfType(types.LAND)
_SEEN = s.Var("seen")


def _one_by_one(deed: terms.Deed, *steps: Effect, other: Ref | None = None) -> Ready:
    """Each subject in turn is `EACH`, and its controller acts."""
    acts: Effect = e.Do(s.ControllerOf(s.EACH), e.then(*steps, e.Announce(deed, s.EACH, other)))
    if deed in replaceable.DEEDS:
        acts = e.Replaceable(deed, s.EACH, acts)
    return Ready(e.ForEach(SAME, acts, s.EACH.name, ordered=True, by_controllers=True))


def _unless_zero(number: Amount, action: Ready) -> Ready:
    """To connive 0 is no event (701.50e)."""
    if isinstance(number, s.Const) and number != s.ZERO:
        return action
    return Ready(e.If(s.some(N), action.effect))


EXPLORE = _one_by_one(  # 701.44a
    "explores",
    e.Show(s.Bind(_SEEN.name, s.Top(s.ONE, s.ACTOR)), True),
    e.If(
        s.Matches(_SEEN, _LAND),
        e.Move(_SEEN, terms.HAND),
        e.then(
            plus(s.ONE, s.EACH),
            e.May(s.ACTOR, e.Move(_SEEN, terms.GRAVEYARD), text="put it into the graveyard"),
        ),
    ),
    other=_SEEN,
)
_HAND = s.All(OWN, (terms.HAND,))


def _connive(number: Amount) -> Effect:
    """701.50."""
    nonland = s.Count(s.Only(s.Var("connived"), s.Not(_LAND)))
    discard = e.Discard(s.Choice(_HAND, N, N, name="connived"))
    connives = _one_by_one("connives", e.Draw(N), discard, plus(nonland, s.EACH))
    return e.then(e.Note(N.name, number), _unless_zero(number, connives))


verbs.add_for_object("connive [<number>]", lambda number: _connive(number or s.ONE))
verbs.add_for_object("explore", EXPLORE)


def _endure(number: Amount) -> Effect:
    """701.63."""
    spirit = e.Create(s.ONE, e.Token("", types.CREATURE, ("Spirit",), WHITE, N, N))
    either = e.Either(("counters", "a Spirit"), (plus(N, s.EACH), spirit))
    return e.then(e.Note(N.name, number), _one_by_one("endures", e.If(s.some(N), either)))


verbs.add_for_object("endure <number>", _endure)


def unless_marked(name: Designation, effect: Effect) -> Effect:
    """Monstrosity, and renown."""
    unmarked = s.Compare(s.Marked(name, s.THIS), "=", s.ZERO)
    return e.If(unmarked, e.then(effect, e.Designate(s.THIS, name)))


def dig_and_cast(
    limit: tuple[s.Comparison, Amount], otherwise: Effect, deed: terms.Deed | Literal[""] = ""
) -> Effect:
    """Cascade and discover: a nonland card within a mana value may be cast for nothing."""
    cheap = s.Satisfies(s.Compare(s.Stat("mana value", s.CANDIDATE), *limit))
    found, dug = s.Var("found"), s.DUG
    cast = e.Cast(found, Permission(RuleKind.MAY_CAST, cheap, way=FREE))
    return e.then(
        e.Dig(s.both(s.Not(_LAND), cheap), s.ONE, True, found.name, dug.name, deed),
        e.May(s.ACTOR, cast, otherwise=otherwise, text="cast it"),
        e.Move(s.Rest(dug, terms.EXILE), terms.LIBRARY, "bottom", random_order=True),
    )


EXERTED = e.then(  # 701.43a
    e.Apply(s.THIS, NO_UNTAP, c.Duration(c.NEXT_UNTAP, player=s.YOU)), e.Announce("exerts", s.THIS)
)


def _adapt(number: Amount) -> Effect:
    """701.46a."""
    grow = e.If(s.Compare(s.CountersOn("+1/+1", s.THIS), "=", s.ZERO), plus(number, s.THIS))
    return e.Replaceable("adapts", s.THIS, grow, number)


verbs.add("adapt <number>", _adapt)
verbs.add("monstrosity <number>", lambda number: unless_marked("monstrous", plus(number, s.THIS)))


def _earthbend(number: Amount) -> Effect:
    """701.66a."""
    haste = c.Grant((KEYWORD_ABILITIES["haste"],))
    animate = e.Apply(SAME, (c.Retype(types.CREATURE), haste, c.SetPT(s.ZERO, s.ZERO)))
    leaves = tuple(
        s.Pattern(terms.LEAVE, s.Among(SAME), destination=zone)
        for zone in (terms.GRAVEYARD, terms.EXILE)
    )
    back = e.Move(s.SUBJECT, terms.BATTLEFIELD, controller=s.YOU, tapped=True)
    later = e.Establish(Whenever(Watch(leaves), None, script_of(back)), once=True)
    steps = (
        animate,
        later,
        e.Announce("earthbends"),
        plus(number, SAME),
    )  # so the next sentence is no part of `later`
    return About(s.Target(s.both(_LAND, YOURS)), e.then(*steps))


verbs.add("earthbend <number>", _earthbend)
_AIRBENT = Permission(
    RuleKind.MAY_CAST,
    way=AlternativeCost(e.Cost(parse_cost("{2}")), keyword="airbend", rule="701.65a"),
    for_owner=True,
)


def _airbend(what: Ref) -> Effect:
    exiled = s.Var("airbent")
    exile = e.Move(s.Bind(exiled.name, SAME), terms.EXILE)
    told = e.If(s.some(s.Count(exiled)), e.Announce("airbends"))  # 701.65b
    return About(what, Ready(e.then(exile, e.Apply(exiled, (_AIRBENT,)), told)))


verbs.add("airbend <objects>", _airbend)
_MINE = s.ControlledBy(s.ACTOR)


def _amass(subtype: tuple[str, bool], number: Amount) -> Effect:
    """701.47a."""
    armies, army = s.All(s.both(s.OfSubtype("Army"), CREATURE, _MINE)), s.Var("army")
    token = e.Token("", types.CREATURE, (subtype[0], "Army"), BLACK, s.ZERO, s.ZERO)
    recruit = e.Apply(army, (c.Retype(subtypes=(subtype[0],)),))
    return with_n(
        number,
        e.If(s.Compare(s.Count(armies), "=", s.ZERO), e.Create(s.ONE, token)),
        e.Select(s.Choice(armies, name=army.name)),
        plus(N, army),
        e.If(s.Matches(army, s.Not(s.OfSubtype(subtype[0]))), recruit),
        makes=army.name,
    )


verbs.add("amass <subtype> <number>", _amass)


def _bolster(number: Amount) -> Effect:
    """701.39a."""
    own, toughness = s.All(s.both(CREATURE, _MINE)), s.Stat("toughness", s.CANDIDATE)
    least = s.Satisfies(s.Compare(toughness, "=", s.Across("least", own, toughness)))
    weakest = s.Choice(s.Only(own, least), name="bolstered")
    strengthen = e.then(e.Select(weakest), plus(N, s.Var(weakest.name)))
    return e.then(e.Note(N.name, number), Ready(strengthen, chooses=weakest.name))


verbs.add("bolster <number>", _bolster)
verbs.add(
    "support <number>",  # 701.41a
    lambda n: plus(s.ONE, s.Target(s.both(CREATURE, s.Not(s.ITSELF)), high=n, low=s.ZERO)),
)


def _incubate(number: Amount) -> Effect:
    """701.53a."""
    return e.Create(s.ONE, incubator(), counters=(("+1/+1", number),))


verbs.add("incubate <number>", _incubate)


def _face_down(what: Ref, how: e.FaceDown) -> e.Move:
    """701.40a, 701.58a."""
    shown = reading.read_quoted("Ward {2}") if how == "cloak" else ()
    return e.Move(what, terms.BATTLEFIELD, controller=s.ACTOR, face_down=how, shown=shown)


def _one_at_a_time(what: Ref, how: e.FaceDown) -> Effect | None:
    """701.40e, 701.58e."""
    if isinstance(what, s.Top) and what.count != s.ONE:
        if what != s.Top(what.count, s.YOU):
            return None
        return e.Repeat(what.count, _face_down(s.Top(s.ONE, s.YOU), how))
    is_one = what == s.Top(s.ONE, getattr(what, "player", s.YOU))
    if isinstance(what, d.Pronoun) and what.word in ("them", "those"):  # they are not in a library
        return _face_down(s.PILES[0], how)
    return _face_down(what, how) if is_one or isinstance(what, s.Choice) else None


verbs.add(
    "manifest <objects>",
    lambda what: _one_at_a_time(what, "manifest"),
    "manifest the top two cards of your library",
)
verbs.add(
    "cloak <objects>", lambda what: _one_at_a_time(what, "cloak"), "cloak a card from your hand"
)
_DREAD = Ready(  # 701.62a
    e.then(
        e.Show(s.Bind(_SEEN.name, s.Top(s.Const(2), s.ACTOR)), False),
        _face_down(s.Choice(_SEEN, name="manifested"), "manifest"),
        e.Move(s.Rest(_SEEN, terms.LIBRARY), terms.GRAVEYARD),
        e.Announce("manifests dread", other=s.Related("buried as", _SEEN)),
    ),
    "manifested",
)
verbs.add("manifest dread", _DREAD)
_LESSON = s.Choice(s.All(s.both(s.OfSubtype("Lesson"), OWN), (terms.OUTSIDE,)), name="lesson")
_LEARN = Ready(  # 701.48a
    e.May(
        s.ACTOR,
        e.Discard(s.Choice(_HAND)),
        e.Draw(s.ONE),
        e.May(
            s.ACTOR,
            e.then(e.Show(_LESSON, True), e.Move(s.Var("lesson"), terms.HAND)),
            text="fetch a Lesson",
        ),
        text="discard a card",
    )
)
verbs.add("learn", Ready(e.Replaceable("learns", s.ACTOR, _LEARN.effect)))


def _discover(number: Amount) -> Effect:
    """701.57a."""
    return e.then(
        e.Note(N.name, number),
        Ready(dig_and_cast(("<=", N), e.Move(s.Var("found"), terms.HAND)), discovers="found"),
        e.Announce("discovers", amount=N),
    )


verbs.add("discover <number>", _discover)
verbs.add("discover again for the same value", _discover(d.Tallied("event discovery")))


def _own(test: Filter, count: int = 1, zone: terms.Zone = terms.BATTLEFIELD) -> Ref:
    return s.Choice(s.All(s.both(test, _MINE), (zone,)), s.Const(count), s.Const(count))


POPULATE = e.Create(s.ONE, original=_own(s.both(CREATURE, s.Is("token"))))
verbs.add("populate", POPULATE)  # 701.36a


def _behold(number: Amount, noun: Noun) -> Effect:
    """701.4a."""
    among = s.All(s.both(noun.filter, _MINE), (terms.BATTLEFIELD, terms.HAND))
    return e.Show(s.Choice(among, number, number), True)


verbs.add("behold <count> <head>", _behold)


def _evidence(number: Amount) -> Effect:
    """701.59a."""
    cards = s.Choice(
        s.All(OWN, (terms.GRAVEYARD,)), s.ZERO, s.ANY_NUMBER, quota=s.Quota("mana value", number)
    )
    return e.Move(cards, terms.EXILE, deed="collects evidence")


verbs.add("collect evidence <number>", _evidence)
_FORAGE = e.Either(  # 701.61a
    ("exile three cards", "sacrifice a Food"),
    (
        e.Move(_own(s.ANYTHING, 3, terms.GRAVEYARD), terms.EXILE, deed="forages"),
        e.Sacrifice(_own(s.OfSubtype("Food")), "forages"),
    ),
)
verbs.add("forage", _FORAGE)
verbs.add(
    "blight <number>", lambda number: e.PutCounters("-1/-1", number, _own(CREATURE), deed="blights")
)  # 701.68a
verbs.add("exert <this>", lambda _: EXERTED)
verbs.transitive("exert", "permanent", s.Pattern(terms.DEED, detail="exerts"))
verbs.add("harness <this>", lambda this: e.Designate(this, "harnessed"))


def _suspect(what: Ref) -> Effect:
    """701.60c."""
    marked = c.Duration(c.WHILE, s.some(s.Marked("suspected", s.EACH)))
    grant = c.Grant(
        (KEYWORD_ABILITIES["menace"], *reading.read_quoted("This creature can't block."))
    )
    both = e.then(e.Designate(s.EACH, "suspected"), e.Apply(s.EACH, (grant,), marked))
    once = e.If(s.Compare(s.Marked("suspected", s.EACH), "=", s.ZERO), both)  # 701.60d
    return About(what, Ready(e.ForEach(SAME, once, s.EACH.name)))


verbs.add("suspect <objects>", _suspect)
verbs.add(
    "detain <objects>",  # 701.35a
    lambda ref: e.Apply(
        s.Only(ref, s.ANYTHING),
        CANT_ATTACK + CANT_BLOCK + CANT_ACTIVATE,
        c.Duration(c.YOUR_NEXT_TURN),
    ),
)
_PLOTTED = Permission(  # 702.170c
    RuleKind.MAY_CAST,
    way=AlternativeCost(e.Cost(), timing="sorcery", keyword="plot", rule="702.170d"),
    for_owner=True,
)


def plotted(card: Ref) -> Effect:
    return e.Apply(card, (_PLOTTED,), c.Duration(c.FROM_NEXT_TURN))


verbs.add_for_object("become plotted", Ready(e.then(plotted(SAME), e.Announce("plot", SAME))))
verbs.event("foretell a card", deed("foretell"))
verbs.add_for_object("explore <times-over>", lambda number: e.Repeat(number, EXPLORE))
verbs.add_for_object("explore , then it explores again", e.then(EXPLORE, EXPLORE))

# Keyword actions
_RECRUIT = e.then(  # 701.70a
    e.Draw(s.ONE),
    e.Discard(s.Choice(s.All(OWN, (terms.HAND,)), name="recruited")),
    e.If(
        s.Matches(s.Var("recruited"), s.Not(s.OfType(types.LAND))),
        e.Create(s.ONE, e.Token("", types.CREATURE, ("Human", "Soldier"), WHITE, s.ONE, s.ONE)),
    ),
)
verbs.add("recruit", d.Ready(_RECRUIT))

verbs.add(
    "fateseal <number>",  # 701.29a
    lambda n: with_n(
        n,
        e.Select(s.Choice(s.OPPONENTS, name="foe")),
        e.Show(s.Bind(_SEEN.name, s.Top(N, s.Var("foe"))), False),
        e.Move(s.Choice(_SEEN, s.ZERO, s.ANY_NUMBER), terms.LIBRARY, "bottom"),
        e.Move(s.Rest(_SEEN, terms.LIBRARY), terms.LIBRARY, "top"),
    ),
)
_SHIFT = e.Either(
    ("put a time counter on it", "remove a time counter"),
    (e.PutCounters("time", s.ONE, s.EACH), e.RemoveCounters("time", s.ONE, s.EACH)),
)
_TRAVELERS = s.Both(
    s.All(s.both(s.ControlledBy(s.ACTOR), HAS_TIME_COUNTER)),
    s.All(s.both(OWN, SUSPENDED), (terms.EXILE,)),
)
verbs.add(  # 701.56a
    "time travel",
    d.Ready(e.ForEach(s.Choice(_TRAVELERS, s.ZERO, s.ANY_NUMBER), _SHIFT, s.EACH.name)),
)

# As events
verbs.event("airbend", deed("airbends"))
verbs.event("waterbend", deed("waterbends"))
verbs.event("blight", deed("blights"))
verbs.event("discover", deed("discovers"))
verbs.event("solve a case", deed("solved", subject=s.OfSubtype("Case")))
verbs.event(
    "pay <this> 's cumulative upkeep", lambda _: deed("has its upkeep paid", subject=s.ITSELF)
)
verbs.event("collect evidence", deed("collects evidence"))
verbs.event("forage", deed("forages"))
verbs.event("earthbend", deed("earthbends"))
verbs.event("manifest dread", deed("manifests dread"))
verbs.event_of_object("explore", deed("explores", "subject"))
verbs.event_of_object(
    "explore a|an <noun>",
    lambda card: None if card.zones else deed("explores", "subject", other=card.filter),
    "explores a land card",
)
verbs.event_of_object("connive", deed("connives", "subject"))
verbs.event_of_object("endure", deed("endures", "subject"))
verbs.event_of_object("be beamed up", deed("is beamed up", "subject"))


def _empower(subtype: tuple[str, bool | None], number: Amount) -> Effect | None:
    """701.71a."""
    if subtype[0] != "Jace":
        return None
    lines = ("[−1]: Surveil 1.", "[−3]: Draw a card.")
    abilities = tuple(ability for line in lines for ability in reading.read_quoted(line))
    token = e.Token("", types.PLANESWALKER, ("Jace",), BLUE, abilities=abilities)
    jaces = s.All(s.both(s.OfSubtype("Jace"), s.OfType(types.PLANESWALKER), s.Is("token"), _MINE))
    return with_n(
        number,
        e.If(s.Compare(s.Count(jaces), "=", s.ZERO), e.Create(s.ONE, token)),
        e.PutCounters("loyalty", N, s.Choice(jaces)),
    )


_BORG = c.Retype(types.ARTIFACT | types.CREATURE, ("Borg",), replace_subtypes=True)


def _assimilate(what: Ref) -> Effect | None:
    """701.72a for permanents, and 701.72b for cards."""
    among = what.among if isinstance(what, s.Choice) else what
    if (
        getattr(among, "zones", None) == (terms.BATTLEFIELD,)
        or getattr(among, "zone", None) == terms.BATTLEFIELD
    ):
        steps = e.Apply(SAME, (c.GiveControl(s.ACTOR),)), plus(s.ONE, SAME), e.Apply(SAME, (_BORG,))
        return None if isinstance(what, s.Choice) else About(what, e.then(*steps))
    if among in (IT, THEM):
        return None  # it might be either
    counters = (("+1/+1", s.ONE),)
    return e.Move(what, terms.BATTLEFIELD, controller=s.ACTOR, counters=counters, changes=(_BORG,))


verbs.add("empower <subtype> <number>", _empower, "empower Jace 2")
verbs.add("assimilate <objects>", _assimilate)


def _suspect_one(noun: Noun) -> Effect:
    """Of those that an event has befallen. One that is suspected can't become so (701.60d)."""
    others = s.Rest(d.Pronoun("those", noun.filter, terms.BATTLEFIELD))
    choice = s.Choice(s.Only(others, s.Not(is_marked("suspected"))), name="suspect")
    return e.then(e.Select(choice), _suspect(s.Var(choice.name)))


verbs.add("suspect one of the other <type-word>", _suspect_one)
