"""Countering and copying spells and abilities, and changing their targets."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.copies import THIS_ABILITY
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, by_player, deed, happens

verbs = Verbs("stack")


def _are_in_exile(cards: Ref) -> bool:
    among = cards.among if isinstance(cards, s.Choice) else cards
    is_linked = isinstance(among, s.Only) and among.among == s.Exiled()
    return is_linked or (isinstance(among, s.All) and among.zones == (terms.EXILE,))


# The stack
verbs.add("counter <objects>", e.Counter, "counter target spell")
verbs.add("copy <object> ?twice", lambda it, twice: e.CopySpell(it, s.Const(1 + twice)))
verbs.add(
    "copy <object> and [you] may choose ( a new target / new targets ) for that|the copy",
    lambda it: e.CopySpell(it, new_targets=True),
)
verbs.add(
    "copy <object> , except that the copy is <coloring>",
    lambda it, colors: e.CopySpell(it, exceptions=(c.Recolor(s.Fixed(colors)),)),
)
verbs.add(
    "copy <object> for each other <noun> [that] that|the spell|ability could target"
    " . each copy targets a different one of those <basic-noun>",
    lambda it, others, _: e.CopySpell(it, onto_each=others.ref()),
    "copy that spell for each other creature that spell could target."
    " Each copy targets a different one of those creatures",
)
verbs.add("change the target of <target> [to <this>]", e.ChangeTarget)
verbs.add(
    "change a target of <target> to <this>",
    lambda spell, new: e.ChangeTarget(spell, new, just_one=True),
    "change a target of target spell to this creature",
)
verbs.add("change the targets of <target>", e.ChangeTarget)
verbs.add(
    "copy ( <group> / <choice> )",
    lambda cards: e.CopySpell(cards) if _are_in_exile(cards) else None,
    "copy each card exiled with it",
)
for _words in ("choose new targets for", "change any targets of"):
    verbs.add(f"{_words} <object>", lambda it: e.ChangeTarget(it, any_number=True))
verbs.add("copy <object> <times-over>", lambda it, number: e.CopySpell(it, number))
verbs.add(
    "copy <object> <exceptions> [if the spell is legendary]",
    lambda it, changes: None if THIS_ABILITY in changes else e.CopySpell(it, exceptions=changes),
)

# As events
verbs.transitive("cast", "spell", s.Pattern(terms.CAST))
_BORROWED = s.Satisfies(
    s.Unless(s.Matches(s.OwnerOf(s.CANDIDATE), s.Among(s.ControllerOf(s.CANDIDATE))))
)
verbs.event("cast a spell they don't own", by_player(terms.CAST, subject=_BORROWED))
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
    """Mana abilities that have no keyword are not told of, so they can't be watched for."""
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
    "activate <this> 's outlast ability",
    lambda _: Event((s.Pattern(terms.ACTIVATE, s.ITSELF, s.HasKeyword("outlast")),), "player"),
)
verbs.event(
    "activate an ability [of a|an <noun>] ( that / , if it ) isn't a mana ability",
    lambda source: _activation(s.Not(s.Is("mana ability")), source),
)
verbs.event("face a dilemma", deed("faces a dilemma"))  # 700.17
