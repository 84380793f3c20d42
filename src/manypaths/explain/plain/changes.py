"""Saying what continuous effects do, and to what."""

import re

from manypaths.explain.plain import amounts, events, nouns
from manypaths.explain.plain.english import (
    clause,
    indented,
    listed,
    plain_form,
    possessive,
    with_article,
)
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import selectors as s
from manypaths.model.abilities import Keyword, Static
from manypaths.model.base import Ability, Amount, Change, Ref
from manypaths.model.changes import Rule
from manypaths.model.mana import SNOW_MANA, color_words, symbols
from manypaths.model.restrictions import EventRule
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CARD_TYPES, type_words

_RULES = {
    RuleKind.PROTECTION: "has protection from {filter:objects}",
    RuleKind.KEEPS_ATTACHED: "keeps {filter:objects} attached despite that protection",
    RuleKind.HEXPROOF_FROM: "has hexproof from {filter:objects}",
    RuleKind.BANDS_WITH: "can be in a band with other {filter:objects}",
    RuleKind.TOXIC: "has toxic {amount}",
    RuleKind.MAXIMUM_HAND: "has a maximum hand size changed by {amount}",
    RuleKind.KEEPS_MANA: "doesn't lose unspent mana[amount? of {amount:kept}]",
    RuleKind.CONVERTS_MANA: "keeps unspent mana that would be lost, which becomes {amount:kept}",
    RuleKind.ON_ANY_TURN: "can be used to {action} on any player's turn",
    RuleKind.HAND_SIZE: "has [amount?a][!amount?no] maximum hand size[amount? of {amount}]",
    RuleKind.AS_STRONGER: "{action}s[filter? {filter:objects}] as though its power were greater by"
    " {amount}",
    RuleKind.BY_TOUGHNESS: "{action}s[filter? {filter:objects}] with its toughness in place of its"
    " power",
    RuleKind.ANY_MANA_PAYS: "can have {amount:symbols} in its costs paid with any mana"
    "[filter?, in {filter:ability}]",
    RuleKind.SOME_MANA_PAYS: "has abilities for which you may spend mana of {amount:kept} as though"
    " it were of any color",
    RuleKind.LIFE_FOR_MANA: "may pay 2 life in place of each mana of {amount:kept} in a cost",
    RuleKind.MOST_COUNTERS: "can't have more than {amount} {counter} counters",
    RuleKind.MIN_COST: "costs at least {amount#mana} to cast",
}
_ACTIONS = {"morph": "turn face up for a morph cost"}
_SELF_EXPLAINING = ("protection", "toxic", "hexproof from")  # as a rule, they are said by name


def changed(voice: Voice, ref: Ref, changes: tuple[Change, ...]) -> str:
    """Some objects or players, and what is so of each."""
    match changes:
        case (Rule(kind=RuleKind.ACTIVATION_COST | RuleKind.ACTIVATION_DISCOUNT) as rule,):
            is_anything = isinstance(ref, s.All) and ref.filter == s.ANYTHING and ref.zones[1:]
            source = "" if is_anything else f" of {nouns.any_of(voice, ref)}"
            return _activation_cost(voice, Reading(rule), source)
    who = nouns.each_of(voice, ref)
    lines = [line for change in changes for line in _lines(voice, change, who)]
    if who == "you":
        lines = [_to_you(line) for line in lines]
    if not any(re.search("\n|, ", line) for line in lines[:-1]) and sum(map(len, lines[:-1])) < 80:
        return f"{who} {listed(lines)}"
    return f"{who}:" + indented("\n".join(lines))


def _to_you(predicate: str) -> str:
    said = clause("you", plain_form(predicate)).removeprefix("you ").replace("their", "your")
    return re.sub(r"\b(they|them)\b", "you", said)


def _activation_cost(voice: Voice, rule: Reading, source: str) -> str:
    which = nouns.noun(voice, rule["filter"] or s.ANYTHING, last="ability")
    which.before += [] if which.before or which.heads != ["ability"] else ["activated"]
    which.after += filter(None, [source.strip()])
    if rule["kind"] == RuleKind.ACTIVATION_DISCOUNT:
        change = voice.fill("{amount:generic} less to activate, but no less than one mana", rule)
    else:
        change = f"{more_or_less(voice, rule['amount'])} to activate"
    return f"each {which.bare} costs {change}" + voice.fill("[condition?, if {condition}]", rule)


def _lines(voice: Voice, change: Change, who: str) -> list[str]:
    """In a rule about events, the actor is whoever controls what is affected."""
    is_yours = who in ("you", voice.itself) or " you control" in who
    if isinstance(change, EventRule) and not is_yours:
        actor = "that player" if re.match("each (player|opponent)", who) else "its controller"
        with voice.speaking(actor="they", parties=voice.parties | {"actor": actor}):
            return [voice.say(change)]
    return re.split(r"\n(?! |with what)", voice.say(change).strip("\n"))


def abilities(voice: Voice, had: tuple[Ability, ...], itself: str) -> str:
    """Keywords by name, and below them each ability that is more than a name."""
    names = list(dict.fromkeys(ability.keyword for ability in had if ability.keyword))
    spelled = [ability for ability in had if not isinstance(ability, Keyword)]
    with voice.speaking(actor="you", itself=itself):
        below = "".join(indented(voice.say(ability)) for ability in spelled)
    own = [
        ability
        for ability in spelled
        if isinstance(ability, Static) and ability.keyword in _SELF_EXPLAINING
    ]
    if spelled and own == spelled:
        with voice.speaking(actor="you", itself="it"):
            rules = [
                voice.say(change).removeprefix("has ")
                for ability in own
                for change in ability.changes
            ]
        return listed([*(name for name in names if name not in _SELF_EXPLAINING), *rules])
    if all(ability.keyword in names for ability in spelled):
        return listed(names) + f", which works so:{below}" * bool(below)
    return (
        listed([*names, f"{'this ability' if len(spelled) == 1 else 'these abilities'}:"]) + below
    )


def _modify(voice: Voice, reading: Reading) -> str:
    sizes: list[Amount] = [
        amounts.resolved(voice, reading[stat]) for stat in ("power", "toughness")
    ]
    signs = ["-" if amounts.negated(size) else "+" for size in sizes]
    said = [voice.say(amounts.negated(size) or size) for size in sizes]
    long = list(dict.fromkeys(text for text in said if " " in text))
    short = ["YZ"[long.index(text)] if text in long else text for text in said]
    meant = listed(f"{letter} is {text}" for letter, text in zip("YZ", long, strict=False))
    return f"gets {signs[0]}{short[0]}/{signs[1]}{short[1]}" + f" (where {meant})" * bool(long)


def _set_size(voice: Voice, reading: Reading) -> str:
    base, where = ("", ", in every zone") if reading["defining"] else ("base ", "")
    said = {
        stat: voice.say(reading[stat])
        for stat in ("power", "toughness")
        if reading[stat] is not None
    }
    if len(said) == 2 and not any(" " in text for text in said.values()):
        return f"has {base}power and toughness {said['power']}/{said['toughness']}{where}"
    if len(said) == 2 and said["power"] == said["toughness"]:
        return f"has {base}power and toughness each equal to {said['power']}{where}"
    return f"has {listed(f'{base}{stat} equal to {value}' for stat, value in said.items())}{where}"


def _retype(voice: Voice, reading: Reading) -> str:
    kinds = [*reading["subtypes"], *type_words(reading["types"])]
    is_adjective = not (reading["subtypes"] or reading["types"] & CARD_TYPES)
    lost = [what for what in ("types", "subtypes") if reading[f"replace_{what}"]]
    names = {"types": "card types", "subtypes": "subtypes of that kind"}
    how = f" in place of its other {listed(names[what] for what in lost)}" if lost else " as well"
    said = (
        [f"is {' '.join(kinds) if is_adjective else with_article(' '.join(kinds))}{how}"]
        if kinds
        else []
    )
    said += [f"has the chosen subtype{how}"] * reading["chosen_subtype"]
    rest = voice.fill(
        "[remove_types?\nis not {remove_types:being}]"
        "[remove_subtype?\nloses the subtype {remove_subtype}]"
        "[clear_subtypes_of?\nloses its {clear_subtypes_of:types} subtypes]"
        "[creature_types_of?\nhas the creature types of {creature_types_of:all}]"
        "[every_creature_type?\nhas every creature type]",
        reading,
    )
    return "\n".join(said) + rest


def _recolor(voice: Voice, reading: Reading) -> str:
    colors = reading["colors"]
    is_fixed = isinstance(colors, s.Fixed)
    said = color_words(colors.types) or "colorless" if is_fixed else voice.say(colors)
    return f"is {said}" + voice.fill("[add? as well]", reading)


def generic(voice: Voice, amount: Amount) -> str:
    """An amount of generic mana: "{2}", or "{1} for each artifact you control"."""
    said = amounts.so_many(voice, amount, "mana")
    found = re.fullmatch(r"(\S+) mana(.*)", said)
    return f"{{{found[1]}}}{found[2]}" if found else f"generic {said}"


def more_or_less(voice: Voice, amount: Amount) -> str:
    amount = amounts.resolved(voice, amount)
    less = amounts.negated(amount)
    said, word = generic(voice, less or amount), "less" if less else "more"
    return said.replace("}", f"}} {word}", 1) if said[0] == "{" else f"{word} {said}"


def _rule(voice: Voice, reading: Reading) -> str:
    kind = reading["kind"]
    if kind == RuleKind.COST:
        cost, joint, rest = re.split(
            "( for each | equal to |$)", more_or_less(voice, reading["amount"]), maxsplit=1
        )
        said = f"costs {cost} to cast{joint.replace(' equal to', ', by')}{rest}"
        said += voice.fill("[filter?, if it is {filter:quality}]", reading)
    elif kind == RuleKind.ACTION_COST:
        action = _ACTIONS.get(reading["action"], reading["action"])
        said = f"costs {more_or_less(voice, reading['amount'])} to {action}"
    elif kind in (RuleKind.ACTIVATION_COST, RuleKind.ACTIVATION_DISCOUNT):
        return f"is such that {_activation_cost(voice, reading, 'of it')}"
    elif kind == RuleKind.SKIPS and isinstance(reading.node.condition, s.During):
        return f"skips their {listed(map(events.step_words, reading['condition'].steps))}"
    elif kind == RuleKind.HEXPROOF_FROM and reading["filter"] is None:
        said = "has hexproof"
    else:
        said = voice.fill(
            _RULES.get(kind, f"{kind}[amount? {{amount}}][filter? {{filter}}]"), reading
        )
    said = re.sub(
        "th(is|e) effect's controller( chooses)?",
        lambda found: "you" + " choose" * bool(found[2]),
        said,
    )
    return said + voice.fill("[condition?, if {condition}]", reading)


def _remove(voice: Voice, reading: Reading) -> str:
    unnamed = "this ability" if reading["this_ability"] else "all abilities"
    unnamed += " but mana abilities" * reading["spares_mana"]
    said = voice.fill("[keywords?{keywords}][quoted?“{quoted}”]", reading) or unnamed
    return f"loses {said}" + voice.fill("[forbid?, and can't gain that]", reading)


def _recost(voice: Voice, reading: Reading) -> str:
    reading["kind"]
    less, mana = amounts.negated(reading["amount"]), symbols(list(reading["mana"]))
    times = less or reading["amount"]
    said = f"costs {mana} {'less' if less else 'more'} to cast"
    said += "" if times == s.ONE else f", multiplied by {voice.say(times)}"
    return said + voice.fill(
        "[strict? (only mana of that color)][condition?, if {condition}]", reading
    )


def _trigger_rule(voice: Voice, reading: Reading) -> str:
    causes = listed((events.event(voice, cause) for cause in reading["causes"]), "or")
    only = voice.fill("[keyword?, if they are {keyword} abilities]", reading)
    return _rule(voice, reading) + only + f", when the cause is that {causes}" * bool(causes)


def on_terms(voice: Voice, permit: Reading) -> str:
    """How something may be played, besides that it may."""
    said, way = "", permit["way"]
    is_limited = permit["filter"] not in (None, s.Is("spell"))
    if is_limited:
        land = "a land or " * (permit["kind"] == RuleKind.MAY_PLAY)  # the filter is for spells
        usual = "ability" if permit["kind"] == RuleKind.OTHER_ACTIVATION_COST else "spell"
        said += f", if it is {land}{nouns.phrase(voice, permit['filter'], usual)}"
    if way is not None:
        reading = Reading(way)
        with voice.speaking(itself="that card"):
            cost = voice.say(reading["cost"])
        paying = "without paying its mana cost" if cost == "nothing" else f"for this cost: {cost}"
        how = voice.fill(
            "[becomes?, {becomes}][timing?, with the timing of {timing:a}]"
            "[condition?, if {condition}]"
            "[zone?, from {zone:zone}][exile_after?; it is exiled when it leaves the stack]",
            reading,
        )
        how += voice.fill("[sequel?\nif so, once it has entered:{>sequel}]", reading)
        said += voice.with_the_rest(f", {paying}{how}", reading)
    with voice.speaking(itself="that card"):
        extra = voice.fill("[extra?{extra}]", permit)
    is_cheaper = re.match(r"\S+ less\b|less ", extra)
    said += f", for {extra}" if is_cheaper else f", for this as well: {extra}" * bool(extra)
    if uses := permit["uses"]:
        said += f", {'once' if uses == 1 else f'{uses} times'}"
    said += voice.fill(
        "[each_turn? each turn][label? (as the {label})]"
        "[lands?, a land only if it is {lands:quality}]"
        "[for_owner?, by its owner][players?, by {players}][condition?, if {condition}]"
        "[using?, only for its {using} cost]"
        "[any_mana?, and any mana may pay for {any_mana:symbols}]"
        "[as_flash?, as though it had flash]"
        "[exile_after?; it is exiled if it would go to a graveyard]",
        permit,
    )
    if kinds := permit["wild_mana"]:
        wild = "snow mana" if kinds == SNOW_MANA else voice.fill("mana of {wild_mana:mana}", permit)
        said += f", and {wild} may be spent as though it were of any color"
    return said + voice.fill(
        "[lands_tapped?; a land enters tapped]"
        "[enters_tapped?; it enters tapped][enters_with?; it enters with a {enters_with} counter]"
        "[gives?\nwith what is played this way, do this:{>gives}]",
        permit,
    )


def _duration(voice: Voice, reading: Reading) -> str:
    said = voice.fill("{kind}[condition? {condition}]", reading)
    if reading["times"] > 1:
        said = said.replace("next untap step", f"next {reading['times']} untap steps")
    if reading["player"] is None:
        return said
    whose, next_one = voice.say(reading["player"]), re.search("(?:your|the) (next .*)", said)
    if next_one is None:
        return f"{said} (that of {whose})"
    return said[: next_one.start()] + possessive(whose, next_one[1])


SAYERS: dict[str, Sayer] = {
    "Duration": _duration,
    "ModifyPT": _modify,
    "SetPT": _set_size,
    "Retype": _retype,
    "Recolor": _recolor,
    "Grant": lambda voice, reading: f"has {abilities(voice, reading['abilities'], 'this object')}",
    "GrantByColor": lambda voice, reading: (
        voice.fill("has whichever of these is for {colors}: ", reading)
        + abilities(voice, reading["abilities"], "this object")
    ),
    "Rule": _rule,
    "Remove": _remove,
    "ActionRule": _rule,
    "WayOut": lambda voice, reading: voice.fill(
        "{kind}: {players} may {to} the effect, for this cost: {cost}[effect?, so:{>effect}]",
        reading,
    ),
    "CounterRule": _rule,
    "Recost": _recost,
    "Surcharge": lambda voice, reading: voice.fill(
        "{kind}[filter?, for each that is {filter:quality}][condition?, if {condition}]:{>extra}",
        reading,
    ),
    "TriggerRule": _trigger_rule,
    "Permission": lambda voice, reading: (
        str(reading["kind"]).replace(RuleKind.OTHER_COST, RuleKind.MAY_CAST)
        + on_terms(voice, reading)
    ),
}
