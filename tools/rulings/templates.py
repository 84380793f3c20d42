"""Reading the templates in tests/rulings. The README there has their format."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from manypaths.errors import BadInput
from manypaths.scenarios.yaml_file import Document, read_documents

FOLDER = Path(__file__).parent.parent.parent / "tests" / "rulings"
PLAYERS = ("Alice", "Bob", "Carol", "Dave")
SCENARIO_KEYS = ("format", "start", "seed", "daytime", "strict", "cards")
FITTING_KEYS = ("ability", "face", "type", "text", "cost", "layout", "if", "except")
REASONS = ("table manners", "deck building", "definition", "overturned", "out of scope")
VARIANTS = ("control", "same_as", "unlike")
_KEYS = {"title", "rulings", "props", "let", "given", "script", *VARIANTS}


@dataclass(frozen=True, eq=False)
class Template:
    document: Document

    @property
    def data(self):
        return self.document.data

    @property
    def rulings(self):
        return [str(ruling) for ruling in listed(self.data["rulings"])]

    @property
    def reason(self):
        """Why no scenario can hold its rulings, or None if it has one."""
        return next((reason for reason in REASONS if reason in self.data), None)

    def __str__(self):
        return f"{self.document.where()}{self.data[self.reason or 'title']}"


@cache
def bench():
    path = Path(__file__).with_name("bench.yaml")
    return read_documents(path.read_text("utf-8"), path.name)[0].data


def listed(value):
    return [] if value is None else value if isinstance(value, list) else [value]


def read(text, source):
    templates = [Template(document) for document in read_documents(text, source)]
    for template in templates:
        if template.reason:
            needed = known = {"rulings", template.reason}
        else:
            needed = {"title", "rulings", "script"}
            known = {*_KEYS, *PLAYERS, *SCENARIO_KEYS, *FITTING_KEYS}
        for key in (template.data.keys() - known) | (needed - template.data.keys()):
            fault = "missing" if key in needed else "unknown"
            raise BadInput(f"{template.document.where(key)}the key {key!r} is {fault}")
    return templates


def of_mechanics(mechanics=()):
    """With none named, every template."""
    paths = [FOLDER / f"{name}.yaml" for name in mechanics] or sorted(FOLDER.glob("*.yaml"))
    return [template for path in paths for template in read(path.read_text("utf-8"), path.name)]
