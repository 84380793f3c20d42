"""No expression in the compiled core may be an int at one time and a float at another.

`sum` of a list of floats is one, since it gives the int 0 for an empty list. mypy accepts it, but
mypyc takes what is computed from it for one type or the other, and raises `TypeError` in play.
`sum(floats, 0.0)` is always a float.
"""

from mypy import build
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions
from mypy.types import LiteralType, UnionType, get_proper_type

from helpers.paths import ROOT

COMPILED = ("model", "engine", "bots", "lab/playout.py", "oracle/parsing/parser.py")


def is_int_or_float(kind):
    kind = get_proper_type(kind)
    members = kind.items if isinstance(kind, UnionType) else []
    plain = [member.fallback if isinstance(member, LiteralType) else member for member in members]
    return {"int", "float"} <= {str(member).removeprefix("builtins.") for member in plain}


def mixed_numbers(paths):
    options = Options()
    options.export_types = options.preserve_asts = options.ignore_missing_imports = True
    options.incremental = False
    sources = create_source_list([str(path) for path in paths], options)
    checked = build.build(sources, options)
    return {
        (source.module, expression.line)
        for source in sources
        for expression in get_subexpressions(checked.files[source.module])
        if is_int_or_float(checked.types.get(expression))
    }


def test_no_number_in_the_core_has_two_types(tmp_path):
    sample = tmp_path / "sample.py"
    sample.write_text("floats = [0.5]\nsum(floats)\nsum(floats, 0.0)\nsum([1])\n")
    core = [ROOT / "src" / "manypaths" / part for part in COMPILED]
    assert mixed_numbers([sample, *core]) == {("sample", 2)}
