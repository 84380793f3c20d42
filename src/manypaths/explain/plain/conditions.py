"""Saying conditions, and that they don't hold."""

import re

from manypaths.explain.plain import amounts, choices, events, nouns
from manypaths.explain.plain.english import (
    NOT_PRESENT,
    PRESENT,
    clause,
    listed,
    plain_form,
    possessive,
    singular,
)
from manypaths.explain.plain.simplifying import parts_of
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.model.effects import THAT_KIND

_COMPARISONS = {"<": "less than ", "<=": "at most ", "=": "", ">=": "at least ", ">": "more than "}
_MARGINS = {
    "<": ("fewer", "than"), "<=": ("no more", "than"), "=": ("exactly as many", "as"),
    ">=": ("at least as many", "as"), ">": ("more", "than"),
}  # fmt: skip
_BEFORE = {"Ring-bearer": "a ", "tribute": "paid "}
_FIRST_COMBAT_IS_NOT_OVER = [
    s.Compare(s.Occurrences(s.Pattern(terms.STEP, detail=terms.BEGIN_COMBAT)), "<=", s.ONE),
    s.Compare(s.Occurrences(s.Pattern(terms.STEP, detail=terms.END_COMBAT)), "=", s.ZERO),
    s.Compare(s.Occurrences(s.Pattern(terms.STEP, detail=terms.MAIN2)), "=", s.ZERO),
]
_DENIAL = "it is not so that "


def _bound(op: str, number: int, noun: nouns.Noun) -> str:
    """ "No cards", "a card" or "at least 3 cards"."""
    if (op, number) == ("=", 0):
        return "no monarch" if noun.bare == "monarch" else f"no {noun.many}"
    if (op, number) == (">=", 1):
        return noun.one
    limit = "exactly " if op == "=" else _COMPARISONS[op].replace("less", "fewer")
    return f"{limit}{number} {noun.bare if number == 1 else noun.many}"


def _holding(voice: Voice, amount: Amount) -> tuple[Ref, str, nouns.Noun] | None:
    """A count of what some player controls, or has in a zone: who, that verb, and of what."""
    if not isinstance(amount, s.Count) or not isinstance(counted := amount.of, s.All):
        return None
    tests = parts_of(counted.filter)
    is_in_play = counted.zones == (terms.BATTLEFIELD,)
    holders = [
        test for test in tests if type(test) is (s.ControlledBy if is_in_play else s.OwnedBy)
    ]
    if len(holders) != 1 or not isinstance(holder := holders[0], s.ControlledBy | s.OwnedBy):
        return None
    rest = s.both(*(test for test in tests if test != holder))
    if holder.player not in voice.singles:
        return None
    if is_in_play:
        return holder.player, "control", nouns.noun(voice, rest, "permanent")
    if counted.zones not in ((terms.HAND,), (terms.GRAVEYARD,), (terms.LIBRARY,)):
        return None
    cards = nouns.noun(voice, rest, last="card")
    cards.after.append(f"in {'your' if holder.player == s.YOU else 'their'} {counted.zones[0]}")
    return holder.player, "have", cards


def _against_another(voice: Voice, left: Amount, op: str, right: Amount) -> str:
    """ "An opponent controls more lands than you"; empty for any other kind of comparison."""
    rivals = None
    if isinstance(right, s.Across) and right.how == ("greatest" if ">" in op else "least"):
        rivals, right = right.of, right.amount
    own, other = _holding(voice, left), _holding(voice, right)
    if own is None or other is None or (rivals and (other[0] != s.CANDIDATE or op == "=")):
        return ""
    if own[2].many.replace("your", "their") != other[2].many.replace("your", "their"):
        return ""
    more, than = _MARGINS[op]
    rival = voice.say(rivals or other[0]).replace("player other than it", "other player")
    return clause(nouns.subject(voice, own[0]), f"{own[1]} {more} {own[2].many} {than} {rival}")


def _count_is(voice: Voice, count: s.Count, op: str, number: int) -> str:
    match count.of, op, number:
        case s.Only(s.TargetsOf(spell), s.Not(wanted)), "=", 0:
            return clause(voice.say(spell), f"target nothing but {nouns.phrase(voice, wanted)}")
        case s.Only(s.Var() as group, s.ControlledBy(player)), _, _ if player in voice.singles:
            some = nouns.Noun(heads=["object"], after=[f"among {voice.say(group)}"])
            return clause(nouns.subject(voice, player), f"have {_bound(op, number, some)}")
        case s.SEARCHED, ">=", 1:
            return "a library was searched"
    held = _holding(voice, count)
    if held and (held[1] == "control" or held[0] == s.CANDIDATE):
        holder, verb, noun = held
        return clause(nouns.subject(voice, holder), f"{verb} {_bound(op, number, noun)}")
    if found := nouns.described(voice, count.of):
        is_one = number == 1 or found.bare == "monarch"
        return f"there {'is' if is_one else 'are'} {_bound(op, number, found)}"
    tense = {("=", 0): NOT_PRESENT, (">=", 1): PRESENT}.get((op, number))
    if tense and count.of == s.Host():
        return clause(voice.itself, "be attached to something", tense)
    if tense and isinstance(count.of, s.Related) and count.of.relation == "exiled as":
        return clause(voice.say(count.of.to), "be in exile", tense)
    emptiness = {("=", 0): "empty", (">=", 1): "not empty"}.get((op, number))
    said = voice.say(count.of)
    return f"{said} is {emptiness}" if emptiness and len(said) <= 2 else ""


def _is_life_of_one_player(voice: Voice, total: s.EventTotal) -> bool:
    player = total.event.player
    is_life = total.event.kind in (terms.GAIN_LIFE, terms.LOSE_LIFE) and not total.greatest
    return is_life and isinstance(player, s.Among) and player.ref in voice.singles


def _against_number(voice: Voice, left: Amount, op: str, number: int) -> str:
    """The everyday wording of a comparison with a number, if it has one."""
    is_some, is_none = (op, number) == (">=", 1), (op, number) == ("=", 0)
    if isinstance(left, s.Count):
        return _count_is(voice, left, op, number)
    if isinstance(left, s.CountersOn) and nouns.described(voice, left.of) is None:
        counter = nouns.Noun(heads=[f"{left.kind} counter".strip()])
        if left.kind == THAT_KIND:
            counter = nouns.Noun(heads=["counter"], after=["of that kind"])
        return clause(voice.say(left.of), f"have {_bound(op, number, counter)}")
    if isinstance(left, s.Variety) and left.of in voice.singles:
        quality = nouns.Noun(heads=[singular(left.quality)])
        return clause(voice.say(left.of), f"have {_bound(op, number, quality)}")
    if isinstance(left, s.EventTotal) and _is_life_of_one_player(voice, left):
        limit = "exactly " if op == "=" else _COMPARISONS[op]
        return events.happened(voice, left.event, left.span).replace(
            " life", f" {limit}{number} life", 1
        )
    if not (is_some or is_none):
        return ""
    if isinstance(left, s.TimesPaid):
        whose = "it" if left.of is None else voice.say(left.of)
        return nouns.paid_words(left.keyword, is_some, whose)
    if isinstance(left, s.ManaSpent) and not left.different:
        spent = "mana of {types:mana}[source? from {source}] was spent on {on}"
        return "no " * is_none + voice.fill(spent, Reading(left))
    if isinstance(left, s.TimesUsed) and is_none:
        return f"this has not been {left.what} this turn"
    if isinstance(left, s.Marked) and left.name not in amounts.MEASURED:
        verb = "have the " if " " in left.name else f"be {_BEFORE.get(left.name, '')}"
        tense = PRESENT if is_some else NOT_PRESENT
        return clause(nouns.any_of(voice, left.of), verb + left.name, tense)
    if isinstance(left, s.Occurrences):
        return events.happened(voice, left.event, left.span, denied=is_none)
    return ""


def _set_phrase(voice: Voice, left: Amount, op: str, right: Amount) -> str:
    """The comparisons by which a tree says "odd", "before", "greatest" and "right"."""
    match left, op, right:
        case s.Half(number, True), ">" | "<=" | "=", s.Half(halved, False) if number == halved:
            return f"{voice.say(number)} is {'odd' if op == '>' else 'even'}"
        case s.Variety(quality, among), "=", s.Count(same) if among == same:
            kinds = singular(quality)
            return f"no two of {nouns.all_of(voice, among)} have the same {kinds}"
        case s.MostAlike(quality, among), "=", s.Count(same) if among == same:
            return f"all {nouns.all_of(voice, among)} share a {singular(quality)}"
        case s.Stat("timestamp", first), "<", s.Stat("timestamp", second):
            return f"{voice.say(first)} came before {voice.say(second)}"
        case s.Stat(stat, of), "=", s.Across(how, among, s.Stat(same_stat, s.Candidate())) if (
            stat == same_stat and how != "total"
        ):
            most = f"have the {how} {amounts.stat_words(stat)}"
            if stat == "timestamp":
                most = f"be the {'newest' if how == 'greatest' else 'oldest'}"
            return clause(voice.say(of), f"{most} among {nouns.all_of(voice, among)}")
    if left == s.RIGHT_GUESSES:
        return f"the guess was {'wrong' if right == s.ZERO else 'right'}"
    return ""


def _compare(voice: Voice, reading: Reading) -> str:
    left, op, right = reading["left"], reading["op"], amounts.resolved(voice, reading["right"])
    return (
        _set_phrase(voice, left, op, right)
        or choices.margin(left, op, right)
        or _against_another(voice, left, op, right)
        or (isinstance(right, s.Const) and _against_number(voice, left, op, right.value))
        or f"{voice.say(left)} is {_COMPARISONS[op]}{voice.say(right)}"
    )


def _matches(voice: Voice, ref: Ref, wanted: Filter, tense: str = PRESENT) -> str:
    if isinstance(ref, s.AttackedBy):
        return clause(
            nouns.any_of(voice, ref.attacker), f"be attacking {nouns.phrase(voice, wanted)}", tense
        )
    if isinstance(ref, s.TargetsOf):
        return clause(voice.say(ref.spell), f"target {nouns.phrase(voice, wanted)}", tense)
    if (ref, wanted) == (s.YOU, s.Among(s.ActivePlayer())):
        return clause("it", "be your turn", tense)
    if ref == s.ActivePlayer() and isinstance(wanted, s.Among):
        return clause("it", f"be {possessive(nouns.any_of(voice, wanted.ref), 'turn')}", tense)
    if isinstance(ref, s.Related) and ref.relation == "caster of" and isinstance(wanted, s.Among):
        caster = nouns.subject(voice, wanted.ref)
        return clause(caster, f"cast {voice.say(ref.to)}", events.in_the_past(tense))
    if isinstance(ref, s.Related) and ref.relation == "enchantable by":
        return clause(voice.say(ref.to), f"could enchant {nouns.phrase(voice, wanted)}", tense)
    if tense != PRESENT and isinstance(wanted, s.Not) and nouns.described(voice, ref):
        return _passes(voice, voice.say(ref), wanted.part, PRESENT)
    who = nouns.any_of(voice, ref)
    tests = [test for test in parts_of(wanted) if test != s.Among(ref)]
    if not tests:
        return f"there is {who}" if tense == PRESENT else f"{_DENIAL}there is {who}"
    is_one = ref in voice.singles or isinstance(ref, s.Var)
    words = [test for test in tests if nouns.is_word(voice, test)]
    if words and (tense != PRESENT or not is_one):
        return _passes(voice, who, s.both(*tests), tense)
    joined = [s.both(*words)] * bool(words) + [test for test in tests if test not in words]
    if joined[1:] and (tense != PRESENT or not is_one):
        return _passes(voice, who, s.both(*tests), tense)
    said = [_passes(voice, who, test, tense) for test in joined]
    said = [
        f"({clause_text})" if said[1:] and f" or {who} " in clause_text else clause_text
        for clause_text in said
    ]
    own = [
        clause_text.removeprefix(f"{who} ")
        for clause_text in said
        if clause_text.startswith(f"{who} ")
    ]
    others = [clause_text for clause_text in said if not clause_text.startswith(f"{who} ")]
    return " and ".join([f"{who} {listed(own)}"] * bool(own) + others)


def _passes(voice: Voice, who: str, wanted: Filter, tense: str) -> str:
    """That something passes one test."""
    is_definite = not re.match("an? |any ", who)
    if isinstance(wanted, s.Not) and is_definite and not nouns.is_word(voice, wanted):
        return _passes(voice, who, wanted.part, NOT_PRESENT if tense == PRESENT else PRESENT)
    if isinstance(wanted, s.Or) and is_definite and not nouns.is_word(voice, wanted):
        options = [_passes(voice, who, option, tense) for option in wanted.parts]
        return (" or " if tense == PRESENT else " and ").join(options)
    if isinstance(wanted, s.And) and is_definite and tense == PRESENT:
        if not any(nouns.is_word(voice, test) for test in wanted.parts) and wanted.parts:
            return " and ".join(_passes(voice, who, test, tense) for test in wanted.parts)
    if isinstance(wanted, s.Satisfies) and is_definite and tense == PRESENT:
        with voice.speaking(candidate=who):
            return voice.say(wanted.condition)
    if isinstance(wanted, s.ControlledBy | s.OwnedBy):
        verb = "own" if isinstance(wanted, s.OwnedBy) else "control"
        return clause(nouns.subject(voice, wanted.player), f"{verb} {who}", tense)
    said = nouns.quality(voice, wanted)
    if not is_definite and said.startswith(("one whose ", "one for which ")):
        some = who if tense == PRESENT else re.sub("^an? ", "no ", who)
        return f"there is {some}{said.removeprefix('one')}"
    if found := re.fullmatch("one whose (.+?) is (.*)", said):
        return clause(possessive(who, found[1]), f"be {found[2]}", tense)
    if found := re.fullmatch("one that was (.*)", said):
        return clause(who, f"be {found[1]}", events.in_the_past(tense))
    if found := re.fullmatch("one that ((has|shares|targets|controls|can|could) .*)", said):
        return clause(who, plain_form(found[1]), tense)
    if said.startswith("one with "):
        return clause(who, f"have {said.removeprefix('one with ')}", tense)
    if said.startswith("one that ") and tense == PRESENT:
        return f"{who} {said.removeprefix('one that ')}"
    return clause(who, f"be {said}", tense)


def _unless(voice: Voice, reading: Reading) -> str:
    inner: Condition = reading["condition"]
    if isinstance(inner, s.Matches) and inner != s.IS_ITS_OWN:
        return _matches(voice, inner.ref, inner.filter, NOT_PRESENT)
    if isinstance(inner, s.AllOf):
        return " or ".join(_operand(voice, s.Unless(part)) for part in inner.parts) or "never"
    if isinstance(inner, s.Compare):
        if (inner.op, inner.right) == (">=", s.ONE):
            return voice.say(s.Compare(inner.left, "=", s.ZERO))
        if (inner.op, inner.right) == ("=", s.ZERO) and not isinstance(inner.left, s.Stat | s.Sum):
            return voice.say(s.some(inner.left))
    said = voice.say(inner)
    if said.count(" is ") == 1 and not re.search(r"\b(there|that) is ", said):
        return said.replace(" is ", " is not ")
    return _DENIAL + said


def _operand(voice: Voice, condition: Condition) -> str:
    said = voice.say(condition)
    is_joined = isinstance(condition, s.AllOf | s.AnyOf) or (
        isinstance(condition, s.Unless) and isinstance(condition.condition, s.AllOf)
    )
    return f"({said})" if is_joined else said


def _joined(voice: Voice, reading: Reading) -> str:
    joint = " and " if isinstance(reading.node, s.AllOf) else " or "
    parts = reading["parts"]
    is_early = joint == " and " and all(part in parts for part in _FIRST_COMBAT_IS_NOT_OVER)
    each = [
        _operand(voice, part)
        for part in parts
        if not (is_early and part in _FIRST_COMBAT_IS_NOT_OVER)
    ]
    said = joint.join(each + ["the turn's first combat is not over"] * is_early) or "always"
    return re.sub(r"\bit is (.+ turn) and it is the (?=upkeep|.* (step|phase)\b)", _whose, said)


def _whose(found: re.Match[str]) -> str:
    return f"it is {found[1].removesuffix('turn')}"


def _during(_: Voice, reading: Reading) -> str:
    if tuple(reading["steps"]) == terms.COMBAT_STEPS:
        return "it is the combat phase"
    steps = tuple(reading["steps"])
    if steps[2:] and steps == terms.STEPS[: len(steps)]:
        last = steps[-1]
        step = "beginning of combat" if last == terms.BEGIN_COMBAT else events.step_words(last)
        return f"it is the {step} or earlier"
    return f"it is the {listed(map(events.step_words, reading['steps']), 'or')}"


SAYERS: dict[str, Sayer] = {
    "Compare": _compare,
    "Matches": lambda voice, reading: _matches(voice, reading["ref"], reading["filter"]),
    "Unless": _unless,
    "AllOf": _joined,
    "AnyOf": _joined,
    "During": _during,
}
