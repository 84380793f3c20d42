"""The scenario format, as models that check a document and say where it is wrong."""

import re
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from manypaths.engine.turn.skipping import MAX_ROUNDS
from manypaths.errors import BadInput
from manypaths.model import terms
from manypaths.model.mana import parse_mana
from manypaths.scenarios.yaml_file import Document

MAX_COUNT = 5000
MAX_EARLIER = 50
StepName = Literal[
    "upkeep", "draw", "main1", "begin_combat", "attackers", "blockers", "first_strike",
    "combat_damage", "end_combat", "main2", "end",
]  # fmt: skip
ZONES: tuple[terms.Zone, ...] = (
    "battlefield",
    "hand",
    "graveyard",
    "exile",
    "command",
    "library",
    "sideboard",
)
VERBS = (
    "play",
    "cast",
    "activate",
    "special",
    "attack",
    "block",
    "concede",
    "resolve",
    "go_to",
    "repeat",
    "choose",
    "expect",
)
_TRIAL = {"refused", "dry_run"}
_COSTS = {"targets", "modes", "x", "with", "pay", "activating", "wait", *_TRIAL}
_MODIFIERS = {
    "play": {"from", "wait", *_TRIAL},
    "cast": {"from", *_COSTS},
    "activate": {"ability", "from", *_COSTS},
    "special": {"with", "pay", "activating", "x", "wait", "from", *_TRIAL},
    "attack": _TRIAL,
    "block": _TRIAL,
    "choose": {"refused"},
    "repeat": {"do", "shorten", "refused"},
}


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _as_list(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list) else [value]


def _mana(value: Any) -> Any:
    """An unquoted {G} is a map to YAML."""
    if isinstance(value, dict) and len(value) == 1 and None in value.values():
        value = next(iter(value))
    if isinstance(value, str):
        parse_mana(value)
    return "" if value is None else value


def _rule(value: str) -> str:
    if not re.fullmatch(r"\d{1,3}(\.(\d+[a-z]{0,2})?)?", value):
        raise ValueError(f"{value!r} is not a rule's number")
    return value.rstrip(".")


def _cost(value: Any) -> Any:
    is_symbol = isinstance(value, dict) and len(value) == 1 and None in value.values()
    return f"{{{next(iter(value))}}}" if is_symbol else value or ""


def _size(value: str) -> str:
    if not re.fullmatch(r"([-+*\d]+ ?/ ?[-+*\d]+)?", value):
        raise ValueError(f"{value!r} is not a power and toughness, like 2/3")
    return value.replace(" ", "")


Text = Annotated[str, BeforeValidator(_as_text)]
Name = Annotated[str, BeforeValidator(_as_text), Field(min_length=1, max_length=300)]
Names = Annotated[list[Name], BeforeValidator(_as_list)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Counts = dict[Name, Count]
ManaText = Annotated[str, BeforeValidator(_mana), Field(max_length=3 * MAX_COUNT)]
RuleNumber = Annotated[str, BeforeValidator(_as_text), AfterValidator(_rule)]
Size = Annotated[str, AfterValidator(_size)]
Modes = Annotated[list[Annotated[int, Field(ge=1)]], BeforeValidator(_as_list)]
ZoneName = Literal[
    "battlefield", "hand", "graveyard", "exile", "command", "library", "stack", "sideboard"
]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty(cls, value: Any) -> Any:
        return {} if value is None else value


class CustomCard(Model):
    name: Name
    type: Name
    cost: Annotated[str, BeforeValidator(_cost)] = ""
    text: str = ""
    pt: Size = ""
    loyalty: Count | None = None
    defense: Count | None = None


class Entry(Model):
    card: Name | None = None
    token: Name | None = None
    count: Annotated[int, Field(ge=0, le=MAX_COUNT)] = 1
    label: Name | None = Field(None, alias="as")
    tapped: bool = False
    counters: Counts | None = None
    damage: Count = 0
    attached_to: Name | None = None
    owner: Name | None = None
    commander: bool = False
    new: bool = False
    entering: bool = False
    face_down: bool = False
    companion: bool = False
    marked: dict[Name, Count | bool] = {}
    timestamp: Count = 0
    choices: list["Answer"] = []

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.card is None) == (self.token is None):
            raise ValueError("an entry needs either card or token")
        return self


def _entry(value: Any) -> Any:
    return {"card": value} if isinstance(value, str) else value


Zone = Annotated[list[Annotated[Entry, BeforeValidator(_entry)]], BeforeValidator(_as_list)]


class Earlier(Model):
    card: Name
    ability: Annotated[int, Field(ge=1)] | Literal["enters"] | None = None
    targets: Names = []


class Setup(Model):
    life: int | None = None
    counters: Counts = {}
    mana: ManaText = ""
    battlefield: Zone = []
    hand: Zone = []
    graveyard: Zone = []
    exile: Zone = []
    command: Zone = []
    library: Zone = []
    sideboard: Zone = []
    speed: Annotated[int, Field(ge=0, le=4)] = 0
    filler: Name = "Wastes"
    monarch: bool = False
    lands_played: Count = 0
    commander_casts: Count | Counts = 0
    commander_damage: Counts = {}
    earlier: Annotated[
        list[Annotated[Earlier, BeforeValidator(_entry)]],
        BeforeValidator(_as_list),
        Field(max_length=MAX_EARLIER),
    ] = []


class Moment(Model):
    turn: Annotated[int, Field(ge=1, le=1000)] | None = None
    step: StepName = "upkeep"


class MapAnswer(Model):
    mana: ManaText | None = None
    modes: Modes | None = None
    option: Name | None = None
    order: Names | None = None
    divide: Counts | None = None
    flip: Literal["win", "lose"] | None = None
    roll: Annotated[int, Field(ge=1)] | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError(f"an answer has exactly one of {', '.join(type(self).model_fields)}")
        return self


Answer = bool | int | str | list[str] | MapAnswer


class PlayerChecks(Model):
    life: int | None = None
    mana: ManaText | None = None
    counters: Counts | None = None
    lost: bool | None = None
    monarch: bool | None = None
    battlefield: Count | Counts | None = None
    hand: Count | Counts | None = None
    graveyard: Count | Counts | None = None
    exile: Count | Counts | None = None
    command: Count | Counts | None = None
    library: Count | Counts | None = None
    sideboard: Count | Counts | None = None
    speed: Count | None = None
    initiative: bool | None = None
    tapped: Count | Counts | None = None
    untapped: Count | Counts | None = None


class CardChecks(Model):
    zone: ZoneName | None = None
    controller: Name | None = None
    pt: Size | None = None
    tapped: bool | None = None
    damage: Count | None = None
    counters: Counts | None = None
    attached_to: Name | None = None
    colors: ManaText | None = None
    is_: Names | None = Field(None, alias="is")
    is_not: Names | None = None
    has: Names | None = None
    lacks: Names | None = None
    mana_value: Count | None = None
    could_produce: ManaText | None = None
    seen_by: Names | None = None


class GameChecks(Model):
    events: dict[Literal["entered", "died", "cast", "copied"], Annotated[int, Field(ge=0)]] = {}
    stack: Count | list[Name] | None = None
    winner: Name | None = None
    turn: Count | None = None
    step: Literal[StepName, "cleanup"] | None = None
    active: Name | None = None
    priority: Name | None = None
    daytime: Literal["day", "night", "neither"] | None = None
    cites: Annotated[list[RuleNumber], BeforeValidator(_as_list)] = []


def _moment(value: Any) -> Any:
    return {"step": value} if isinstance(value, str) else value


def _attackers(value: Any) -> Any:
    return value if isinstance(value, dict) else _as_list(value)


class Step(Model):
    play: Name | None = None
    cast: Name | None = None
    activate: Name | None = None
    special: Name | None = None
    attack: Annotated[list[Name] | dict[Name, Name], BeforeValidator(_attackers)] = []
    block: dict[Name, Names] = {}
    concede: Name | None = None
    resolve: Literal["all"] | Count | None = None
    go_to: Annotated[Moment, BeforeValidator(_moment)] | None = None
    repeat: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    do: Annotated[list["Step"], BeforeValidator(_as_list)] = []
    shorten: Counts = {}
    choose: Any = None
    expect: dict[Name, Any] = {}
    by: Name | None = None
    zone: ZoneName | None = Field(None, alias="from")
    ability: int | Name | None = None
    targets: Names | None = None
    modes: Modes | None = None
    x: Count | None = None
    keywords: Names = Field([], alias="with")
    pay: Names | None = None
    activating: Names = []
    wait: bool = False
    refused: bool | RuleNumber = False
    dry_run: bool = False

    @model_validator(mode="before")
    @classmethod
    def _one_verb(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            raise ValueError("a step is a map, like 'cast: Name'")
        verbs = [key for key in value if key in VERBS]
        if len(verbs) != 1:
            found = (
                f"not {' and '.join(verbs)}" if verbs else f"and {next(iter(value), '')!r} is none"
            )
            raise ValueError(f"a step has one verb ({', '.join(VERBS)}), {found}")
        allowed = {verbs[0], "by", *_MODIFIERS.get(verbs[0], ())}
        for key in value.keys() - allowed:
            raise ValueError(f"{verbs[0]} takes no {key!r}{_hint(key, allowed)}")
        if value[verbs[0]] is None and verbs[0] != "attack":
            raise ValueError(f"{verbs[0]} needs a value")
        if value.get("refused") and value.get("dry_run"):
            raise ValueError("a step can't be both refused and a dry run")
        return value

    @model_validator(mode="after")
    def _plain_round(self) -> Self:
        if self.repeat and (not self.do or self.do[0].verb == "choose"):
            raise ValueError("repeat needs do: the steps of one round, of which the first acts")
        for step in self.do:
            if step.verb in ("repeat", "expect", "concede") or step.refused or step.dry_run:
                raise ValueError("a round has no repeat, expect, concede, refused or dry_run")
        return self

    @property
    def verb(self) -> str:
        return next(verb for verb in VERBS if verb in self.model_fields_set)


class Scenario(Model):
    title: Text | None = None
    players: Annotated[dict[Name, Setup], Field(min_length=2, max_length=16)]
    format: Literal["constructed", "commander", "brawl"] = "constructed"
    start: Literal[StepName, "pregame"] = "main1"
    seed: int = 0
    daytime: Literal["day", "night"] | None = None
    strict: bool = True
    cards: Annotated[list[CustomCard], BeforeValidator(_as_list)] = []
    script: Annotated[list[Step], BeforeValidator(_as_list)] = []


def _hint(word: str, known: Any) -> str:
    close = get_close_matches(word, [str(name) for name in known], 1)
    return f"; did you mean {close[0]!r}?" if close else ""


_KEYS = [
    field.alias or name
    for model in Model.__subclasses__()
    for name, field in model.model_fields.items()
]


def checked(model: type[Any], data: Any, document: Document, *path: object) -> Any:
    """Validate part of a document, or raise `BadInput` with its line."""
    try:
        return model.model_validate(data)
    except ValidationError as errors:
        error = max(
            errors.errors(), key=lambda fault: fault["type"] in ("extra_forbidden", "value_error")
        )
    place = [
        part for part in error["loc"] if isinstance(part, int) or re.fullmatch(r"[^\[]+", part)
    ]
    place = [part for part in place if part not in ("int", "str", "bool", "constrained-int")]
    key = next((part for part in reversed(place) if isinstance(part, str)), "the scenario")
    if error["type"] == "extra_forbidden":
        cause = f"unknown key {key!r}{_hint(key, set(_KEYS) - {key})}"
    elif error["type"] == "missing":
        cause = f"{key!r} is missing"
    elif error["type"] == "value_error":
        cause = error["msg"].removeprefix("Value error, ")
    else:
        wanted = re.sub(r"a valid dictionary( or instance of \w+)?", "a map", error["msg"])
        cause = f"{key}: {wanted[0].lower()}{wanted[1:]}, not {str(error['input'])[:60]!r}"
    raise BadInput(f"{document.where(*path, *place)}{cause}")


def answer_of(step: Step, document: Document, number: int) -> Answer:
    value = step.choose
    if isinstance(value, dict):
        answer: MapAnswer = checked(MapAnswer, value, document, "script", number, "choose")
        return answer
    if isinstance(value, list) and not all(isinstance(name, str) for name in value):
        hint = "a list of answers holds names; modes are written {modes: [1, 2]}"
        raise BadInput(f"{document.where('script', number)}{hint}")
    plain: bool | int | str | list[str] = value
    return plain
