"""Keywords that spells, and cards off the battlefield, are given."""

from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Change, Condition, Ref
from manypaths.model.intrinsic import KEYWORD_ABILITIES
from manypaths.model.mana import WHITE
from manypaths.oracle import reading
from manypaths.oracle.drafts import SAME, About, Noun
from manypaths.oracle.grammar.abilities.costs import joined
from manypaths.oracle.grammar.keywords.additional_costs import replicate
from manypaths.oracle.grammar.keywords.alternative_costs import DISCARDED, PRINTED, harmonize
from manypaths.oracle.grammar.keywords.defining import Abilities
from manypaths.oracle.grammar.keywords.hand_and_graveyard import embalmed, encore, scavenge, unearth
from manypaths.oracle.grammar.nouns.kinds import narrowed
from manypaths.oracle.grammar.statics.spells import spells_of
from manypaths.oracle.grammar.values.casting import spent_from
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.parsing.phrases import Phrase

to_spells = Phrase("to-spells", "convoke")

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
    "undaunted",
)


def _granted(said: tuple[Abilities, str], names: tuple[str, ...]) -> tuple[Change, ...] | None:
    abilities, text = said
    return (
        (c.Grant(reading.finish(abilities, text, True)),) if abilities[0].keyword in names else None
    )


to_spells.add("<card-keyword@>", lambda said: _granted(said, _FOR_SPELLS), "convoke")


def for_its_cost(name: str, *abilities: Ability) -> tuple[Change, ...]:
    labelled = tuple(replace(it, keyword=name) for it in abilities)
    return (c.Grant(reading.finish(labelled, name, True)),)


to_spells.add(
    "replicate . the replicate cost is equal to its mana cost",
    lambda: for_its_cost("granted replicate", *replicate(PRINTED, "granted replicate")),
)

to_cards = Phrase("to-cards", "retrace")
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
to_cards.add("<card-keyword@>", lambda said: _granted(said, _FOR_CARDS), "retrace")
to_cards.add(
    "encore {x} , where x is its mana value",
    lambda: for_its_cost("encore", encore(e.Cost(generic=s.Stat("mana value", s.THIS)))),
)
_AT_ITS_COST = {
    "flashback": a.AlternativeCost(PRINTED, terms.GRAVEYARD, exile_after=True, rule="702.34"),
    "embalm": replace(embalmed(WHITE)(PRINTED), rule="702.128"),
    "unearth": replace(unearth(PRINTED), rule="702.84"),
    "mayhem": a.AlternativeCost(PRINTED, terms.GRAVEYARD, DISCARDED, rule="702.187"),
    "harmonize": replace(harmonize(PRINTED), rule="702.180"),
    "scavenge": replace(scavenge(PRINTED), rule="702.97"),
}


def _in_graveyard(cards: Ref) -> bool:
    return isinstance(cards, (s.All, s.Target)) and cards.zones == (terms.GRAVEYARD,)


simple_clause = Phrase("granting-simple-clause")
for _name, _ability in _AT_ITS_COST.items():
    _equal = f"the|its {_name} cost is equal to ( its / that card 's ) mana cost"
    to_cards.add(f"{_name} . {_equal}", lambda name=_name, it=_ability: for_its_cost(name, it))
    simple_clause.add(
        f"<objects> gain(s) {_name} <duration> . {_equal}",
        lambda cards, lasts, name=_name, it=_ability: (
            e.Apply(cards, for_its_cost(name, it), lasts, terms.GRAVEYARD)
            if _in_graveyard(cards)
            else None
        ),
        f"target card in your graveyard gains {_name} this turn. The {_name} cost is equal to its"
        " mana cost",
    )

escape_cost = Phrase("escape-cost", "the escape cost is equal to its mana cost plus {1}")
escape_cost.add(
    "the escape cost is equal to ( its / the card 's ) mana cost plus <cost-part>",
    lambda more: for_its_cost(
        "escape", a.AlternativeCost(joined(PRINTED, more), terms.GRAVEYARD, rule="702.138")
    ),
)
to_cards.add("escape . <escape-cost>", lambda changes: changes)
simple_clause.add(
    "<objects> gain(s) escape <duration> . <escape-cost>",
    lambda cards, lasts, it: (
        e.Apply(cards, it, lasts, terms.GRAVEYARD) if _in_graveyard(cards) else None
    ),
    f"target card in your graveyard gains escape this turn. {escape_cost.sample}",
)

static_effect = Phrase("granting-static-effect")
static_effect.add(
    "<group> has|have <to-cards>",
    lambda cards, changes: a.Static(cards, changes) if _in_graveyard(cards) else None,
    "cards in your graveyard have retrace",
)
static_effect.add(
    "[each] <noun> has|have <to-spells>",
    lambda noun, changes: a.Static(it, changes) if (it := spells_of(noun, s.Is("cast"))) else None,
    "spells you cast have convoke",
)


def _for_the_first(noun: Noun, when: Condition, changes: tuple[Change, ...]) -> Ability | None:
    """Only for keywords whose work is done once the spell has been cast."""
    others = casts(s.both(noun.filter, s.Not(s.Among(s.CANDIDATE))), s.YOU)
    spells = spells_of(noun, s.Is("cast"), s.Satisfies(s.Compare(others, "=", s.ZERO)))
    lasts = any(
        getattr(it, "keyword", "") in ("rebound", "split second") for it in tree.walk(changes)
    )
    return None if spells is None or lasts else a.Static(spells, changes, when)


static_effect.add(
    "the first <noun> <each-turn> has <to-spells>",
    lambda noun, when, changes: _for_the_first(noun, when, changes),
    "the first spell you cast each turn has cascade",
)
static_effect.add(
    "the first <noun> <each-turn> that <mana-from> was spent to cast has <to-spells>",
    lambda noun, when, source, changes: _for_the_first(
        narrowed(noun, s.Satisfies(s.some(spent_from(source, s.CANDIDATE)))), when, changes
    ),
    "the first spell you cast each turn that mana from a Treasure was spent to cast has cascade",
)
for _word in ("lifelink", "deathtouch", "wither"):
    static_effect.add(
        f"<noun> have {_word}",
        lambda noun, word=_word: (
            a.Static(it, (c.Grant((KEYWORD_ABILITIES[word],)),))
            if (it := spells_of(noun))
            else None
        ),
        f"spells you control have {_word}",
    )
simple_clause.add(
    "( it / that spell ) gains rebound",
    About(s.SUBJECT, e.Apply(SAME, (c.Grant((KEYWORD_ABILITIES["rebound"],)),))),
)
to_spells.add(
    "replicate <keyword-cost>",
    lambda cost: for_its_cost("granted replicate", *replicate(cost, "granted replicate")),
)
