"""Keyword abilities (702) that work from a hand or a graveyard, or that cards are given."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Ref
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.mana import BLACK, WHITE, ManaCost
from manypaths.oracle import reading
from manypaths.oracle.drafts import IT, SAME, About, Noun, Ready, ThisIn
from manypaths.oracle.grammar.amounts import casts
from manypaths.oracle.grammar.casting_keywords import (
    DISCARDED,
    HASTE,
    PRINTED,
    at_next,
    copy_of_it,
    cost_and,
    harmonize,
    madness,
    one_of_yours,
    replicate,
)
from manypaths.oracle.grammar.decrees import spells_of
from manypaths.oracle.grammar.diversions import banished_on_leaving
from manypaths.oracle.grammar.happenings import ME
from manypaths.oracle.grammar.keyword_actions import OWN, plus
from manypaths.oracle.grammar.keywords import (
    Abilities,
    card_keyword,
    define,
)
from manypaths.oracle.grammar.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.predicates import rule
from manypaths.oracle.grammar.sentences import simple
from manypaths.oracle.grammar.statics import ELSEWHERE, effect, statics
from manypaths.oracle.parsing.phrases import Phrase

# From a hand or a graveyard

_EXILE_THIS = e.Move(ThisIn(terms.GRAVEYARD), terms.EXILE)
_DISCARD_THIS = e.Discard(ThisIn(terms.HAND))


def _slowly(cost: e.Cost, effect: Effect) -> Ability:
    return a.Activated(cost, a.script_of(effect), sorcery_speed=True)


def _unearth(cost: e.Cost) -> Ability:
    back = e.Move(ThisIn(terms.GRAVEYARD), terms.BATTLEFIELD, controller=s.YOU)
    end = at_next(terms.END_STEP, e.Move(s.THIS, terms.EXILE), "It is exiled.")
    stays = e.If(
        s.Matches(s.THIS, s.InZone(terms.BATTLEFIELD)),
        e.then(Ready(e.then(e.Apply(s.THIS, HASTE), end)), banished_on_leaving(s.THIS)),
    )
    return _slowly(cost, e.then(back, stays))


def _embalmed(color: int, *more: Change) -> Callable[[e.Cost], Ability]:
    changes = (
        c.Recolor(s.Fixed(color)),
        c.Rename(no_mana_cost=True),
        c.Retype(subtypes=("Zombie",)),
        *more,
    )
    return lambda cost: _slowly(cost_and(cost, _EXILE_THIS), copy_of_it(s.ONE, *changes))


def _scavenge(cost: e.Cost) -> Ability:
    return _slowly(cost_and(cost, _EXILE_THIS), plus(s.Stat("power", s.THIS), s.Target(CREATURE)))


def _encore(cost: e.Cost) -> Ability:
    token, foe = s.Var("token"), s.Var("foe")
    each = e.then(
        e.Create(s.ONE, original=s.THIS, name=token.name),
        e.Apply(token, HASTE),
        e.Apply(token, rule(c.MUST_ATTACK, s.Among(foe)), c.THIS_TURN),
        e.Select(s.Bind("tokens", s.Both(s.Var("tokens"), token))),
    )
    end = at_next(terms.END_STEP, e.Sacrifice(s.Var("tokens")), "The tokens are sacrificed.")
    return _slowly(
        cost_and(cost, _EXILE_THIS), Ready(e.then(e.ForEach(s.OPPONENTS, each, foe.name), end))
    )


def _ninjutsu(cost: e.Cost) -> Ability:
    attacker = one_of_yours(s.both(CREATURE, s.Is("unblocked")))
    against = s.AttackedBy(s.Var(attacker.name))
    enter = e.Move(
        ThisIn(terms.HAND),
        terms.BATTLEFIELD,
        controller=s.YOU,
        tapped=True,
        attacking=True,
        against=against,
    )
    return a.Activated(cost_and(cost, e.Move(attacker, terms.HAND)), a.script_of(enter))


def _transmute(cost: e.Cost) -> Ability:
    same = s.Satisfies(
        s.Compare(s.Stat("mana value", s.CANDIDATE), "=", s.Stat("mana value", s.THIS))
    )
    search = e.Search((terms.LIBRARY,), (s.Choice(s.All(s.both(same, OWN), (terms.LIBRARY,))),))
    return _slowly(
        cost_and(cost, _DISCARD_THIS),
        e.then(search, e.Show(IT, True), e.Move(IT, terms.HAND), e.Shuffle()),
    )


def _dredge(number: Amount) -> Ability:
    enough = s.Compare(s.Count(s.All(s.OwnedBy(s.YOU), (terms.LIBRARY,))), ">=", number)
    instead = e.then(e.Mill(s.Top(number, s.YOU)), e.Move(s.THIS, terms.HAND))
    draw = s.Pattern(terms.DRAW, player=ME)
    return a.Replacement(
        draw, Ready(instead), enough, instead=True, optional=True, zone=terms.GRAVEYARD
    )


_FOUR = s.Const(4)
define(card_keyword, "unearth <keyword-cost>", "702.84", _unearth)
define(card_keyword, "embalm <keyword-cost>", "702.128", _embalmed(WHITE))
define(
    card_keyword, "eternalize <keyword-cost>", "702.129", _embalmed(BLACK, c.SetPT(_FOUR, _FOUR))
)
define(card_keyword, "encore <keyword-cost>", "702.141", _encore)
define(card_keyword, "ninjutsu <keyword-cost>", "702.49", _ninjutsu)
define(card_keyword, "transmute <keyword-cost>", "702.53", _transmute)
define(card_keyword, "dredge <number>", "702.52", _dredge)
define(card_keyword, "scavenge <keyword-cost>", "702.97", _scavenge)
define(
    card_keyword,
    "reinforce <number> — <cost> [.]",
    "702.77",
    lambda n, it: a.Activated(
        cost_and(it, _DISCARD_THIS), a.script_of(plus(n, s.Target(CREATURE)))
    ),
)

# Keywords that spells, and cards in graveyards, are given

_FOR_SPELLS = (
    "convoke",
    "delve",
    "improvise",
    "rebound",
    "storm",
    "cascade",
    "affinity",
    "split second",
    "casualty",
    "conspire",
    "ripple",
    "demonstrate",
)
_FOR_CARDS = (
    "retrace",
    "jump-start",
    "flashback",
    "unearth",
    "encore",
    "scavenge",
    "dredge",
    "escape",
    "embalm",
)


def _granted(said: tuple[Abilities, str], names: tuple[str, ...]) -> tuple[Change, ...] | None:
    abilities, text = said
    return (
        (c.Grant(reading.finish(abilities, text, True)),) if abilities[0].keyword in names else None
    )


def _for_its_cost(name: str, *abilities: Ability) -> tuple[Change, ...]:
    labelled = tuple(replace(it, keyword=name) for it in abilities)
    return (c.Grant(reading.finish(labelled, name, True)),)


to_spells = Phrase("to-spells", "convoke")
to_spells.add("<card-keyword@>", lambda said: _granted(said, _FOR_SPELLS), "convoke")
to_spells.add(
    "replicate . the replicate cost is equal to its mana cost",
    lambda: _for_its_cost("granted replicate", *replicate(PRINTED, "#granted replicate")),
)
to_cards = Phrase("to-cards", "retrace")
to_cards.add("<card-keyword@>", lambda said: _granted(said, _FOR_CARDS), "retrace")
to_cards.add(
    "encore {x} , where x is its mana value",
    lambda: _for_its_cost("encore", _encore(e.Cost(generic=s.Stat("mana value", s.THIS)))),
)
_AT_ITS_COST = {
    "flashback": a.AlternativeCost(PRINTED, terms.GRAVEYARD, exile_after=True, rule="702.34"),
    "embalm": replace(_embalmed(WHITE)(PRINTED), rule="702.128"),
    "unearth": replace(_unearth(PRINTED), rule="702.84"),
    "mayhem": a.AlternativeCost(PRINTED, terms.GRAVEYARD, DISCARDED, rule="702.187"),
    "harmonize": replace(harmonize(PRINTED), rule="702.180"),
    "scavenge": replace(_scavenge(PRINTED), rule="702.97"),
}


def _in_graveyard(cards: Ref) -> bool:
    return isinstance(cards, (s.All, s.Target)) and cards.zones == (terms.GRAVEYARD,)


for _name, _ability in _AT_ITS_COST.items():
    _equal = f"the|its {_name} cost is equal to ( its / that card 's ) mana cost"
    to_cards.add(f"{_name} . {_equal}", lambda name=_name, it=_ability: _for_its_cost(name, it))
    simple.add(
        f"<objects> gain(s) {_name} <duration> . {_equal}",
        lambda cards, lasts, name=_name, it=_ability: (
            e.Apply(cards, _for_its_cost(name, it), lasts, True) if _in_graveyard(cards) else None
        ),
        f"target card in your graveyard gains {_name} this turn. The {_name} cost is equal to its"
        " mana cost",
    )
effect.add(
    "<group> has|have <to-cards>",
    lambda cards, changes: a.Static(cards, changes) if _in_graveyard(cards) else None,
    "cards in your graveyard have retrace",
)
effect.add(
    "[each] <noun> has|have <to-spells>",
    lambda noun, changes: a.Static(it, changes) if (it := spells_of(noun, s.Is("cast"))) else None,
    "spells you cast have convoke",
)
effect.add(
    "the first <noun> <each-turn> has <to-spells>",
    lambda noun, when, changes: _for_the_first(noun, when, changes),
    "the first spell you cast each turn has cascade",
)


def _for_the_first(noun: Noun, when: Condition, changes: tuple[Change, ...]) -> Ability | None:
    """Only for keywords whose work is done once the spell has been cast."""
    others = casts(s.both(noun.filter, s.Not(s.Among(s.CANDIDATE))), s.YOU)
    spells = spells_of(noun, s.Is("cast"), s.Satisfies(s.Compare(others, "=", s.ZERO)))
    lasts = any(
        getattr(it, "keyword", "") in ("rebound", "split second") for it in tree.walk(changes)
    )
    return None if spells is None or lasts else a.Static(spells, changes, when)


for _word in ("lifelink", "deathtouch", "wither"):
    effect.add(
        f"<noun> have {_word}",
        lambda noun, word=_word: (
            a.Static(it, (c.Grant((KEYWORD_ABILITIES[word],)),))
            if (it := spells_of(noun))
            else None
        ),
        f"spells you control have {_word}",
    )
simple.add(
    "( it / that spell ) gains rebound",
    About(s.SUBJECT, e.Apply(SAME, (c.Grant((KEYWORD_ABILITIES["rebound"],)),))),
)
_FOR_COUNTERS = a.AdditionalCost(
    e.Cost(ManaCost("{1}", 1)), "any", alias=terms.ENTERS_WITH + "+1/+1",
    text="Pay {1} for a +1/+1 counter", keyword="additional mana", rule="118.8",
)  # fmt: skip
effect.add(
    "as an additional cost to cast creature spells , you may pay any amount of mana ."
    " if you do , that creature enters with that many additional +1/+1 counters on it",
    a.Static(
        s.All(s.both(CREATURE, YOURS, s.Is("cast")), (terms.STACK,)), (c.Grant((_FOR_COUNTERS,)),)
    ),
)

statics.add(
    "each <noun> that isn't on the battlefield has madness . the madness cost is equal to its"
    " mana cost .",
    lambda it: (
        None
        if it.zones
        else (
            a.Static(
                s.All(it.filter, ELSEWHERE),
                _for_its_cost("madness", replace(madness(PRINTED), rule="702.35")),
            ),
        )
    ),
    "Each card you own that isn't on the battlefield has madness. The madness cost is equal to"
    " its mana cost.",
)
define(
    card_keyword,
    "mayhem",
    "702.187",
    a.Static(s.THIS, (a.Permit(c.MAY_PLAY),), DISCARDED, terms.GRAVEYARD),
)
