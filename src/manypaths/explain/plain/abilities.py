"""Saying the abilities that take more than a template, and their modes and targets."""

import re
from dataclasses import replace

from manypaths.explain.plain import amounts, changes, events, nouns
from manypaths.explain.plain.english import WOULD, indented, listed
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition

_TIMES = {
    "once": "an additional cost, which must be paid",
    "optional": "an optional additional cost",
    "any": "an additional cost, which may be paid any number of times",
    "per extra mode": "an additional cost, for each mode after the first",
}
_ORDINALS: dict[Amount, str] = {
    s.Const(place): word
    for place, word in enumerate(("first", "second", "third", "fourth", "fifth"), 1)
}
_FRESH = {"this turn": ", not one that was chosen this turn", "ever": ", not one chosen before"}


def _script(voice: Voice, reading: Reading) -> str:
    modes = [voice.say(mode) for mode in reading["modes"]]
    if len(modes) == 1:
        anyway = "[resolves_anyway?\nthis resolves even if its target is illegal]"
        first = voice.fill("[announced?before choosing targets, {announced}\n]", reading)
        return first + modes[0] + voice.fill(anyway, reading)
    low, high = voice.say(reading["low"]), voice.say(reading["high"])
    extra = ""
    if isinstance(most := reading["high"], s.Depending):
        high, limit = voice.say(most.otherwise), "" if reading["low"] == most else "up to "
        low = high if reading["low"] == most else low
        extra = amounts.instead(voice, most, limit + voice.say(most.then))
    many = low if low == high else f"up to {high}" if low == "0" else f"from {low} to {high}"
    again = ", and the same one may be chosen again" * reading["repeat"]
    listing = "".join(indented(f"mode {at}:{indented(text)}") for at, text in enumerate(modes, 1))
    if (when := reading["at_random"]) is not None:
        again += ", at random" + ("" if when == s.AllOf(()) else f" if {voice.say(when)}")
    again += voice.fill(
        "[optional?, or none][by_opponent?, by an opponent]"
        "[distinct_targets?, each with a different target][at_once?, all followed at once]",
        reading,
    )
    return f"modes to choose: {many}{extra}{again}{_FRESH.get(reading['fresh'], '')}{listing}"


def _mode(voice: Voice, reading: Reading) -> str:
    lines = []
    for target in reading["targets"]:
        name = voice.name(target.name)
        is_several = name.startswith("each ")
        name = name.removeprefix("the ").removeprefix("each ")
        lines.append(f"{name}{'s' * (is_several and name == 'target')}: {voice.say(target)}")
    rest = "[cost?it costs this more: {cost}\n][worth?it counts as {worth}\n]{effect}"
    return "\n".join([*lines, voice.fill(rest, reading)])


def _works_from(reading: Reading, *usual: str) -> str:
    zone = reading["zone"]
    return "" if zone in (terms.BATTLEFIELD, *usual) else f" It works {nouns.within(zone)}."


def _nth_time(patterns: tuple[s.Pattern, ...], condition: Condition | None) -> str:
    """ "For the second time this turn", if a condition counts the very event that triggers."""
    match patterns, condition:
        case (watched,), s.Compare(s.Occurrences() | s.EventTotal() as so_far, "=", number):
            is_total = isinstance(so_far, s.EventTotal)
            at_once = (s.Count(s.SUBJECT), s.Count(s.OTHER))
            if number in ((s.ThatMuch(),) if is_total else at_once):
                number = s.ONE
            elif is_total:
                return ""
            counted = replace(so_far.event, merge_subjects=watched.merge_subjects)
            counted = replace(counted, merge_others=watched.merge_others)
            if counted.player == s.Among(s.PLAYER):
                counted = replace(counted, player=watched.player)
            elif counted.player not in (None, s.Among(s.YOU)):
                return ""
            if counted == watched and so_far.span == s.TURN_SO_FAR and number in _ORDINALS:
                return f" for the {_ORDINALS[number]} time this turn"
    return ""


def _triggered(voice: Voice, reading: Reading) -> str:
    patterns = reading["events"]
    when = listed((events.event(voice, pattern) for pattern in patterns), "or") or "that happens"
    if when.startswith(f"{voice.itself} "):
        when = re.sub(f" or {voice.itself} (?!or )", " or ", when)
    if reading["chapter"]:
        when = f"the lore counters on {voice.itself} reach {reading['chapter']}"
    most = reading["times_each_turn"]
    often = ("once" if most == 1 else f"{most} times") + ("" if reading["only_once"] else " a turn")
    kind = voice.fill(
        f"a triggered [is_mana?mana ]ability.[once_each_turn? It triggers only {often}.]", reading
    )
    joint = " that" if when == "it comes about" else ", while"
    nth = _nth_time(patterns, reading["only_while"])
    with voice.speaking(parties=events.parties(voice, patterns) if patterns else voice.parties):
        rest = voice.fill(
            (nth or f"[only_while?{joint} {{only_while}}]")
            + "[condition?, if {condition} (checked again as it resolves)]:{>script}",
            reading,
        )
    return f"{kind}{_works_from(reading, terms.NOWHERE)}\nwhen {when}{rest}"


def _replacement(voice: Voice, reading: Reading) -> str:
    kind = voice.fill(
        "a [prevents?prevention][!prevents?replacement][copies? and copy] effect.", reading
    )
    event = events.event(voice, reading["event"], WOULD)
    with voice.speaking(parties=events.parties(voice, (reading["event"],))):
        rest = voice.fill(
            "[condition?, and {condition}][optional?, and you choose so]"
            "[instead?, then instead]:{>effect}",
            reading,
        )
    return f"{kind}{_works_from(reading, terms.NOWHERE)}\nif {event}{rest}"


def _static(voice: Voice, reading: Reading) -> str:
    said = changes.changed(voice, reading["affects"], reading["changes"])
    lead = voice.fill("[condition?as long as {condition}, ]", reading)
    return f"a static ability.{_works_from(reading, terms.STACK)}\n{lead}{said}"


def _defining(voice: Voice, reading: Reading) -> str:
    said = changes.changed(voice, s.THIS, reading["changes"])
    return f"a characteristic-defining ability. It works in every zone.\n{said}"


def _additional(voice: Voice, reading: Reading) -> str:
    return _TIMES[reading["times"]] + voice.fill(
        ": {cost}[instead?; or else {instead}][all_modes?\nif it is paid, every mode is chosen]"
        "[return_to_hand?\nif it is paid, the spell returns to its owner's hand as it resolves]",
        reading,
    )


def _alternative(voice: Voice, reading: Reading) -> str:
    if reading["becomes"] == "mutating":
        host = nouns.phrase(voice, reading["script"].modes[0].targets[0].filter)
        return (
            voice.fill(
                "it may be cast for this instead of its mana cost: {cost}"
                "[also_from?\nit may be cast so from {also_from:zone} too]",
                reading,
            )
            + f"\nif so, it targets {host}, and merges with that, over or under it"
        )
    said = voice.fill(
        "[condition?if {condition}, ]it may be cast[becomes? {becomes}][zone? from {zone:zone}]"
        "[timing?, with the timing of {timing:a},] for this instead of its mana cost: {cost}"
        "[also_from?\nit may be cast so from {also_from:zone} too]"
        "[exile_after?\nif so, it is exiled when it leaves the stack]"
        "[script?\nif so, it does this instead as it resolves:{>script}]"
        "[added?\nif so, it also does this as it resolves:{>added}]"
        "[sequel?\nif so, once it has entered:{>sequel}]",
        reading,
    )
    if reading["changes"]:
        said += f"\nif so, {changes.changed(voice, s.CANDIDATE, reading['changes'])}"
    return said


def _companion(voice: Voice, reading: Reading) -> str:
    said = voice.say(reading["condition"]).replace(" you own", "")
    said = said.replace(" in any library or in the command zone", "")
    return f"it may be a companion, if in your starting deck {said}"


SAYERS: dict[str, Sayer] = {
    "Companion": _companion,
    "Script": _script,
    "Mode": _mode,
    "Triggered": _triggered,
    "Replacement": _replacement,
    "Static": _static,
    "Defining": _defining,
    "AdditionalCost": _additional,
    "AlternativeCost": _alternative,
}
