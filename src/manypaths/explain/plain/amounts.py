"""Saying numbers."""

import re
from dataclasses import replace

from manypaths.explain.plain import choices, events, nouns
from manypaths.explain.plain.english import plural, possessive, singular, with_article
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount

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
MEASURED = ("level", "speed", "temptations", "dungeons completed")  # not just yes or no
_MASS_NOUNS = ("life", "damage", "mana")


def stat_words(stat: str) -> str:
    return _STATS.get(stat, stat)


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
    if isinstance(amount, s.Depending) and isinstance(amount.then, s.Const):
        if amount.otherwise == s.ZERO:
            return f"{so_many(voice, amount.then, noun)} (only if {voice.say(amount.condition)})"
        if isinstance(amount.otherwise, s.Const):
            then = voice.say(amount.then)
            return so_many(voice, amount.otherwise, noun) + instead(voice, amount, then)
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
    is_compound = isinstance(resolved(voice, amount), s.Sum | s.Product)
    return f"({voice.say(amount)})" if is_compound else voice.say(amount)


def _sum(voice: Voice, reading: Reading) -> str:
    left, right = reading["left"], reading["right"]
    less = negated(right)
    return f"{voice.say(left)} {'minus' if less else 'plus'} {_operand(voice, less or right)}"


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
        said = nouns.all_of(voice, reading["of"])
        is_noun = re.match(r"those |(the )?\w+s\b(?<!this)", said)
        return f"the number of {said.removeprefix('the ') if is_noun else f'objects in {said}'}"
    return f"the number of {found.many}"


def _stat(voice: Voice, reading: Reading) -> str:
    stat, found = stat_words(reading["stat"]), nouns.described(voice, reading["of"])
    if reading["greatest"]:
        return f"the greatest {stat} among {nouns.all_of(voice, reading['of'])}"
    is_a_group = isinstance(reading["of"], s.Var) and reading["of"].name in voice.groups
    if found is not None or is_a_group or voice.say(reading["of"]).startswith(("each ", "those ")):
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
    whose = voice.fill("[by? (that of {by})]", reading)
    is_pooled = reading["pooled"] and voice.actor != "you"
    return voice.letter(name, True) + whose + " (for all players)" * is_pooled


def _marked(voice: Voice, reading: Reading) -> str:
    name, of = reading["name"], voice.say(reading["of"])
    if name == "temptations":
        return f"the number of times that the Ring has tempted {of}"
    return possessive(of, f"number of {name}" if name in MEASURED[2:] else name)


def _variety(voice: Voice, reading: Reading) -> str:
    quality, among = reading["quality"], nouns.all_of(voice, reading["of"])
    if quality == "party":
        return f"the size of the party among {among}"
    if quality == "counters":
        return f"the number of kinds of counter on {among}"
    if reading["of"] in voice.singles:
        return f"the number of {plural(singular(quality))} that {among} has"
    if quality == "objects" and isinstance(reading["of"], s.TargetsOf):
        return f"the number of different things that {voice.say(reading['of'].spell)} targets"
    return f"the number of different {plural(singular(quality))} among {among}"


def _assortment(voice: Voice, reading: Reading) -> str:
    among = nouns.all_of(voice, reading["of"])
    slots = "; ".join(voice.say(test) for test in reading["filters"])
    return f"the number of these that can each be a different one of {among} ({slots})"


def _most_alike(voice: Voice, reading: Reading) -> str:
    quality, among = singular(reading["quality"]), nouns.all_of(voice, reading["of"])
    return f"the greatest number, among {among}, that have a {quality} in common"


def _across(voice: Voice, reading: Reading) -> str:
    how, among, amount = reading["how"], nouns.all_of(voice, reading["of"]), reading["amount"]
    if isinstance(amount, s.Stat) and amount.of == s.CANDIDATE:
        return f"the {how} {stat_words(amount.stat)} among {among}"
    found = nouns.described(voice, reading["of"])
    one = f"any one {found.bare}" if found else f"any one of {among}"
    with voice.speaking(candidate=voice.say(reading["of"]) if how == "total" else one):
        each = voice.say(amount)
    if re.match("the (number|amount|total) ", each):
        return f"the {how} {each.removeprefix('the ').removeprefix('total ')}"
    each = voice.say(amount)
    if re.fullmatch(r"its \w+", each):
        return f"the {how} {each.removeprefix('its ')} among {among}"
    return f"the {how}, among {among}, of {each}"


def _depending(voice: Voice, reading: Reading) -> str:
    condition, then, otherwise = reading["condition"], reading["then"], reading["otherwise"]
    if isinstance(condition, s.Compare) and (condition.left, condition.right) == (then, otherwise):
        if extreme := {"<": "lesser", ">": "greater"}.get(condition.op[0]):
            return f"the {extreme} of {voice.say(then)} and {voice.say(otherwise)}"
    if otherwise == s.ZERO:
        return f"{voice.say(then)} (only if {voice.say(condition)})"
    return f"{voice.say(otherwise)}{instead(voice, reading.node, voice.say(then))}"


def instead(voice: Voice, amount: s.Depending, then: str) -> str:
    return f" (or {then}, if {voice.say(amount.condition)})"


def _event_total(voice: Voice, reading: Reading) -> str:
    event, span = reading["event"], reading["span"]
    if not reading["greatest"]:
        event = replace(
            event, merge_subjects=True, merge_others=event.other is not None, merge_players=True
        )
    happened = events.happened(voice, event, span).replace("one or more ", "")
    found = re.fullmatch(
        r"(.*?) (gained|lost|paid|dealt|got) (.*?(?:life|damage|counters))(.*)", happened
    )
    if event.kind == terms.CAST and event.subject is None and span == s.TURN_SO_FAR:
        caster = nouns.phrase(voice, event.player or s.ANYTHING, "player")
        return f"the mana spent on spells by {caster} {span.period}"
    if found is None:
        most = "greatest amount" if reading["greatest"] else "total"
        return f"the {most} from the times when {happened}"
    doer, verb, what, rest = found.groups()
    if reading["greatest"]:
        return f"the most {what} that {doer} {verb} at one time{rest}"
    amount = f"the {'number' if what.endswith('counters') else 'amount'} of {what}"
    return f"{amount} {verb}{rest}" if doer == "sources" else f"{amount} that {doer} {verb}{rest}"


SAYERS: dict[str, Sayer] = {
    "Const": lambda _, reading: (
        "any number" if reading["value"] == s.ANY_NUMBER.value else str(reading["value"])
    ),
    "Sum": _sum,
    "Product": _product,
    "Count": _count,
    "Stat": _stat,
    "Rolled": _rolled,
    "Result": _result,
    "AtLeastZero": lambda voice, reading: f"{_operand(voice, reading['of'])} (at least 0)",
    "Marked": _marked,
    "MostAlike": _most_alike,
    "Assortment": _assortment,
    "Variety": _variety,
    "Occurrences": lambda voice, reading: (
        f"the number of times {events.happened(voice, reading['event'], reading['span'])}"
    ),
    "EventTotal": _event_total,
    "Depending": _depending,
    "Across": _across,
}
