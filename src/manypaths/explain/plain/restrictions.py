"""Saying what can't, must or may happen."""

from manypaths.explain.plain import nouns
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import restrictions, terms
from manypaths.model.selectors import ANYTHING, ONE, Among, Party, Pattern

# What follows the verb, by the kind of event and the role of what is affected.
_PARTIES = {
    (terms.ATTACK, "subject"): "[other? {other:attacked}]",
    (terms.ATTACK, "other"): "[subject? by {subject:creatures}]",
    (terms.ATTACK, "player"): "[other? {other}][subject? with {subject:creatures}]",
    (terms.BLOCK, "subject"): "[other? {other:creatures}]",
    (terms.BLOCK, "other"): "[subject? by {subject:creatures}]",
    (terms.BLOCK, "player"): "[other? {other:creatures}][subject? with {subject:creatures}]",
    (terms.COUNTERS, "subject"): "[detail? of the kind {detail}]",
    (terms.UNCOUNT, "subject"): "[detail? of the kind {detail}]",
    (terms.DEED, "player"): "[subject? {subject}]",
    (terms.PREVENT, "subject"): "[detail?, if it is {detail} damage]",
    (terms.PREVENT, "player"): "[detail?, if it is {detail} damage]",
}
# What a player does to the event's subject, and what that is if nothing more is said.
_TRANSITIVE = {
    terms.CAST: ("cast", "spell"),
    terms.PLAY_LAND: ("play", "land"),
    terms.UNTAP: ("untap", "permanent"),
    terms.SACRIFICE: ("sacrifice", "permanent"),
    terms.DISCARD: ("discard", "card"),
}
_MORE = {
    (Pattern(terms.PLAY_LAND), "player"): "may play {more#additional land} each turn",
    (Pattern(terms.BLOCK), "subject"): "may block {more#additional creature} each combat",
}
_CONDITION = "[condition?, if {condition}]"
_CAUSES = {
    "": "",
    "cost": " to cast a spell or activate an ability",
    "untap step": " during the untap step",
    "no life": " for having no life",
}


def _many(voice: Voice, event: Reading, party: str, usual: str) -> str:
    last = usual if usual in ("spell", "card") else ""
    return nouns.noun(voice, event[party] or ANYTHING, usual, last).many


def _verb(voice: Voice, event: Reading, role: Party) -> str:
    kind = event["kind"]
    if kind == terms.ACTIVATE and role != "other":
        abilities = _many(voice, event, "other", "ability")
        if role == "subject":
            return f"have its {abilities} activated" + voice.fill("[player? by {player}]", event)
        return f"activate {abilities}" + voice.fill("[subject? of {subject}]", event)
    if role == "player" and kind in _TRANSITIVE:
        verb, usual = _TRANSITIVE[kind]
        return f"{verb} {_many(voice, event, 'subject', usual)}"
    if kind == terms.DEED and event["detail"] == terms.ATTACHES:
        if role == "subject":
            return f"be attached to {nouns.phrase(voice, event['other'], 'permanent')}"
        return voice.fill("have {subject} attached to it", event)
    checked = restrictions.forbiddable(kind, event["detail"] if kind == terms.DEED else "")
    assert checked is not None
    if (kind, role) == (terms.BLOCK, "subject") and isinstance(event["other"], Among):
        return f"block {voice.say(event['other'].ref)}"
    return checked.verbs[role] + voice.fill(_PARTIES.get((kind, role), ""), event)


def _doing(voice: Voice, rule: Reading) -> str:
    """The event, as a verb of which what is affected is the subject."""
    event = Reading(rule["event"])
    said = _verb(voice, event, rule["role"]) + _CAUSES[event["cause"]]
    if origin := event["origin"]:
        said += f" from {nouns.zone_words(origin)}"
    if "other" in event.unread and event["other"] is not None:
        joint = "by" if event["kind"] & (terms.TARGET | terms.COUNTERED) else "for"
        said += f" {joint} {nouns.phrase(voice, event['other'], 'spell or ability')}"
    return voice.with_the_rest(said, event)


def _forbid(voice: Voice, rule: Reading) -> str:
    limit = rule["limit"]
    if rule["role"] == "other" and limit and limit == restrictions.Limit("combat", limit.most):
        many = f"more than {voice.say(limit.most)} creature{'s' * (limit.most != ONE)}"
        doing = _doing(voice, rule)
        return f"can't {doing} by {many} in a combat" + voice.fill(_CONDITION, rule)
    if (
        rule["role"] == "other"
        and limit
        and limit == restrictions.Limit("combat", None, limit.fewest)
    ):
        few = voice.fill("at least {fewest#creature}", Reading(limit))
        return f"can't {_doing(voice, rule)} except by {few}" + voice.fill(_CONDITION, rule)
    terms_of = "[limit? {limit}][toll? unless this is paid each time: {toll}]"
    return f"can't {_doing(voice, rule)}" + voice.fill(f"{terms_of}{_CONDITION}", rule)


def _limit(voice: Voice, limit: Reading) -> str:
    if limit["per"] == "combat" and limit["with_another"]:
        return voice.fill("unless {with_another} attacks with it", limit)
    if limit["per"] == "combat":
        bounds = "[fewest? at least {fewest#creature}][most? at most {most#creature}]"
        return voice.fill(f"except with{bounds} in all", limit)
    number = "" if limit["most"] == ONE else f" {voice.say(limit['most'])}"
    return f"beyond the first{number}" + (" each turn" if limit["per"] == "turn" else "")


def _require(voice: Voice, rule: Reading) -> str:
    cases = (
        "[every?, by all that are able]"
        if rule["role"] == "other"
        else "[every?, every attacker that it can]"
    )
    cases += "[alongside?, whenever {alongside} attacks]"
    if rule["number"]:
        number = Reading(rule["number"])
        cases += voice.fill(", by at least {fewest#creature}[most? and at most {most}]", number)
    return f"must {_doing(voice, rule)} if able" + voice.fill(f"{cases}{_CONDITION}", rule)


def _permit(voice: Voice, rule: Reading) -> str:
    role, despite = rule["role"], rule["despite"]
    if despite == "limit" and (more := _MORE.get((rule["event"], role))) and rule["more"]:
        return voice.fill(more + _CONDITION, rule)
    said = f"may {_doing(voice, rule)} {restrictions.DESPITE[despite]}"
    if keywords := rule["keywords"]:
        said += f" by {keywords[0] if len(keywords) == 1 else 'any landwalk'}"
    times = "[more?, by {more}][up_to?, up to {up_to#time}][noted?, which is noted]"
    return said + voice.fill(f"{times}{_CONDITION}", rule)


SAYERS: dict[str, Sayer] = {
    "Forbid": _forbid,
    "Limit": _limit,
    "Require": _require,
    "Permit": _permit,
}
