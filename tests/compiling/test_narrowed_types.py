"""Types that mypy accepts, and that make the compiled core raise `TypeError` in play.

`sum` of a list of floats gives the int 0 for an empty list, and mypyc takes what is computed from
it for one type or the other; `sum(floats, 0.0)` is always a float. An attribute that was set to
None is taken for None afterwards, even if a call has changed it; read it through a method.
"""

import pytest
from mypy import build
from mypy.find_sources import create_source_list
from mypy.nodes import MemberExpr
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.types import LiteralType, NoneType, UnionType, get_proper_type

from helpers.paths import ROOT

COMPILED = ("model", "engine", "bots", "lab/playout.py", "oracle/parsing/parser.py")
SAMPLE = """floats = [0.5]
sum(floats)
sum(floats, 0.0)
sum([1])
class Box:
    held: str | None = ""
def look(box: Box) -> bool:
    box.held = None
    print(box)
    return box.held is None
"""


def is_int_or_float(kind):
    kind = get_proper_type(kind)
    members = kind.items if isinstance(kind, UnionType) else []
    plain = [member.fallback if isinstance(member, LiteralType) else member for member in members]
    return {"int", "float"} <= {str(member).removeprefix("builtins.") for member in plain}


def is_known_none(expression, kind):
    return isinstance(expression, MemberExpr) and isinstance(get_proper_type(kind), NoneType)


@pytest.fixture(scope="module")
def expressions(tmp_path_factory):
    """Those of the core and of a sample, each with its place and the type that mypy gives it."""
    sample = tmp_path_factory.mktemp("types") / "sample.py"
    sample.write_text(SAMPLE)
    paths = [sample, *(ROOT / "src" / "manypaths" / part for part in COMPILED)]
    options = Options()
    options.export_types = options.preserve_asts = options.ignore_missing_imports = True
    options.incremental = False
    sources = create_source_list([str(path) for path in paths], options)
    checked = build.build(sources, options)
    return [
        ((source.module, expression.line), expression, checked.types.get(expression))
        for source in sources
        for expression in get_subexpressions(checked.files[source.module])
    ]


def test_no_number_in_the_core_has_two_types(expressions):
    assert {place for place, _, kind in expressions if is_int_or_float(kind)} == {("sample", 2)}


def test_no_attribute_is_read_while_it_is_taken_for_none(expressions):
    found = {place for place, *typed in expressions if is_known_none(*typed)}
    assert found == {("sample", 10)}
