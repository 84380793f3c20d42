"""Saying numbers, and the conditions that compare them."""

import re

from manypaths.explain.plain import choices, events, nouns
from manypaths.explain.plain.english import clause, listed, plural, possessive, with_article
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Filter

_COMPARISONS = {"<": "less than ", "<=": "at most ", "=": "", ">=": "at least ", ">": "more than "}
_STATS = {
    "life": "life total", "starting life": "starting life total", "timestamp": "timestamp",
    "modes chosen": "number of chosen modes", "turns begun": "number of turns so far",
    "commander casts": "number of casts from the command zone", "x": "value of X",
    "all commander casts": "number of commander casts", "commanders": "number of commanders",
    "unlocked doors": "number of unlocked doors",
    "mutations": "number of mutations",
    "noted types": "number of noted creature types",
    "toxic value": "total toxic value",
    "cards exiled": "number of cards exiled so far",
    "villainous repeats": "number of additional times to face a villainous choice",
}  # fmt: skip
_MEASURED = ("level", "speed", "temptations", "dungeons completed")  # not just yes or no
_BEFORE = {"Ring-bearer": "a", "tribute": "paid"}
_MASS_NOUNS = ("life", "damage", "mana")
_DENIAL = "it is not so that "


def resolved(voice: Voice, amount: Amount) -> Amount:
    """An amount without the steps that only the engine needs."""
    if isinstance(amount, s.Result) and amount.name in voice.constants:
        return voice.constants[amount.name]
    if isinstance(amount, s.Product) and amount.left == s.ONE:
        return resolved(voice, amount.right)
    return amount


def so_many(voice: Voice, amount: Amount, noun: str) -> str:
    """ "A card", "X cards", "2 life for each opponent", or "cards equal to its power"."""
    amount, is_mass = resolved(voice, amount), noun in _MASS_NOUNS
    many = noun if is_mass else plural(noun)
    each, counted = (
        (amount.left, amount.right) if isinstance(amount, s.Product) else (s.ONE, amount)
    )
    if isinstance(counted, s.Count) and isinstance(each, s.Const):
        if found := nouns.described(voice, counted.of):
            return f"{so_many(voice, each, noun)} for each {found.bare}"
    if (word := choices.voted_word(counted)) and isinstance(each, s.Const):
        return f"{so_many(voice, each, noun)} for each “{word}” vote"
    if amount == s.ONE and not is_mass:
        return with_article(noun)
    if isinstance(amount, s.ThatMuch):
        return f"that {'much' if is_mass else 'many'} {many}"
    said = voice.say(amount)
    if amount == s.ANY_NUMBER:
        return f"any {'amount' if is_mass else 'number'} of {many}"
    if said == "1" and not is_mass:
        return with_article(noun)
    return f"{many} equal to {said}" if " " in said else f"{said} {many}"


def negated(amount: Amount) -> Amount | None:
    """What an amount is the negative of, if it is written so."""
    if isinstance(amount, s.Const) and amount.value < 0:
        return s.Const(-amount.value)
    if isinstance(amount, s.Product) and (left := negated(amount.left)):
        return amount.right if left == s.ONE else s.Product(left, amount.right)
    if isinstance(amount, s.Depending) and (then := negated(amount.then)):
        otherwise = s.ZERO if amount.otherwise == s.ZERO else negated(amount.otherwise)
        return otherwise and s.Depending(amount.condition, then, otherwise)
    return None


def _operand(voice: Voice, amount: Amount) -> str:
    is_compound = isinstance(resolved(voice, amount), s.Sum | s.Product | s.Depending)
    return f"({voice.say(amount)})" if is_compound else voice.say(amount)


def _sum(voice: Voice, reading: Reading) -> str:
    left, right = reading["left"], reading["right"]
    less = negated(right)
    first = _operand(voice, left) if isinstance(left, s.Depending) else voice.say(left)
    return f"{first} {'minus' if less else 'plus'} {_operand(voice, less or right)}"


def _product(voice: Voice, reading: Reading) -> str:
    left, right = reading["left"], reading["right"]
    if left in (s.ONE, s.Product(s.Const(-1), s.Const(-1))):
        return voice.say(right)
    times = {s.Const(2): "twice", s.Const(-1): "minus"}.get(left)
    return f"{times or f'{_operand(voice, left)} times'} {_operand(voice, right)}"


def _count(voice: Voice, reading: Reading) -> str:
    found = nouns.described(voice, reading["of"])
    if word := choices.voted_word(reading.node):
        return f"the number of “{word}” votes"
    if found is None:
        return f"the number of {nouns.as_several(nouns.all_of(voice, reading['of']))}"
    return f"the number of {found.many}"


def _stat(voice: Voice, reading: Reading) -> str:
    stat, found = (
        _STATS.get(reading["stat"], reading["stat"]),
        nouns.described(voice, reading["of"]),
    )
    if reading["greatest"]:
        return f"the greatest {stat} among {nouns.all_of(voice, reading['of'])}"
    are_several = found is not None or isinstance(reading["of"], s.Involved)
    if are_several or voice.say(reading["of"]).startswith("each "):
        return f"the total {stat} of {nouns.all_of(voice, reading['of'])}"
    return possessive(voice.say(reading["of"]), stat)


def _rolled(voice: Voice, reading: Reading) -> str:
    results, different = reading["results"], reading["different"]
    if len(results) == 1:
        return f"the number of dice that show {results[0]}"
    if results[0] > 1:
        return f"the number of results of {results[0]} or more"
    parity = "" if results[1] == results[0] + 1 else ("even ", "odd ")[results[0] % 2]
    return f"the number of {'different ' * different}{parity}results"


def _result(voice: Voice, reading: Reading) -> str:
    name = reading["name"]
    if name in choices.NUMBERS:
        return choices.NUMBERS[name] + voice.fill("[by? for {by}]", reading)
    if name == s.AS_CAST.name:
        return "what was noted as this was cast"
    if name == s.REFUSALS.name:
        return "the number of times they declined"
    if name == "excess":
        return "the excess damage"
    if name in voice.constants:
        return voice.say(voice.constants[name])
    return voice.letter(name, True) + " (for all players)" * (
        reading["pooled"] and voice.actor != "you"
    )


def _marked(voice: Voice, reading: Reading) -> str:
    name, of = reading["name"], voice.say(reading["of"])
    return possessive(of, f"number of {name}" if name in _MEASURED[2:] else name)


def _variety(voice: Voice, reading: Reading) -> str:
    quality, among = reading["quality"], nouns.all_of(voice, reading["of"])
    if quality == "party":
        return f"the size of the party among {among}"
    return f"the number of different {quality.removesuffix('s')}s among {among}"


def _assortment(voice: Voice, reading: Reading) -> str:
    among = nouns.all_of(voice, reading["of"])
    slots = "; ".join(voice.say(test) for test in reading["filters"])
    return f"the number of these that can each be a different one of {among} ({slots})"


def _most_alike(voice: Voice, reading: Reading) -> str:
    quality, among = reading["quality"].removesuffix("s"), nouns.all_of(voice, reading["of"])
    return f"the greatest number, among {among}, that have a {quality} in common"


def _bound(op: str, number: int, noun: nouns.Noun) -> str:
    """ "No cards", "a card" or "at least 3 cards"."""
    if (op, number) in (("=", 0), ("<=", 0), ("<", 1)):
        return f"no {noun.many}"
    if (op, number) in ((">=", 1), (">", 0)):
        return noun.one
    limit = "exactly " if op == "=" else _COMPARISONS[op].replace("less", "fewer")
    return f"{limit}{number} {noun.bare if number == 1 else noun.many}"


def _against_number(voice: Voice, left: Amount, op: str, number: int) -> str:
    """The everyday wording of a comparison with a number, if it has one."""
    is_some, is_none = (op, number) == (">=", 1), (op, number) == ("=", 0)
    if isinstance(left, s.Count) and (found := nouns.described(voice, left.of)):
        for owner in ("you", "they"):
            if f"{owner} control" in found.after:
                found.after.remove(f"{owner} control")
                return f"{owner} control {_bound(op, number, found)}"
        is_one = number == 1 and op != "<"
        return f"there {'is' if is_one or (op, number) == ('>', 0) else 'are'} " + _bound(
            op, number, found
        )
    if isinstance(left, s.CountersOn) and nouns.described(voice, left.of) is None:
        counter = nouns.Noun(heads=[f"{left.kind} counter".strip()])
        return clause(voice.say(left.of), f"have {_bound(op, number, counter)}")
    if isinstance(left, s.TimesPaid) and (is_some or is_none):
        whose = "it" if left.of is None else voice.say(left.of)
        return nouns.paid_words(left.keyword, is_some, whose)
    if isinstance(left, s.ManaSpent) and not left.different and (is_some or is_none):
        spent = "mana of {types:mana}[source? from {source}] was spent on {on}"
        return "no " * is_none + voice.fill(spent, Reading(left))
    if isinstance(left, s.TimesUsed) and is_none:
        return f"this has not been {left.what} this turn"
    if isinstance(left, s.Marked) and left.name not in _MEASURED and (is_some or is_none):
        yes, no = ("have the", "don't have the") if " " in left.name else ("be", "be not")
        yes, no = (f"{it} {_BEFORE.get(left.name, '')}".strip() for it in (yes, no))
        return clause(nouns.any_of(voice, left.of), f"{yes if is_some else no} {left.name}")
    if isinstance(left, s.Occurrences) and (is_some or is_none):
        happened = events.happened(voice, left.event, left.span)
        return happened if is_some else f"it is not so that {happened}"
    return ""


def _compare(voice: Voice, reading: Reading) -> str:
    left, op, right = reading["left"], reading["op"], resolved(voice, reading["right"])
    if (
        isinstance(left, s.Stat)
        and isinstance(right, s.Stat)
        and (left.stat, op) == ("timestamp", "<")
    ):
        return f"{voice.say(left.of)} came before {voice.say(right.of)}"
    if said := choices.margin(left, op, right):
        return said
    if left == s.RIGHT_GUESSES:
        return f"the guess was {'wrong' if right == s.ZERO else 'right'}"
    if isinstance(right, s.Const) and (said := _against_number(voice, left, op, right.value)):
        return said
    return f"{voice.say(left)} is {_COMPARISONS[op]}{voice.say(right)}"


def _matches(voice: Voice, reading: Reading) -> str:
    ref, wanted = reading["ref"], reading["filter"]
    if isinstance(ref, s.AttackedBy):
        return f"{voice.say(ref.attacker)} is attacking {nouns.phrase(voice, wanted)}"
    if isinstance(ref, s.TargetsOf):
        return f"{voice.say(ref.spell)} targets {nouns.phrase(voice, wanted)}"
    if ref == s.ActivePlayer() and isinstance(wanted, s.Among):
        return f"it is {possessive(nouns.any_of(voice, wanted.ref), 'turn')}"
    if (ref, wanted) == (s.YOU, s.Among(s.ActivePlayer())):
        return "it is your turn"
    who = nouns.any_of(voice, ref)
    parts = [it for it in nouns.parts_of(wanted) if it != s.Among(ref)]
    if ref not in (
        s.THIS,
        s.YOU,
        s.CANDIDATE,
        s.ACTOR,
        s.PLAYER,
        s.Host(),
    ) and not voice.is_one_target(ref):
        is_tested = len(parts) == 1 and nouns.described(voice, ref) is not None
        if is_tested and isinstance(parts[0], s.Satisfies):
            return f"there is {who} for which {voice.say(parts[0].condition)}"
        return _is(voice, who, wanted)
    words = [it for it in parts if nouns.is_word(voice, it)]
    said = [_is(voice, who, s.both(*words))] if words else []
    for part in [it for it in parts if it not in words]:
        if isinstance(part, s.Satisfies):
            own = tree.substitute(part.condition, s.CANDIDATE, ref, (s.Satisfies, s.Across))
            said.append(voice.say(own))
        else:
            said.append(_is(voice, who, part))
    return " and ".join(said) or f"there is {who}"


def _is(voice: Voice, who: str, wanted: Filter) -> str:
    said = nouns.quality(voice, wanted)
    if isinstance(wanted, s.ControlledBy):
        return clause(nouns.subject(voice, wanted.player), f"control {who}")
    if isinstance(wanted, s.HasKeyword):
        return clause(who, f"have {wanted.keyword}")
    if said.startswith("one whose ") and " is " in said:
        what, _, rest = said.removeprefix("one whose ").partition(" is ")
        return f"{possessive(who, what)} is {rest}"
    if said.startswith("one that "):
        return f"{who} {said.removeprefix('one that ')}".replace("you has", "you have")
    return clause(who, f"be {said.replace('a monarch', 'the monarch')}")


def _across(voice: Voice, reading: Reading) -> str:
    how, among, amount = reading["how"], nouns.all_of(voice, reading["of"]), reading["amount"]
    if isinstance(amount, s.Stat) and amount.of == s.CANDIDATE:
        return f"the {how} {_STATS.get(amount.stat, amount.stat)} among {among}"
    return f"the {how}, among {among}, of {voice.say(amount)}"


def _unless(voice: Voice, reading: Reading) -> str:
    inner: Condition = reading["condition"]
    if isinstance(inner, s.Compare) and (inner.op, inner.right) == (">=", s.ONE):
        if said := _against_number(voice, inner.left, "=", 0):
            return said
    if isinstance(inner, s.AnyOf):
        return " and ".join(voice.say(s.Unless(it)) for it in inner.parts)
    if isinstance(inner, s.Compare) and inner.op == ">=":
        return voice.say(s.Compare(inner.left, "<", inner.right))
    said = voice.say(inner)
    if said.startswith(_DENIAL) and not isinstance(inner, s.AllOf):
        return said.removeprefix(_DENIAL)
    if said.startswith("it is ") and not isinstance(inner, s.AllOf | s.AnyOf):
        return f"it is not {said.removeprefix('it is ')}"
    return _DENIAL + said


def _joined(voice: Voice, reading: Reading) -> str:
    parts = [it for it in reading["parts"] if it != s.AllOf(())]
    said = [voice.say(it) for it in parts]
    said = [
        f"({it})" if said[1:] and re.search(" and | or | for which ", it) else it for it in said
    ]
    return (" and " if isinstance(reading.node, s.AllOf) else " or ").join(said) or "always"


def _happened(voice: Voice, reading: Reading) -> str:
    return events.happened(voice, reading["event"], reading["span"])


def _event_total(voice: Voice, reading: Reading) -> str:
    happened = _happened(voice, reading)
    if " life" in happened or " damage" in happened:
        return f"the amount by which {happened}"
    return f"the total from each time that {happened}"


_UNDERGONE = {terms.DAMAGE: "dealt damage", terms.ATTACK: "attacked"}


def _involved(voice: Voice, reading: Reading) -> str:
    parties = {"subject": "objects", "other": "other parties", "player": "players"}
    if reading["party"] == "other" and reading["event"].kind in _UNDERGONE:
        return f"those {_UNDERGONE[reading['event'].kind]} when {_happened(voice, reading)}"
    return f"the {parties[reading['party']]} involved when {_happened(voice, reading)}"


def _during(_: Voice, reading: Reading) -> str:
    if tuple(reading["steps"]) == terms.COMBAT_STEPS:
        return "it is during combat"
    return f"it is the {listed(map(events.step_words, reading['steps']), 'or')}"


SAYERS: dict[str, Sayer] = {
    "Const": lambda _, it: "any number" if it["value"] == s.ANY_NUMBER.value else str(it["value"]),
    "Sum": _sum,
    "Product": _product,
    "Count": _count,
    "Stat": _stat,
    "Rolled": _rolled,
    "Result": _result,
    "AtLeastZero": lambda voice, it: f"{_operand(voice, it['of'])} (at least 0)",
    "Marked": _marked,
    "MostAlike": _most_alike,
    "Assortment": _assortment,
    "Variety": _variety,
    "Occurrences": lambda voice, it: f"the number of times {_happened(voice, it)}",
    "EventTotal": lambda voice, reading: (
        _event_total(voice, reading)
        + voice.fill("[greatest? (only the greatest single amount)]", reading)
    ),
    "Involved": _involved,
    "Across": _across,
    "Compare": _compare,
    "Matches": _matches,
    "Unless": _unless,
    "AllOf": _joined,
    "AnyOf": _joined,
    "During": _during,
}
