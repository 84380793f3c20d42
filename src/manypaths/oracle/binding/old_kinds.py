"""The kinds of `Rule` that the grammar still writes, as the nodes that have replaced them."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import selectors as s
from manypaths.model import terms as t
from manypaths.model.effects import Cost
from manypaths.model.restrictions import EventRule, Forbid, Limit, Permit, Require
from manypaths.model.selectors import Pattern

_OWN = s.ControlledBy(s.CANDIDATE)
_NOT_MANA = s.Not(s.Is("mana ability"))
_EXHAUST = s.HasKeyword("exhaust")
_FIRST = s.Compare(
    s.Occurrences(Pattern(t.ACTIVATE, other=_EXHAUST, player=s.Among(s.ACTOR))), "=", s.ZERO
)


def converted(rule: c.Rule) -> EventRule | None:
    f, n = rule.filter, rule.amount
    source = s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), f or s.ANYTHING))
    new = {
        c.CANT_ATTACK: Forbid(Pattern(t.ATTACK, other=f)),
        c.CANT_BLOCK: Forbid(Pattern(t.BLOCK, other=f)),
        c.CANT_BE_BLOCKED: Forbid(Pattern(t.BLOCK, f), "other"),
        c.MAX_BLOCKERS: Forbid(Pattern(t.BLOCK), "other", Limit("combat", most=n)),
        c.MIN_BLOCKERS: Forbid(Pattern(t.BLOCK), "other", Limit("combat", fewest=n)),
        c.EXTRA_BLOCKS: Permit(Pattern(t.BLOCK), despite="limit", more=n),
        c.IGNORES_DEFENDER: Permit(Pattern(t.ATTACK), despite="defender"),
        c.MUST_ATTACK: Require(Pattern(t.ATTACK, other=f)),
        c.MUST_BLOCK: Require(Pattern(t.BLOCK, other=f)),
        c.MUST_BE_BLOCKED: Require(Pattern(t.BLOCK), "other"),
        c.LURE: Require(Pattern(t.BLOCK), "other", every=True),
        c.NO_UNTAP: Forbid(Pattern(t.UNTAP, cause="untap step")),
        c.CANT_REGENERATE: Forbid(Pattern(t.DEED, detail=t.REGENERATES)),
        c.CANT_BE_COUNTERED: Forbid(Pattern(t.COUNTERED)),
        c.CANT_ACTIVATE: Forbid(Pattern(t.ACTIVATE)),
        c.CANT_ACTIVATE_NONMANA: Forbid(Pattern(t.ACTIVATE, other=_NOT_MANA)),
        c.ACTIVATES_AS_IF_HASTY: Permit(Pattern(t.ACTIVATE), despite="summoning sickness"),
        c.CANT_BE_CAST: Forbid(Pattern(t.CAST)),
        c.AS_IF_FLASH: Permit(Pattern(t.CAST)),
        c.EXTRA_LANDS: Permit(Pattern(t.PLAY_LAND), "player", "limit", more=n),
        c.CANT_GAIN_LIFE: Forbid(Pattern(t.GAIN_LIFE), "player"),
        c.UNPREVENTABLE: Forbid(Pattern(t.PREVENT), "player"),
        c.UNPREVENTABLE_BY: Forbid(Pattern(t.PREVENT)),
        c.CANT_WIN: Forbid(Pattern(t.DEED, detail=t.WINS), "player"),
        c.CANT_LOSE: Forbid(Pattern(t.DEED, detail=t.LOSES), "player"),
        c.SURVIVES_NO_LIFE: Forbid(Pattern(t.DEED, detail=t.LOSES, cause="no life"), "player"),
        c.CANT_SEARCH: Forbid(Pattern(t.DEED, detail=t.SEARCHES), "player"),
        c.CANT_SEARCH_OWN: Forbid(Pattern(t.DEED, _OWN, _OWN, detail=t.SEARCHES), "player"),
        c.CANT_PAY_LIFE: Forbid(
            Pattern(t.DEED, other=_NOT_MANA, detail=t.PAYS_LIFE, cause="cost"), "player"
        ),
        c.CANT_SPEND_LIFE: Forbid(Pattern(t.DEED, detail=t.PAYS_LIFE, cause="cost"), "player"),
        c.CANT_PLAY_LANDS: Forbid(Pattern(t.PLAY_LAND), "player"),
        c.MUST_TARGET: Require(Pattern(t.TARGET, f), "player"),
        c.MAX_ATTACKERS: Forbid(Pattern(t.ATTACK), "player", Limit("combat", most=n)),
        c.EXHAUSTS_AGAIN: Permit(
            Pattern(t.ACTIVATE, other=_EXHAUST), "player", "limit", s.ONE, condition=_FIRST
        ),
        c.CANT_ATTACK_ALONE: Forbid(Pattern(t.ATTACK), limit=Limit("combat", fewest=s.Const(2))),
        c.ATTACKS_ONLY_ALONE: Forbid(Pattern(t.ATTACK), limit=Limit("combat", most=s.ONE)),
        c.CANT_BLOCK_ALONE: Forbid(Pattern(t.BLOCK), limit=Limit("combat", fewest=s.Const(2))),
        c.ATTACKS_WITH_ANY: Require(Pattern(t.ATTACK), with_others=True),
        c.ATTACK_TOLL: Forbid(Pattern(t.ATTACK, other=f), toll=Cost(generic=n)),
        c.CANT_BE_SACRIFICED: Forbid(Pattern(t.SACRIFICE)),
        c.CANT_SPEND: Forbid(Pattern(t.SACRIFICE, cause="cost")),
        c.CANT_TURN_FACE_UP: Forbid(Pattern(t.TURN_FACE_UP)),
        c.CANT_ENTER: Forbid(Pattern(t.ENTER)),
        c.CANT_BE_COPIED: Forbid(Pattern(t.COPY)),
        c.LOYAL_AT_ANY_TIME: Permit(Pattern(t.ACTIVATE, other=s.Is("loyalty ability"))),
        c.CANT_BE_TARGETED: Forbid(
            Pattern(t.TARGET, other=f and s.Or((f, s.both(s.Not(s.Is("spell")), source))))
        ),
        c.CANT_UNTAP: Forbid(Pattern(t.UNTAP)),
        c.CANT_GET_COUNTERS: Forbid(Pattern(t.COUNTERS)),
        c.CANT_DRAW: Forbid(Pattern(t.DRAW), "player"),
    }.get(rule.kind)
    return new and replace(new, condition=rule.condition or new.condition)
