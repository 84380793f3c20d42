"""setup.py, on a core of one small module."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig

import pytest

from helpers.paths import ROOT

COMPILER = sysconfig.get_config_var("CC") or ""
pytestmark = pytest.mark.skipif(
    not COMPILER or not shutil.which(COMPILER.split()[0]), reason="needs gcc or clang"
)
SAMPLE = """
from mypy_extensions import mypyc_attr

@mypyc_attr(acyclic=True)
class Link:
    def __init__(self, rest: list[object]) -> None:
        self.rest = rest

def multiply_for_ever(number: int) -> None:
    while number * number:
        repr(number)  # which looks for a Ctrl-C

def square(number: int) -> int:
    return number * number
"""
USE = """
import os, signal
from manypaths.model import sample

assert not sample.__file__.endswith(".py")
chain = []
for _ in range(5000):
    chain = [sample.Link(chain), sample.Link([])]
del chain
for kind in (signal.SIGINT, signal.SIGALRM):  # a background job starts with the first ignored
    signal.signal(kind, signal.default_int_handler)
for _ in range(50):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.001)
        sample.multiply_for_ever(7**400)
    except KeyboardInterrupt:
        pass

def time_out(*_):
    raise TimeoutError

signal.signal(signal.SIGALRM, time_out)
for _ in range(50):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.001)
        while True:
            sample.square(1 << 20_000)
    except TimeoutError:
        pass
"""


@pytest.fixture
def project(tmp_path):
    model = tmp_path / "src/manypaths/model"
    model.mkdir(parents=True)
    for name in ("../__init__.py", "__init__.py", "other.py"):
        (model / name).touch()
    (model / "sample.py").write_text(SAMPLE)
    (tmp_path / "pyproject.toml").write_text('[project]\nname = "sample"\nversion = "1"\n')
    shutil.copy(ROOT / "setup.py", tmp_path)
    return tmp_path


def build(project, **settings):
    env = os.environ | {"MANYPATHS_REQUIRE_COMPILED": "", "PYTHONPATH": ""} | settings
    command = [sys.executable, "setup.py", "-q", "build", "--build-lib", "lib"]
    return subprocess.run(command, cwd=project, env=env, capture_output=True, text=True)


def test_the_core_frees_nested_objects_and_survives_ctrl_c(project):
    built = build(project, MANYPATHS_REQUIRE_COMPILED="1")
    assert built.returncode == 0, built.stderr
    subprocess.run([sys.executable, "-c", USE], cwd=project / "lib", check=True)


def test_a_compiler_that_fails_halfway_leaves_the_pure_core(project):
    compiler = project / "cc"
    compiler.write_text(f'#!/bin/sh\ncase "$*" in *__native*) exit 1;; esac\nexec {COMPILER} "$@"')
    compiler.chmod(0o755)
    built = build(project, CC=str(compiler))
    assert built.returncode == 0, built.stderr
    assert "the C compiler failed, so the slower pure Python core is used" in built.stderr
    assert {path.suffix for path in (project / "lib").rglob("*.*")} == {".py"}


def test_a_failure_is_an_error_where_the_compiled_core_is_required(project):
    built = build(project, CC="false", MANYPATHS_REQUIRE_COMPILED="1")
    assert built.returncode == 1
    assert "no working C compiler" in built.stderr


def test_a_workaround_that_no_longer_fits_fails_the_build(tmp_path):
    script, source = runpy.run_path(str(ROOT / "setup.py")), tmp_path / "other.c"
    source.write_text("int main(void) { return 0; }\n")
    with pytest.raises(SystemExit, match="found 0 of 1"):
        script["mend_deallocators"]([source], 1)
    with pytest.raises(SystemExit, match="no longer fits"):
        script["mend_multiplication"](source)
