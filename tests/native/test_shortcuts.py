"""A small module, built as the core is, must do what plain Python does."""

import gc
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.paths import FIXTURES, ROOT

NATIVE = ROOT / "native"
SAMPLE = FIXTURES / "sample_core.py"
PLAIN = runpy.run_path(str(SAMPLE))
SETUP = """
from pathlib import Path

import rewriting
from mypyc.build import mypycify
from setuptools import setup

Path("other.py").touch()  # a lone module is laid out differently
found = mypycify(["sample_core.py", "other.py"], opt_level="1", group_name="it", multi_file=True)
rewriting.rewrite(found[0], Path(rewriting.__file__).parent)
setup(ext_modules=found, script_args=["-q", "build_ext", "--inplace", "--force"])
"""

texts = st.sampled_from(["", "tap", "top", "tapé"]).flatmap(
    lambda it: st.sampled_from([it, "".join(list(it))])  # interned, and not
)
numbers = st.integers(-3, 3) | st.integers(2045, 2050) | st.integers(2**62 - 2, 2**62 + 2)
edges = st.sampled_from([0, 2**30, 2**31, 2**61, 2**62, 2**63])
wide = st.builds(lambda edge, sign, off: edge * sign + off, edges, *[st.integers(-1, 1)] * 2)
items = texts | numbers | st.sampled_from([None, True, 1.0, float("nan"), (1,), object()])
lists = st.lists(items) | st.lists(items, min_size=60, max_size=70)
ARGUMENTS = {
    "chain": (lists,),
    "build": (lists, lists),
    "pop": (lists,),
    "move": (lists, st.integers(-3, 9), st.integers(-3, 9)),
    "from_tuple": (lists,),
    "reckon": (wide, wide),
    "kinds": (st.integers(0, 5),),
    "get": (lists, numbers),
    "box": (numbers,),
    "has": (lists, items),
    "equals": (texts, texts),
    "look_up": (st.dictionaries(items, items, max_size=2), items | st.just([])),
    "sign": (numbers,),
}


class Held:
    pass


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    if os.name != "posix" or not shutil.which(sysconfig.get_config_var("CC").split()[0]):
        pytest.skip("needs a C compiler")
    folder = tmp_path_factory.mktemp("native")
    shutil.copy(SAMPLE, folder)
    env = {**os.environ, "PYTHONPATH": str(NATIVE)}
    subprocess.run([sys.executable, "-c", SETUP], cwd=folder, env=env, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        import sample_core
    assert not sample_core.__file__.endswith(".py")
    return vars(sample_core)


def outcome(function, arguments):
    try:
        return repr(function(*arguments))
    except (IndexError, TypeError) as error:
        return type(error)
    except OverflowError:  # which is what mypyc makes of a huge index
        return IndexError


@settings(max_examples=1500)
@given(st.data())
def test_the_shortcuts_give_what_python_gives(compiled, data):
    name = data.draw(st.sampled_from(list(ARGUMENTS)))
    arguments = data.draw(st.tuples(*ARGUMENTS[name]))
    assert outcome(compiled[name], arguments) == outcome(PLAIN[name], arguments)


@pytest.mark.parametrize("size", [1, 8, 64, 600])
def test_reused_lists_and_objects_hold_on_to_nothing(compiled, size):
    held = Held()
    before = sys.getrefcount(held)
    for _ in range(3):
        compiled["chain"]([held] * size)
        compiled["build"]([held] * size, [held])
        compiled["pop"]([held] * size)
        compiled["move"]([held] * size, 0, size - 1)
        compiled["from_tuple"]([held] * size)
        compiled["nest"](held, size * 500)
        waiting = [compiled["hold"](held) for _ in range(3)]
        gc.collect()
        del waiting
    assert sys.getrefcount(held) == before
    alive = weakref.ref(held)
    del held
    assert alive() is None


def test_a_spare_list_that_a_program_has_found_is_not_reused(compiled):
    compiled["nest"](0, 10)
    empty = [it for it in gc.get_objects() if type(it) is list and not it]
    marker = Held()
    made = [compiled["build"]([marker], [marker]) for _ in range(100)]
    assert not {id(it) for some in made for it in some} & set(map(id, empty))


def test_a_spare_list_that_a_program_has_emptied_is_not_written_to(compiled):
    compiled["nest"](0, 300)
    before = [it for it in gc.get_objects() if type(it) is list and not it]
    for it in before:
        it.clear()
    del before, it
    assert [compiled["chain"]([1, 2]) for _ in range(300)] == [[2, 1]] * 300


def test_a_list_that_the_collector_is_about_to_clear_is_not_reused(compiled):
    made = []

    class Late:
        def __del__(self):
            made.append(compiled["chain"]([1, 2]))

    in_use = [compiled["chain"]([]) for _ in range(300)]  # so that there is room for a spare
    ring = compiled["Ring"]()
    ring.items, ring.link = [0] * 8, compiled["Link"](Late(), None)
    del ring
    gc.collect()
    assert made == [[2, 1]]
    assert not any(in_use)
