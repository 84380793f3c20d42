"""Saying what can't, must or may happen."""

from manypaths.explain.plain import nouns
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import restrictions, terms

# What follows the verb, by the kind of event and the role of what is affected.
_PARTIES = {
    (terms.ATTACK, "subject"): "[other? {other}]",
    (terms.ATTACK, "other"): "[subject? by {subject:creatures}]",
    (terms.ATTACK, "player"): "[other? {other}][subject? with {subject:creatures}]",
    (terms.BLOCK, "subject"): "[other? {other:creatures}]",
    (terms.BLOCK, "other"): "[subject? by {subject:creatures}]",
    (terms.BLOCK, "player"): "[other? {other:creatures}][subject? with {subject:creatures}]",
    (terms.COUNTERS, "subject"): "[detail? of the kind {detail}]",
    (terms.PREVENT, "subject"): "[detail?, if it is {detail} damage]",
    (terms.PREVENT, "player"): "[detail?, if it is {detail} damage]",
}
_OTHERS = {terms.ACTIVATE: "ability", terms.PREVENT: "permanent or player"}
_CONDITION = "[condition?, if {condition}]"
_CAUSES = {
    "": "",
    "cost": " to cast a spell or activate an ability",
    "untap step": " in the untap step",
    "no life": " for having no life",
}


def _doing(voice: Voice, rule: Reading) -> str:
    """The event, as a verb of which what is affected is the subject."""
    event, role = Reading(rule["event"]), rule["role"]
    kind = event["kind"]
    checked = restrictions.forbiddable(kind, event["detail"] if kind == terms.DEED else "")
    assert checked is not None
    said = checked.verbs[role] + voice.fill(_PARTIES.get((kind, role), ""), event)
    said += _CAUSES[event["cause"]]
    if origin := event["origin"]:
        said += f" from {nouns.zone_words(origin)}"
    if "subject" in event.unread and event["subject"] is not None:
        said += f", in the case of {nouns.phrase(voice, event['subject'], 'object')}"
    if "other" in event.unread and event["other"] is not None:
        other = nouns.phrase(voice, event["other"], _OTHERS.get(kind, "spell or ability"))
        said += f", in the case of {other}" if kind in _OTHERS else f", by {other}"
    return voice.with_the_rest(said, event)


def _forbid(voice: Voice, rule: Reading) -> str:
    terms_of = "[limit? {limit}][toll? unless this is paid each time: {toll}]"
    return f"can't {_doing(voice, rule)}" + voice.fill(f"{terms_of}{_CONDITION}", rule)


def _limit(voice: Voice, limit: Reading) -> str:
    if limit["per"] != "combat":
        return voice.fill("more than {most#time} each {per}", limit)
    return voice.fill(
        "except with[fewest? at least {fewest#creature}][most? at most {most#creature}] in all",
        limit,
    )


def _require(voice: Voice, rule: Reading) -> str:
    cases = "[every?, by all that are able][alongside?, whenever {alongside} attacks]"
    return f"must {_doing(voice, rule)} if able" + voice.fill(f"{cases}{_CONDITION}", rule)


def _permit(voice: Voice, rule: Reading) -> str:
    said = f"may {_doing(voice, rule)} {restrictions.DESPITE[rule['despite']]}"
    times = "[more?: {more#more time}][up_to?: up to {up_to#time}][noted?, which is noted]"
    return said + voice.fill(f"{times}{_CONDITION}", rule)


SAYERS: dict[str, Sayer] = {
    "Forbid": _forbid,
    "Limit": _limit,
    "Require": _require,
    "Permit": _permit,
}
