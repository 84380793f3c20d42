"""Countering and copying spells and abilities, and changing their targets."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle.drafts import Noun, Pronoun
from manypaths.oracle.grammar.nouns.copies import THIS_ABILITY
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, by_player, deed, happens

verbs = Verbs("stack")


def _can_be_copied(cards: Ref) -> bool:
    """Whether they are in exile or on the stack. Binding tells that of a pronoun."""
    among = cards.among if isinstance(cards, s.Choice) else cards
    is_linked = isinstance(among, s.Only) and among.among == s.Exiled()
    is_there = isinstance(among, s.All) and among.zones in ((terms.EXILE,), (terms.STACK,))
    return is_linked or is_there or isinstance(among, Pronoun)


# The stack
verbs.add("counter <objects>", e.Counter, "counter target spell")
verbs.add("copy <object> ?twice", lambda spell, twice: e.CopySpell(spell, s.Const(1 + twice)))
verbs.add(
    "copy <object> and [you] may choose ( a new target / new targets ) for that|the copy"
    " [they control]",
    lambda spell: e.CopySpell(spell, new_targets=True),
)
verbs.add(
    "copy <object> , except that the copy is <coloring>",
    lambda spell, colors: e.CopySpell(spell, exceptions=(c.Recolor(s.Fixed(colors)),)),
)
verbs.add("copy <object> an additional time", e.CopySpell, prefer=SET_PHRASE)
verbs.add(
    "copy <object> once plus an additional time for each <countable>",
    lambda spell, more: e.CopySpell(spell, s.Sum(s.ONE, more)),
)
_COULD_TARGET = "[that] that|the ( spell|ability / spell or ability ) could target"
verbs.add(
    f"copy <object> for each other <noun> {_COULD_TARGET}"
    " . each copy targets a different one of those <basic-noun>",
    lambda spell, others, _: e.CopySpell(spell, onto_each=others.ref()),
    "copy that spell for each other creature that spell could target."
    " Each copy targets a different one of those creatures",
)
verbs.add(
    f"copy <object> for each other permanent or player {_COULD_TARGET}"
    " . each copy targets a different one of those permanents and players",
    lambda spell: e.CopySpell(spell, onto_each=s.Both(s.All(s.ANYTHING), s.EVERYONE)),
    "copy that spell for each other permanent or player the spell could target."
    " Each copy targets a different one of those permanents and players",
)
verbs.add("change the target of <target> [to <this>]", e.ChangeTarget)
verbs.add(
    "change a target of <target> to <this>",
    lambda spell, new: e.ChangeTarget(spell, new, just_one=True),
    "change a target of target spell to this creature",
)
verbs.add(
    "change the target to <host> if able",
    lambda new: e.ChangeTarget(Pronoun("that", s.Is("spell"), terms.STACK), new),
)
verbs.add("change the targets of <target>", e.ChangeTarget)
verbs.add(
    "copy ( <group> / <choice> ) ?twice",
    lambda spells, twice: (
        e.CopySpell(spells, s.Const(1 + twice)) if _can_be_copied(spells) else None
    ),
    "copy each card exiled with it",
)
for _words in ("choose new targets for", "change any targets of"):
    verbs.add(
        f"{_words} ( <object> / <choice> )", lambda spell: e.ChangeTarget(spell, any_number=True)
    )
verbs.add("copy <object> <times-over>", lambda spell, number: e.CopySpell(spell, number))
verbs.add(
    "copy <object> <exceptions> [if the spell is legendary]",
    lambda spell, changes: (
        None if THIS_ABILITY in changes else e.CopySpell(spell, exceptions=changes)
    ),
)

# As events
verbs.transitive("cast", "spell", s.Pattern(terms.CAST))
verbs.transitive("copy", "spell", s.Pattern(terms.COPY))
verbs.transitive("counter", "spell", s.Pattern(terms.COUNTERED), None, remembered=True)
verbs.event(
    "cast your commander",
    by_player(terms.CAST, subject=s.both(s.Is("commander"), s.OwnedBy(s.YOU))),
)
verbs.event("commit a crime", deed("commits a crime"))
verbs.event_of_object(
    "become the target of a|an <noun>",
    lambda by: happens(terms.TARGET, other=by.filter) if by.zones == (terms.STACK,) else None,
    "becomes the target of a spell",
)
verbs.event(
    "become the target of a|an <noun>",
    lambda by: happens(terms.TARGET, other=by.filter) if by.zones == (terms.STACK,) else None,
    "become the target of a spell",
)


def _expend(mana: Amount) -> Event:
    """700.14."""
    spent = s.EventTotal(s.Pattern(terms.CAST, player=s.Among(s.PLAYER)))
    before = s.Sum(spent, s.Product(s.Const(-1), s.ThatMuch()))
    crossed = s.AllOf((s.Compare(before, "<", mana), s.Compare(spent, ">=", mana)))
    return replace(by_player(terms.CAST), only_while=crossed)


verbs.event("expend <number>", _expend)


def _activation(ability: Filter, source: Noun | None = None) -> Event | None:
    """Plain mana abilities are told of only in a game whose `Needs` say so."""
    if source is not None and source.zones != (terms.BATTLEFIELD,):
        return None
    in_play = s.InZone(terms.BATTLEFIELD, formerly=True)  # the cost may have been to sacrifice it
    wanted = None if source is None else s.both(in_play, source.filter)
    pattern = s.Pattern(terms.ACTIVATE, wanted, ability)
    return Event((pattern,), "player", it=s.OTHER)


for _word in ("exhaust", "boast", "power-up", "ninjutsu", "equip"):
    verbs.event(f"activate a|an {_word} ability", _activation(s.HasKeyword(_word)))
verbs.event(
    "activate a loyalty ability [of a|an <noun>]",
    lambda source: _activation(s.Is("loyalty ability"), source),
)
verbs.event(
    "activate a loyalty ability of <host>",
    lambda host: _activation(s.Is("loyalty ability"), Noun(s.Among(host), (terms.BATTLEFIELD,))),
)
verbs.event(
    "activate <this> 's outlast ability",
    lambda _: Event((s.Pattern(terms.ACTIVATE, s.ITSELF, s.HasKeyword("outlast")),), "player"),
)
verbs.event(
    "activate an ability [of a|an <noun>] ( that / , if it ) isn't a mana ability",
    lambda source: _activation(s.Not(s.Is("mana ability")), source),
)
verbs.event(
    "activate an ability that targets ?only <aim>",
    lambda only, aim: _activation(
        s.both(
            *([s.Is("one target")] if only else []),
            s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), aim)),
        )
    ),
)
verbs.event(
    "activate an ability of <host> without {t} in its activation cost",
    lambda host: Event(
        (s.Pattern(terms.ACTIVATE, s.Among(host), s.Not(s.Is("tap ability"))),), "player"
    ),
)
verbs.event(
    "activate an eternalize or embalm ability",
    _activation(s.Or((s.HasKeyword("eternalize"), s.HasKeyword("embalm")))),
)
verbs.event(
    "cast a|an <noun> or activate an ability , if that spell 's mana cost or that ability 's"
    " activation cost contains {x}",
    lambda spell: Event(
        (
            s.Pattern(terms.CAST, s.both(spell.filter, s.Is("variable"))),
            s.Pattern(terms.ACTIVATE, other=s.Is("variable ability")),
        ),
        "player",
    ),
)
verbs.add("double the value of x", e.DoubleX(Pronoun("that", s.Is("spell"), terms.STACK)))
verbs.event(
    "activate an ability with {x} in its activation cost", _activation(s.Is("variable ability"))
)
verbs.event(
    "activate an exhaust ability that isn't a mana ability",
    _activation(s.both(s.HasKeyword("exhaust"), s.Not(s.Is("mana ability")))),
)
verbs.event(
    "cast a spell other than the first spell they cast each turn",
    replace(
        by_player(terms.CAST, subject=s.Is("spell")),
        only_while=s.Compare(
            s.Occurrences(s.Pattern(terms.CAST, player=s.Among(s.PLAYER))), ">", s.ONE
        ),
    ),
)
verbs.event(  # it is only ever copied, which a mana ability can't be (605.3b)
    "activate an ability of a planeswalker of that type",
    _activation(
        s.Not(s.Is("mana ability")),
        Noun(s.both(s.OfType(types.PLANESWALKER), s.OfChosenType()), (terms.BATTLEFIELD,)),
    ),
)
verbs.event("face a dilemma", deed("faces a dilemma"))  # 700.17


def _activation_in(place: tuple[tuple[terms.Zone, ...], Filter]) -> Event | None:
    """The cost may have been to exile it."""
    card = s.both(s.InZone(terms.GRAVEYARD, formerly=True), place[1])
    event = Event((s.Pattern(terms.ACTIVATE, card),), "player", it=s.OTHER)
    return event if place[0] == (terms.GRAVEYARD,) else None


verbs.event("activate an ability of a card in <zone>", _activation_in)
verbs.event(
    "cast <this> from anywhere other than exile",
    lambda _: by_player(terms.CAST, subject=s.both(s.ITSELF, s.Not(s.CastFrom(terms.EXILE)))),
)


def _any_activation(source: Noun) -> Event | None:
    """Mana abilities count."""
    permanent = s.both(s.InZone(terms.BATTLEFIELD, formerly=True), source.filter)
    event = Event((s.Pattern(terms.ACTIVATE, permanent),), "player", it=s.OTHER)
    return event if source.zones == (terms.BATTLEFIELD,) else None


verbs.event("activate an ability of a|an <head>", _any_activation)
verbs.event_of_object(
    "become the target of an ability of a|an <noun>",
    lambda source: happens(
        terms.TARGET,
        other=s.both(
            s.Not(s.Is("spell")),
            s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), source.filter)),
        ),
    ),
)
