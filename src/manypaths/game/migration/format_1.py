"""From format 1 to format 2. Each step changes one stored position, and says what it was like."""

import re
from functools import partial
from typing import Any, get_args

from manypaths.engine.effects.lasting import is_emblem_and_source
from manypaths.engine.state.keys import PlainMark
from manypaths.engine.state.position import PRESENT
from manypaths.game.codec import parts_of
from manypaths.game.migration.stored import Stored, as_map, entries_of, records, rekey
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated
from manypaths.model.card import Card
from manypaths.model.effects import Establish
from manypaths.model.qualities import Designation
from manypaths.model.selectors import DIE_RESULT, EMBLEM
from manypaths.oracle.binding.settling import SETTLED_PLAYER


def _bindings(names: dict[str, list[int]]) -> Stored:
    """Format 1 kept a number under "#" and its name, among the objects."""
    objects = {name: ids for name, ids in names.items() if not name.startswith("#")}
    numbers = {name[1:]: values for name, values in names.items() if name.startswith("#")}
    return {"@": "bindings", "names": as_map(objects), "numbers": as_map(numbers)}


def _sort_names(position: Stored, _: list[Card]) -> None:
    """Format 1 kept a pooled tally under "*" and its name, and a player's own under "seat:name"."""
    for stacked in records(position, "stacked"):
        stacked["targets"] = [_bindings(dict(mode["items"])) for mode in stacked.get("targets", [])]
    for context in records(position, "context"):
        plain, pooled = {}, {}
        personal: dict[int, dict[str, list[int]]] = {}
        for key, value in entries_of(context, "names").items():
            seat, colon, name = key.partition(":")
            if colon:
                personal.setdefault(int(seat), {})[name] = value
            elif "*" in key:
                pooled[key.replace("*", "")] = value
            else:
                plain[key] = value
        context |= _bindings(plain) | {"@": "context", "pooled": _bindings(pooled)}
        context["personal"] = as_map({seat: _bindings(own) for seat, own in personal.items()})


def _event(kind: int, seat: int, detail: str = "", **parties: Stored) -> Stored:
    shown = ("id", "zone", "owner", "controller", "card", "base", "now")
    as_they_were = {
        role: {"@": "object"} | {field: party[field] for field in shown if field in party}
        for role, party in parties.items()
    }
    return {"@": "event", "kind": kind, "player": seat, "detail": detail, **as_they_were}


def _marked(obj: Stored, sentence: str) -> list[int]:
    """The ids in those of an object's marks that are some sentence, in place of its "ID"."""
    shape = re.compile(sentence.replace("ID", r"(\d+)"))
    return [int(found[1]) for mark in entries_of(obj, "marks") if (found := shape.fullmatch(mark))]


def _attacks(objects: list[Stored], seat: int, turn: int, combat: int | None) -> list[Stored]:
    """The attacks of one of a player's turns, of which `combat` is the last combat phase."""
    in_combat = [
        _event(terms.ATTACK, seat, subject=obj, other=objects[defender])
        for obj in objects
        if obj["@"] == "object" and obj.get("controller", 0) == seat
        for defender in _marked(obj, f"attacked ID in combat {combat}")
    ]
    earlier = [
        _event(terms.ATTACK, seat, other=objects[defender])
        for defender in _marked(objects[seat], f"attacked ID in turn {turn}")
        if all(attack["other"]["id"] != defender for attack in in_combat)
    ]
    begins = [] if combat is None else [_event(terms.STEP, seat, terms.BEGIN_COMBAT)]
    return earlier + begins + in_combat


def _attacks_as_events(position: Stored, _: list[Card]) -> None:
    """Format 1 marked attacks as "attacked 3 in turn 2", by each player's own count of turns."""
    objects, state = position["objects"], position["state"]
    players = [obj for obj in objects if obj["@"] == "player"]
    active, history = state.get("active", 0), state.setdefault("history", [])
    if not any("combats" in entries_of(player, "marks") for player in players):
        return
    for player in players[active:] + players[:active]:
        seat, turn = player["id"], player.get("turns", 0)
        combat = entries_of(player, "marks").get("combats", 0)
        if seat == active:
            has_fought = state["step"] in terms.STEPS[terms.STEPS.index(terms.BEGIN_COMBAT) :]
            kept = {event["kind"] for event in history}
            events = _attacks(objects, seat, turn, combat if has_fought else None)
            history += [event for event in events if event["kind"] not in kept]
            turn, combat = turn - 1, combat - has_fought
        if turn > 0:
            past = {"active": seat, "events": _attacks(objects, seat, turn, combat)}
            state.setdefault("past_turns", []).append({"@": "past turn", **past})


def _crewing_as_events(position: Stored, _: list[Card]) -> None:
    """Format 1 marked a Vehicle as "crewed by 7", with the turn."""
    objects, state = position["objects"], position["state"]
    history = state.setdefault("history", [])
    if any(event["kind"] == terms.DEED for event in history):
        return
    for obj in objects:
        for verb, deed in (("crewed", "crews"), ("saddled", "saddles")):
            for rider in _marked(obj, f"{verb} by ID"):
                if entries_of(obj, "marks")[f"{verb} by {rider}"] == state["turn"]:
                    seat = obj.get("controller", 0)
                    history += [_event(terms.DEED, seat, deed, subject=objects[rider], other=obj)]


def _drop_history_marks(position: Stored, _: list[Card]) -> None:
    for obj in records(position, "object", "player"):
        marks = entries_of(obj, "marks").items()
        shape = re.compile(r"combats|attacked \d+ in \w+ \d+|(crewed|saddled) by \d+")
        obj["marks"] = as_map({mark: value for mark, value in marks if not shape.fullmatch(mark)})


def _sort_costs_paid(position: Stored, _: list[Card]) -> None:
    """Format 1 noted more about a spell among the costs paid, under keys that begin with "#"."""
    for stacked in records(position, "stacked"):
        paid = entries_of(stacked, "paid")
        counters = {key[6:]: times for key, times in paid.items() if key.startswith("#with ")}
        stacked["enters_with"] = as_map(counters)
        stacked["enters_tapped"], stacked["held_as_cast"] = "#tapped" in paid, "#as cast" in paid
        if "life" in paid:  # it counted the Phyrexian symbols that life paid for
            paid["phyrexian"] = paid.pop("life")
        stacked["paid"] = as_map({key: times for key, times in paid.items() if key[:1] != "#"})


def _mark(sentence: str) -> Any:
    """None for the text of an ability, or the name of a dungeon that was completed."""
    parts: list[Any] = []
    if sentence in (*get_args(PlainMark), *get_args(Designation)):
        return sentence
    if sentence in terms.KEYWORD_COUNTERS:
        parts = ["counter placed", sentence]
    elif found := re.fullmatch(r"(linked to|skips) (.+)", sentence):
        parts = [found[1], found[2]]
    elif found := re.fullmatch(r"was blocked by (\d+)", sentence):
        parts = ["was blocked by", int(found[1])]
    elif found := re.fullmatch(r"(\w+) in turn", sentence):
        parts = ["for this turn", found[1]]
    return {"@": "tuple", "items": parts} if parts else None


def _use(sentence: str, is_for_the_game: bool) -> Any:
    """Such as "activated 12 TEXT", "mode 0 12 TEXT" or "permit 12 57 KIND"."""
    what, first, rest = (*sentence.split(" ", 2), "")[:3]
    parts = [what, int(first), rest, 0]
    if what == "mode":
        source, _, text = rest.partition(" ")
        parts = [what, int(source), text, int(first)]
    elif what == "permit":
        timestamp, _, kind = rest.partition(" ")
        parts = ["permission", int(first), kind, int(timestamp)]
    elif what == "done" and is_for_the_game:
        parts[0] = "done by name"
    return None if what == "exhaust" else {"@": "use", "items": parts}


def _choice(sentence: str, is_copied: bool, choices: dict[str, str]) -> Any:
    """Such as "type", "type 1" for a seat's, or "secret of 1"; then any copy effect's timestamp."""
    what, *numbers = sentence.replace("secret of", "secret").split()
    if "|" in choices[sentence]:  # several players' choices, which are also there one by one
        return None
    stamp = int(numbers.pop()) if is_copied and numbers else 0
    seat = int(numbers[0]) if numbers else None
    return {"@": "choice", "items": [what.replace("secret", "secret player"), seat, stamp]}


def _uses_as_counts(position: Stored, _: list[Card]) -> None:
    """Format 1 marked an object with the text of a limited ability, and the turn of its use."""
    state = position["state"]
    ever, this_turn = entries_of(state, "counts"), entries_of(state, "turn_counts")
    for obj in position["objects"]:
        for sentence, turn in entries_of(obj, "marks").items():
            if _mark(sentence) is None:
                ever[f"activated {obj['id']} {sentence}"] = 1
                if turn == state.get("turn", 0):
                    this_turn[f"triggered {obj['id']} {sentence}"] = 1
    state["counts"], state["turn_counts"] = as_map(ever), as_map(this_turn)


def _keys_as_records(position: Stored, _: list[Card]) -> None:
    """Format 1 filed marks, choices and uses under sentences, and a commander's id as text."""
    rekey(position["state"], "counts", partial(_use, is_for_the_game=True))
    rekey(position["state"], "turn_counts", partial(_use, is_for_the_game=False))
    for record in records(position, "object", "player", "context"):
        choices, is_copied = entries_of(record, "chosen"), "own_base" in record
        rekey(record, "chosen", partial(_choice, is_copied=is_copied, choices=choices))
        if record["@"] != "context":
            rekey(record, "marks", _mark)
        if record["@"] == "player":
            rekey(record, "commander_casts", int)
            rekey(record, "commander_damage", int)


def _done_by_players(position: Stored, _: list[Card]) -> None:
    """What is done only once each turn was counted for its source, whoever controlled that."""
    for use, _times in position["state"].get("turn_counts", {}).get("items", []):
        if use["items"][0] == "done":
            use["items"][3] = position["objects"][use["items"][1]].get("controller", 0)


# By keyword, the new places of parts: by role and old place.
_MOVED_PARTS = {
    "Dash": {("ability", 2): 1, ("lasting", 1): 0},
    "Blitz": {
        ("ability", 2): 4, ("ability", 3): 1, ("lasting", 1): 0, ("script", 0): 1, ("script", 1): 0,
    },
}  # fmt: skip


def _moved_parts(part: Stored) -> dict[tuple[str, int], int]:
    address = part.get("at", [])
    return _MOVED_PARTS.get(re.split(r"\W", address[1])[0], {}) if len(address) == 4 else {}


def _haste_as_static(position: Stored, _: list[Card]) -> None:
    """In format 1, dash and blitz gave their abilities by a lasting effect, the first of two."""
    state = position["state"]
    state["lasting"] = [
        lasting
        for lasting in state.get("lasting", [])
        if not (_moved_parts(lasting["effect"]) and lasting["effect"]["at"][3] == 0)
    ]
    for part in records(position, "part"):
        if moved := _moved_parts(part):
            part["at"][3] = moved.get((part["at"][2], part["at"][3]), part["at"][3])


def _name_bearers(position: Stored, _: list[Card]) -> None:
    """Format 1 did not note what the source of a triggered ability was attached to."""
    for context in records(position, "context"):
        bearer = position["objects"][context.get("source", 0)].get("attached_to")
        if bearer is not None:
            context["names"] = as_map({"bearer": [bearer]} | entries_of(context, "names"))


def _name_dealers_controllers(position: Stored, _: list[Card]) -> None:
    """Format 1 did not note who controlled the source of the damage that triggered an ability."""
    for context in records(position, "context"):
        names = entries_of(context, "names")
        if names.get("subject") and "other" in names:
            seat = position["objects"][names["subject"][0]].get("controller", 0)
            context["names"] = as_map(names | {"dealer's controller": [seat]})


def _exhaust_as_event(position: Stored, _: list[Card]) -> None:
    """Format 1 counted a player's exhaust abilities of this turn, under "exhaust" and the seat."""
    objects, state = position["objects"], position["state"]
    history = state.setdefault("history", [])
    if any(event["kind"] == terms.ACTIVATE for event in history):
        return
    latest = {
        obj.get("controller", 0): obj["id"]
        for obj in objects
        if obj.get("stacked", {}).get("ctx", {}).get("ability", "").startswith("Exhaust")
    }
    for seat, ability in latest.items():
        if f"exhaust {seat}" in entries_of(state, "turn_counts"):
            source = objects[objects[ability]["stacked"]["ctx"]["source"]]
            event = _event(terms.ACTIVATE, seat, subject=source)
            history.append(event | {"other": {"@": "id", "id": ability}})


def _drop_merged_abilities(position: Stored, cards: list[Card]) -> None:
    """Some sentences that were read as two abilities are now one, in the place of the first."""
    addresses = dict(parts_of(cards))

    def is_merged(ability: Stored) -> bool:
        address = tuple(ability["at"])
        return address not in addresses and (*address[:-1], 0) in addresses

    for abilities in records(position, "abilities"):
        abilities["items"] = [ability for ability in abilities["items"] if not is_merged(ability)]


def _drop_compleated(position: Stored, _: list[Card]) -> None:
    """Format 1 had a keyword that all such cards shared. It did nothing once they had entered."""
    shared = [-1, "Compleated", "ability", 0]
    for abilities in records(position, "abilities"):
        abilities["items"] = [ability for ability in abilities["items"] if ability["at"] != shared]


def _mark_warped(position: Stored, _: list[Card]) -> None:
    """Format 1 knew a warped card only by the effect that lets it be cast (702.185b)."""
    for lasting in records(position, "lasting"):
        if re.match(r"Warp\b", str(lasting["effect"]["at"][1])):
            for obj in [position["objects"][number] for number in lasting.get("objects") or []]:
                if obj["zone"] == terms.EXILE:
                    obj["marks"] = as_map(entries_of(obj, "marks") | {"warped": 1})


def _name_die_results(position: Stored, _: list[Card]) -> None:
    """Format 1 kept a die's result as the amount of the ability that had rolled it."""
    for context in records(position, "context"):
        if re.search(r"\broll\b", context.get("ability", ""), re.IGNORECASE):
            result = {DIE_RESULT.name: [context.get("amount", 0)]}
            context["numbers"] = as_map(entries_of(context, "numbers") | result)


def _settle_players(position: Stored, cards: list[Card]) -> None:
    """Format 1 looked up the defending player, or a target's controller, while an effect lasted."""
    parts = dict(parts_of(cards))
    for lasting in position["state"].get("lasting", []):
        effect, context = parts.get(tuple(lasting["effect"].get("at", []))), lasting["ctx"]
        if SETTLED_PLAYER in tree.walk(effect):
            names = entries_of(context, "names")
            targets = [position["objects"][number] for number in names.get("target1", [])]
            seats = names.get("defender") or [target.get("controller", 0) for target in targets]
            context["names"] = as_map(names | {SETTLED_PLAYER.name: seats})


def _add_emblem(position: Stored, context: Stored, name: str) -> None:
    """Put a new emblem in place of the source of a context."""
    objects, seat = position["objects"], context.get("controller", 0)
    traits, number = {"@": "traits", "name": name}, len(objects)
    emblem = {"@": "object", "id": number, "origin": number, "base": traits, "now": traits}
    objects.append(emblem | dict.fromkeys(("owner", "controller", "default_controller"), seat))
    position["state"]["successor"].append(PRESENT)
    context["source"] = number
    context["names"] = as_map(entries_of(context, "names") | {EMBLEM.name: [number]})


def _emblems_as_sources(position: Stored, cards: list[Card]) -> None:
    """Format 1 had an object only for an emblem that speaks of itself, and gave it no ability."""
    parts = dict(parts_of(cards))
    addresses = {id(part): list(address) for address, part in parts.items()}
    for lasting in position["state"].get("lasting", []):
        effect, context = parts.get(tuple(lasting["effect"].get("at", []))), lasting["ctx"]
        if not isinstance(effect, Establish) or not is_emblem_and_source(effect):
            continue
        if EMBLEM.name not in entries_of(context, "names"):
            maker = position["objects"][context["source"]]["now"]
            name = parts[tuple(maker["at"])].name if "at" in maker else maker.get("name", "")
            _add_emblem(position, context, effect.emblem_name or f"The emblem of {name}")
        if isinstance(effect.ability, Activated):
            ability = {"@": "part", "at": addresses[id(effect.ability)]}
            emblem = position["objects"][context["source"]]
            traits = emblem["base"] | {"abilities": {"@": "abilities", "items": [ability]}}
            emblem["base"] = emblem["now"] = traits


_STEPS = [
    _sort_names,
    _attacks_as_events,
    _crewing_as_events,
    _drop_history_marks,
    _sort_costs_paid,
    _mark_warped,
    _exhaust_as_event,
    _uses_as_counts,
    _keys_as_records,
    _done_by_players,
    _haste_as_static,
    _name_bearers,
    _name_dealers_controllers,
    _drop_merged_abilities,
    _drop_compleated,
    _name_die_results,
    _settle_players,
    _emblems_as_sources,
]


def upgrade(save: Stored, cards: list[Card]) -> None:
    for step in _STEPS:
        step(save["start"], cards)
        step(save["checkpoint"], cards)
