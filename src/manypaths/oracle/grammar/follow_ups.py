"""Sentences and paragraphs, and the sentences that change the one before them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, Script, script_of
from manypaths.model.base import Ability, Change, Condition, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.kinds import CREATURE
from manypaths.oracle.grammar.preferences import FOLLOWS_ON
from manypaths.oracle.parsing.phrases import Phrase, listing


@dataclass(frozen=True)
class Conditional:
    """A sentence that begins with a condition, whose reach over what follows is in doubt."""

    effect: Effect


# A follow-up changes the sentence before it, or has no reading.
MAX_READINGS = 8
Amend = Callable[[Effect], Effect | None]


@dataclass(frozen=True)
class FollowUp:
    amend: Amend
    conditional: bool = False


_WRAPPED: dict[type, str] = {
    d.Where: "effect", d.Provided: "effect", d.About: "body", e.Do: "action", e.May: "action",
    d.Each: "effect", d.Trailing: "after", d.Dependent: "effect", d.Instead: "replacement",
}  # fmt: skip


def _with(effect: Any, /, **fields: Any) -> Effect:
    changed: Effect = replace(effect, **fields)
    return changed


def _amend_last(effect: Effect, amend: Amend) -> Effect | None:
    """Apply a change to the last instruction of a sentence."""
    changed = amend(effect)
    if changed is not None:
        return changed
    if (name := _WRAPPED.get(type(effect))) and getattr(effect, "then", e.NOTHING) == e.NOTHING:
        inner = _amend_last(getattr(effect, name), amend)
        return None if inner is None else _with(effect, **{name: inner})
    is_answered = isinstance(effect, e.If) or (
        isinstance(effect, e.May) and effect.then != e.NOTHING
    )
    if is_answered and isinstance(effect, (e.If, e.May)) and effect.otherwise == e.NOTHING:
        inner = _amend_last(effect.then, amend)
        return None if inner is None else replace(effect, then=inner)
    if isinstance(effect, e.Seq) and effect.steps:
        inner = _amend_last(effect.steps[-1], amend)
        return None if inner is None else e.Seq((*effect.steps[:-1], inner))
    return None


def _body(effect: Effect) -> Effect | None:
    """The instructions of a delayed, reflexive or replacement ability that is being drafted."""
    ability = effect.ability if isinstance(effect, (e.Establish, e.Reflex)) else None
    if isinstance(ability, d.Whenever) and isinstance(ability.script, Script):
        return ability.script.modes[0].effect
    return ability.effect if isinstance(ability, Replacement) and not ability.text else None


def _within(effect: Effect, amend: Amend, kinds: Any = (e.Establish, e.Reflex)) -> Effect | None:
    """Apply a change to the body of the ability that a sentence ends by setting up."""

    def change(last: Any) -> Effect | None:
        body = _body(last) if isinstance(last, kinds) else None
        changed = None if body is None else amend(body)
        if changed is None:
            return None
        if isinstance(last.ability, Replacement):
            return _with(last, ability=replace(last.ability, effect=changed))
        return _with(last, ability=replace(last.ability, script=script_of(changed)))

    return _amend_last(effect, change)


def anywhere(kind: type, **fields: Any) -> FollowUp:
    """A follow-up that sets fields of every node of some kind in the sentence before."""

    def amend(effect: Effect) -> Effect | None:
        changed: Effect = tree.rewrite(
            effect, lambda it: _with(it, **fields) if isinstance(it, kind) else it
        )
        return None if changed is effect else changed

    return FollowUp(amend)


def _last(kind: type, **fields: Any) -> FollowUp:
    """A follow-up that sets fields of the last instruction, which must be of some kind."""
    return FollowUp(
        lambda it: _amend_last(it, lambda x: _with(x, **fields) if isinstance(x, kind) else None)
    )


_ATTEMPTS = (
    e.Sacrifice,
    e.Discard,
    e.Move,
    e.Tap,
    e.RemoveCounters,
    e.Mill,
    e.PutCounters,
    e.Create,
)


def _outcome(branch: str, result: Effect) -> FollowUp:
    """ "If you do" and "if you don't" (118.12)."""

    def amend(effect: Effect) -> Effect | None:
        if isinstance(effect, d.OrElse) and branch == "then" and effect.then == e.NOTHING:
            return replace(effect, then=result)
        if isinstance(effect, d.Where):
            inner = amend(effect.effect)
            return None if inner is None else replace(effect, effect=inner)
        if isinstance(effect, (e.AddMana, e.RollDie)) and isinstance(result, e.Reflex):
            return e.then(effect, result)
        ends_attached = isinstance(effect, e.Seq) and isinstance(effect.steps[-1], e.Attach)
        if isinstance(effect, _ATTEMPTS) or ends_attached:
            effect = e.May(s.YOU, effect, optional=False)
        if isinstance(effect, e.Do) and isinstance(effect.action, _ATTEMPTS):
            effect = e.May(effect.players, effect.action, optional=False)
        if isinstance(effect, e.May) and getattr(effect, branch) == e.NOTHING:
            return _with(effect, **{branch: result})
        if isinstance(effect, (e.FlipCoin, e.May)) and branch == "then":  # it is nested in the last
            side = "then" if isinstance(effect, e.May) else "win"
            inner = (
                amend(getattr(effect, side)) if isinstance(getattr(effect, side), e.May) else None
            )
            return None if inner is None else _with(effect, **{side: inner})
        if (
            isinstance(effect, e.Seq)
            and effect.steps
            and isinstance(effect.steps[-1], (e.May, e.Move))
        ):
            last = amend(effect.steps[-1])
            return None if last is None else e.Seq((*effect.steps[:-1], last))
        if isinstance(effect, e.If) and effect.otherwise == e.NOTHING and branch == "then":
            inner = amend(effect.then)
            return None if inner is None else replace(effect, then=inner)
        return None

    return FollowUp(amend, True)


def _as_much(result: Effect, other: Effect) -> Effect:
    """ "Otherwise, you lose that much life": as much as the instruction not followed says."""
    if isinstance(other, (e.GainLife, e.LoseLife)):
        result = tree.substitute(result, d.Tallied(), other.amount)
    return result


def _otherwise(result: Effect) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        if isinstance(effect, (e.If, e.May)) and effect.otherwise == e.NOTHING != effect.then:
            if isinstance(effect.then, e.May):  # a card not put where it may be is "otherwise" too
                moves = isinstance(effect.then.action, e.Move) and isinstance(result, e.Move)
                if not moves or effect.then.then != e.NOTHING:
                    return None
                effect = replace(effect, then=replace(effect.then, otherwise=result))
            return replace(effect, otherwise=_as_much(result, effect.then))
        if isinstance(effect, d.Provided):
            both = amend(e.If(effect.condition, effect.effect))
            if isinstance(both, e.If):
                return d.Provided(both.then, effect.condition, both.otherwise)
        return None

    return FollowUp(amend, True)


def _flip(branch: str, result: Effect) -> FollowUp:
    return replace(_last(e.FlipCoin, **{branch: result}), conditional=True)


def _instead(condition: Condition, replacement: Effect) -> FollowUp:
    return FollowUp(lambda usual: d.Instead(usual, condition, replacement))


def _restrict(spending: e.Spending) -> FollowUp:
    def amend(effect: Effect) -> Effect | None:
        earlier = [it for it in tree.walk(effect, Ability) if isinstance(it, e.Spending)]
        if earlier and not spending.lasts:
            return None
        both = replace(earlier[0], lasts=spending.lasts) if earlier else spending
        changed: Effect = tree.rewrite(
            effect, lambda it: replace(it, spending=both) if isinstance(it, e.AddMana) else it
        )
        return None if changed is effect else changed

    return FollowUp(amend)


def _still(effect: Effect) -> Effect | None:
    """ "It's still a land" (205.1b)."""

    def keep(node: Any) -> Any:
        is_retype = isinstance(node, c.Retype)
        return replace(node, replace_types=False, replace_subtypes=False) if is_retype else node

    changed: Effect = tree.rewrite(effect, keep, Ability)
    return None if changed is effect else changed


def _reflex(condition: Condition | None, effect: Effect) -> FollowUp:
    return _outcome("then", _reflexive(condition, effect))


def _reflexive(condition: Condition | None, effect: Effect) -> Effect:
    return e.Reflex(d.Whenever(d.Watch(()), condition, script_of(effect)))


def _on_entry(changes: tuple[Change, ...]) -> FollowUp:
    """What a permanent "is" applies as it enters (611.2e)."""

    def amend(last: Effect) -> Effect | None:
        enters = isinstance(last, e.Move) and last.zone == terms.BATTLEFIELD
        return _with(last, changes=changes) if enters else None

    return FollowUp(lambda it: _amend_last(it, amend))


def _token_has(abilities: tuple[Ability, ...]) -> FollowUp:
    def amend(last: Effect) -> Effect | None:
        if not isinstance(last, e.Create) or last.token is None or last.others:
            return None
        return replace(last, token=replace(last.token, abilities=last.token.abilities + abilities))

    return FollowUp(lambda it: _amend_last(it, amend))


def _countered_to(zone: str, place: str = "") -> FollowUp:
    return anywhere(e.Counter, zone=zone, place=place)


def _likewise(players: Ref) -> FollowUp:
    return FollowUp(
        lambda it: None if tree.contains(it, s.Target) else e.then(it, e.Do(players, it))
    )


def _again_for(*kinds: d.Noun) -> FollowUp:
    """ "Repeat this process for an enchantment and a planeswalker", where it was for a creature."""

    def amend(effect: Effect) -> Effect | None:
        same = tree.rewrite(effect, lambda it: d.THAT_PLAYER if isinstance(it, s.Target) else it)
        others = [tree.substitute(same, CREATURE, it.filter) for it in kinds]
        return None if same in others else e.then(effect, *others)

    return FollowUp(amend)


def _only_once(effect: Effect) -> Effect | None:
    if isinstance(effect, d.Where):
        inner = _only_once(effect.effect)
        return None if inner is None else replace(effect, effect=inner)
    return replace(effect, action=e.Once(effect.action)) if isinstance(effect, e.May) else None


def _same_for(keywords: tuple[tuple[Ability, ...] | str, ...]) -> FollowUp:
    """ "The same is true for flying, ...", where it was said of one keyword."""

    def amend(effect: Effect) -> Effect | None:
        old = [it for it in tree.walk(effect) if isinstance(it, (c.Grant, s.HasKeyword))]
        if [type(it) for it in old] != [c.Grant, s.HasKeyword]:
            return None
        holders = [
            it for it in tree.walk(effect) if isinstance(it, s.All) and old[1] in tree.walk(it)
        ]
        steps = [effect]
        for new in keywords:
            if not isinstance(new, str):
                granting = tree.substitute(effect, old[0], c.Grant(new))
                steps.append(tree.substitute(granting, old[1], s.HasKeyword(new[0].keyword)))
            elif len(holders) == 1:  # 702.1c
                granting = tree.substitute(effect, old[0], c.Borrow(holders[0], new))
                steps.append(tree.substitute(granting, old[1], s.ANYTHING))
            else:
                return None
        return e.then(*steps)

    return FollowUp(amend)


follow_up = Phrase("follow-up", "if you do, draw a card")
follow_up.add(
    "if ( you do / they do / that player does / the player does ) , <statement>",
    lambda it: _outcome("then", it),
)
follow_up.add(
    "if ( you don't / they don't / that player doesn't / the player doesn't ) , <statement>",
    lambda it: _outcome("otherwise", it),
)
follow_up.add(
    "if ( you / they / that player / the player ) can't , <statement>",
    lambda it: _outcome("otherwise", it),
)
follow_up.add(
    "when you <done-this-way> , <statement>",
    lambda did, it: FollowUp(
        lambda usual: e.then(usual, e.If(s.Matches(s.YOU, s.Satisfies(did)), _reflexive(None, it)))
    ),
)
follow_up.add(
    "( it's / he|she 's / that creature is / each of them is / they're ) <identity>", _on_entry
)
follow_up.add(
    "it has <grants> and is <identity>", lambda has, changes: _on_entry((c.Grant(has), *changes))
)
follow_up.add("( it has / they have / those tokens have ) <grants>", _token_has)
follow_up.add(
    "if that spell is countered this way , exile it instead of putting it into its owner 's"
    " graveyard",
    _countered_to(terms.EXILE),
)
for _words, _zone, _place in (
    ("into its owner 's hand", terms.HAND, ""),
    ("on top of its owner 's library", terms.LIBRARY, "top"),
    ("on the bottom of its owner 's library", terms.LIBRARY, "bottom"),
):
    follow_up.add(
        f"if that spell is countered this way , put it {_words} instead of into that player 's"
        " graveyard",
        _countered_to(_zone, _place),
    )
follow_up.add("<player> does the same", _likewise)
follow_up.add("then repeat this process for a|an <head> and a|an <head>", _again_for)
likewise = Phrase("likewise", "flying")  # a keyword, or the rule of a family of them
likewise.add("<granted>", lambda it: it)
likewise.add("landwalk", "702.14")
likewise.add("protection", "702.16")
listing("likewise-list", "likewise", "and")
follow_up.add("the same is true for <likewise-list>", _same_for)
follow_up.add(
    "do this only once each turn",
    FollowUp(_only_once),
)
follow_up.add(
    "if two or more creatures are tied for least|greatest <stat> , you choose one of them",
    lambda _: FollowUp(lambda it: it if tree.contains(it, s.Across) else None),
)
follow_up.add("when you do , [if <condition> ,] <statement>", _reflex)
follow_up.add("otherwise , <statement>", _otherwise)
follow_up.add("if you win the flip , <statement>", lambda it: _flip("win", it))
follow_up.add("if you lose the flip , <statement>", lambda it: _flip("lose", it))
follow_up.add("if <condition> , ( <statement> instead / instead <statement> )", _instead)
follow_up.add("<statement> instead if <condition>", lambda it, test: _instead(test, it))
follow_up.add(
    "( it / they / that creature ) can't be regenerated", _last(e.Destroy, no_regeneration=True)
)
follow_up.add(
    "you may choose new targets for the copy|copies", anywhere(e.CopySpell, new_targets=True)
)
follow_up.add("the copy targets <object>", lambda it: _last(e.CopySpell, onto=it))
follow_up.add("<spending>", _restrict)
follow_up.add("( it's still a land / they're still lands )", FollowUp(_still))

sentence = Phrase("sentence", "draw a card .")
sentence.add("<follow-up> .", lambda it: it, prefer=FOLLOWS_ON)
sentence.add("[then] <statement> .", lambda it: it)
sentence.add(
    "<player> draws cards equal to half <term> and loses half their life . round up each time .",
    lambda who, n: e.Do(
        who, e.then(e.Draw(s.Half(n, True)), e.LoseLife(s.Half(s.Stat("life", s.ACTOR), True)))
    ),
)
sentence.add("[then] if <condition> , <statement> .", lambda test, it: Conditional(e.If(test, it)))
sentence.add(
    "if an ability of a|an <kind> is countered this way , that permanent <timed> .",
    lambda noun, timed: e.Apply(
        s.Only(
            s.Related("source of", d.ThisWay("countered")),
            s.both(noun.filter, s.InZone(terms.BATTLEFIELD)),
        ),
        timed[0],
        timed[1],
    ),
)
sentence.add(
    "if you search|searched your library this way , shuffle .",
    e.If(s.some(s.Count(s.SEARCHED)), e.Shuffle()),
)


@dataclass(frozen=True)
class Paragraph:
    """The sentences so far. `open` means that the last began with a condition."""

    done: tuple[Effect, ...]
    open: bool = False

    def effect(self) -> Effect:
        whole = e.then(*self.done)
        return e.Repeat(None, whole) if tree.contains(whole, e.Again) else whole


def _continue(so_far: Paragraph, new: Effect | Conditional | FollowUp) -> Paragraph | None:
    effect = new.effect if isinstance(new, Conditional) else new
    if not so_far.done:
        return None if isinstance(effect, FollowUp) else Paragraph((effect,), effect is not new)
    *earlier, last = so_far.done
    if isinstance(effect, FollowUp):
        amended = _each_reading(last, lambda it: [effect.amend(it) or _within(it, effect.amend)])
        return (
            None
            if amended is None
            else Paragraph((*earlier, amended), so_far.open or effect.conditional)
        )
    if (reflexive := _within(last, lambda it: _after(it, effect), e.Reflex)) is not None:
        return Paragraph((*earlier, reflexive), so_far.open)  # 603.12
    return _next_sentence(so_far, effect, effect is not new)


def _next_sentence(so_far: Paragraph, effect: Effect, is_conditional: bool) -> Paragraph | None:
    """After a delayed ability, a sentence may be a part of that, or the next instruction."""
    *earlier, last = so_far.done

    def beside(it: Effect) -> Effect:
        return d.Trailing(it, effect) if so_far.open and not is_conditional else e.then(it, effect)

    def inside(it: Effect) -> Effect | None:
        return _within(it, lambda body: _after(body, d.Dependent(effect)))

    if isinstance(last, d.Alternatives) or inside(last) is not None:
        both = _each_reading(last, lambda it: [inside(it), beside(it)])
        return None if both is None else Paragraph((*earlier, both), so_far.open or is_conditional)
    if so_far.open and not is_conditional:
        return Paragraph((*earlier, beside(last)), True)
    return Paragraph((*so_far.done, effect), is_conditional)


def _after(body: Effect, new: Effect) -> Effect:
    last = body.steps[-1] if isinstance(body, e.Seq) else body
    is_open = isinstance(last, e.If) or getattr(last, "then", e.NOTHING) != e.NOTHING
    is_conditional = isinstance(new.effect if isinstance(new, d.Dependent) else new, e.If)
    return d.Trailing(body, new) if is_open and not is_conditional else e.then(body, new)


def _each_reading(effect: Effect, go_on: Callable[[Effect], list[Effect | None]]) -> Effect | None:
    options = effect.options if isinstance(effect, d.Alternatives) else (effect,)
    found = [it for option in options for it in go_on(option) if it is not None][:MAX_READINGS]
    return d.Alternatives(tuple(found)) if len(found) > 1 else next(iter(found), None)


sentences = Phrase("sentences", "draw a card .")
sentences.add("<sentence>", lambda it: _continue(Paragraph(()), it))
sentences.add("<sentences> <sentence>", _continue)

paragraph = Phrase("paragraph", "draw a card .")
paragraph.add("<sentences>", Paragraph.effect)


@paragraph.rule("<paragraph> <table-row>", "Roll a d20.\n1—20 | Draw a card.")
def _add_row(effect: Effect, row: tuple[int, int, Effect]) -> Effect | None:
    """A die's table of results (706.3a), whose rows must follow on."""

    def amend(roll: Effect) -> Effect | None:
        if isinstance(roll, e.RollDie) and row[0] == (roll.tops[-1] if roll.tops else 0) + 1:
            return replace(roll, tops=(*roll.tops, row[1]), rows=(*roll.rows, row[2]))
        return None

    return _amend_last(effect, amend)


def _row(low: s.Const, high: s.Const | None, result: Paragraph) -> tuple[int, int, Effect] | None:
    if not isinstance(low, s.Const) or not isinstance(high or low, s.Const):
        return None
    return low.value, (high or low).value, result.effect()


table_row = Phrase("table-row", "1—9 | draw a card .")
table_row.add("<number> [—|– <number>] | <sentences>", _row)
