"""Keywords that work from a hand or a graveyard."""

from collections.abc import Callable
from functools import partial

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Ability, Amount, Change, Effect, Filter
from manypaths.model.mana import BLACK, WHITE
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import IT, Ready, ThisIn
from manypaths.oracle.grammar.abilities.costs import joined
from manypaths.oracle.grammar.keywords.defining import (
    HASTE,
    at_next,
    copy_of_it,
    cost_and,
    cost_words,
    define,
    family,
    one_of_yours,
    triggered_by,
)
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ME
from manypaths.oracle.grammar.replacements.zones import banished_on_leaving
from manypaths.oracle.grammar.statics.modals import must
from manypaths.oracle.grammar.verbs.keyword_actions import OWN, plus
from manypaths.oracle.parsing.phrases import Phrase
from manypaths.oracle.parsing.tokens import Token

keyword, card_keyword = family("hand-and-graveyard")


def _cycled_type(token: Token) -> Filter | None:
    subtype = token.word.removesuffix("cycling").title()
    is_type = token.word.endswith("cycling") and types.owning_types(subtype)
    return s.OfSubtype(subtype) if is_type else None


Phrase("typecycling", "Swampcycling", _cycled_type)
_DISCARD_THIS = e.Discard(ThisIn(terms.HAND))


def _cycling(cost: e.Cost, effect: Effect) -> Ability:
    return a.Activated(joined(cost, e.Cost(actions=(_DISCARD_THIS,))), a.script_of(effect))


define(card_keyword, "cycling <keyword-cost>", "702.29", lambda cost: _cycling(cost, e.Draw(s.ONE)))


def _typecycling(test: Filter, cost: e.Cost) -> Ability:
    wanted = s.Choice(s.All(s.both(test, s.OwnedBy(s.ACTOR)), (terms.LIBRARY,)))
    search = e.Search((terms.LIBRARY,), (wanted,))
    return _cycling(cost, e.then(search, e.Show(IT, True), e.Move(IT, terms.HAND), e.Shuffle()))


define(card_keyword, "<typecycling> <keyword-cost>", "702.29", _typecycling, "cycling")
for _word in ("basic", "artifact"):
    _land = s.both(s.OfType(types.TYPE_WORDS[_word]), s.OfType(types.LAND))
    _cycles = partial(_typecycling, _land)
    define(card_keyword, f"{_word} landcycling <keyword-cost>", "702.29", _cycles, "cycling")


def _slowly(cost: e.Cost, effect: Effect) -> Ability:
    return a.Activated(cost, a.script_of(effect), sorcery_speed=True)


def unearth(cost: e.Cost) -> Ability:
    back = e.Move(ThisIn(terms.GRAVEYARD), terms.BATTLEFIELD, controller=s.YOU)
    end = at_next(terms.END_STEP, e.Move(s.THIS, terms.EXILE), "It is exiled.")
    stays = e.If(
        s.Matches(s.THIS, s.InZone(terms.BATTLEFIELD)),
        e.then(Ready(e.then(e.Apply(s.THIS, HASTE), end)), banished_on_leaving(s.THIS)),
    )
    return _slowly(cost, e.then(back, stays))


define(card_keyword, "unearth <keyword-cost>", "702.84", unearth)

# From a hand or a graveyard

_EXILE_THIS = e.Move(ThisIn(terms.GRAVEYARD), terms.EXILE)


def embalmed(color: int, *more: Change) -> Callable[[e.Cost], Ability]:
    changes = (
        c.Recolor(s.Fixed(color)),
        c.Rename(no_mana_cost=True),
        c.Retype(subtypes=("Zombie",)),
        *more,
    )
    return lambda cost: _slowly(cost_and(cost, _EXILE_THIS), copy_of_it(s.ONE, *changes))


define(card_keyword, "embalm <keyword-cost>", "702.128", embalmed(WHITE))
_FOUR = s.Const(4)
define(card_keyword, "eternalize <keyword-cost>", "702.129", embalmed(BLACK, c.SetPT(_FOUR, _FOUR)))


def encore(cost: e.Cost) -> Ability:
    token, foe = s.Var("token"), s.Var("foe")
    each = e.then(
        e.Create(s.ONE, original=s.THIS, name=token.name),
        e.Apply(token, HASTE),
        e.Apply(token, must(terms.ATTACK, other=s.Among(foe)), c.THIS_TURN),
        e.Select(s.Bind("tokens", s.Both(s.Var("tokens"), token))),
    )
    end = at_next(terms.END_STEP, e.Sacrifice(s.Var("tokens")), "The tokens are sacrificed.")
    return _slowly(
        cost_and(cost, _EXILE_THIS), Ready(e.then(e.ForEach(s.OPPONENTS, each, foe.name), end))
    )


define(card_keyword, "encore <keyword-cost>", "702.141", encore)


def _ninjutsu(cost: e.Cost, zone: terms.Zone = terms.HAND) -> Ability:
    attacker = one_of_yours(s.both(CREATURE, s.Is("unblocked")))
    against = s.AttackedBy(s.Var(attacker.name))
    enter = e.Move(
        ThisIn(zone),
        terms.BATTLEFIELD,
        controller=s.YOU,
        tapped=True,
        attacking=True,
        against=against,
    )
    return a.Activated(cost_and(cost, e.Move(attacker, terms.HAND)), a.script_of(enter))


define(card_keyword, "ninjutsu <keyword-cost>", "702.49", _ninjutsu)
define(
    card_keyword,
    "commander ninjutsu <keyword-cost>",
    "702.49",
    lambda cost: (_ninjutsu(cost), _ninjutsu(cost, terms.COMMAND)),
    "ninjutsu",
)


def _transmute(cost: e.Cost) -> Ability:
    same = s.Satisfies(
        s.Compare(s.Stat("mana value", s.CANDIDATE), "=", s.Stat("mana value", s.THIS))
    )
    search = e.Search((terms.LIBRARY,), (s.Choice(s.All(s.both(same, OWN), (terms.LIBRARY,))),))
    return _slowly(
        cost_and(cost, _DISCARD_THIS),
        e.then(search, e.Show(IT, True), e.Move(IT, terms.HAND), e.Shuffle()),
    )


define(card_keyword, "transmute <keyword-cost>", "702.53", _transmute)


def _dredge(number: Amount) -> Ability:
    enough = s.Compare(s.Count(s.All(s.OwnedBy(s.YOU), (terms.LIBRARY,))), ">=", number)
    instead = e.then(e.Mill(s.Top(number, s.YOU)), e.Move(s.THIS, terms.HAND))
    draw = s.Pattern(terms.DRAW, player=ME)
    return a.Replacement(
        draw, Ready(instead), enough, instead=True, optional=True, zone=terms.GRAVEYARD
    )


define(card_keyword, "dredge <number>", "702.52", _dredge)


def scavenge(cost: e.Cost) -> Ability:
    return _slowly(cost_and(cost, _EXILE_THIS), plus(s.Stat("power", s.THIS), s.Target(CREATURE)))


define(card_keyword, "scavenge <keyword-cost>", "702.97", scavenge)
define(
    card_keyword,
    "reinforce <number> — <cost> [.]",
    "702.77",
    lambda n, cost: a.Activated(
        cost_and(cost, _DISCARD_THIS), a.script_of(plus(n, s.Target(CREATURE)))
    ),
)


def _recover(cost: e.Cost, words: str) -> Ability:
    text = f"pay the recover cost ({cost_words(words)})"
    dies = s.Pattern(terms.LEAVE, s.both(CREATURE, s.OwnedBy(s.YOU)), destination=terms.GRAVEYARD)
    card = d.ThisIn(terms.GRAVEYARD)
    offer = e.May(
        s.YOU, e.Pay(cost), e.Move(card, terms.HAND), e.Move(card, terms.EXILE), text=text
    )
    return triggered_by(dies, offer)


define(card_keyword, "recover <keyword-cost@>", "702.59", lambda cost: _recover(*cost))
