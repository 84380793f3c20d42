"""Builds the core with mypyc: all of it, or with a notice and no C compiler, none of it.

An editable install stays pure Python, and so does any install with MANYPATHS_PURE=1.
"""

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/manypaths")
CORE = (
    "model/**/*.py",
    "engine/**/*.py",
    "planning/*.py",
    "bots/*.py",
    "lab/playout.py",
    "oracle/parsing/parser.py",
)
# These gain nothing from being compiled, or are copied and pickled as plain dataclasses.
LEFT_PURE = ("__init__.py", "errors.py", "views.py")
BUILDING = {"bdist_wheel", "build", "build_ext", "install"}
# Optimising is most of the build's time, so less of it is spent where games spend little.
LEVELS = {"-O0": "model___(effects|selectors|abilities)", "-O1": "bots___"}

# Used if the compiler takes them all, as gcc does.
TUNING = [
    "-falign-jumps=1", "-falign-loops=1", "-falign-labels=1",  # padding fills the instruction cache
    "-fdisable-tree-cddce1",  # this pass can make a function's usual path look as if it never ran
    # Error paths make mypyc's short functions look too long to put in line.
    "--param=max-inline-insns-auto=150", "--param=inline-unit-growth=100",
]  # fmt: skip


class ParallelBuild(build_ext):
    """The core is one library of many C files, which setuptools would compile one by one."""

    def build_extensions(self):
        compile_files = self.compiler.compile

        def compile_each(sources, extra_postargs, **options):
            def compile_one(source):
                level = [flag for flag, names in LEVELS.items() if re.search(names, source)]
                flags = [*extra_postargs, "-fno-plt", "-fno-strict-aliasing", "-Wno-error", *level]
                return compile_files([source], extra_postargs=flags, **options)

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(compile_one, sorted(sources, key=os.path.getsize, reverse=True))
                return [path for some in objects for path in some]

        if self.compiler.compiler_type == "unix":
            self.compiler.compile = compile_each
            self.parallel = True
        super().build_extensions()


def can_compile(flags: Sequence[str] = ()) -> bool:
    """Whether a trivial extension builds; a later failure is then a real one, and is not hidden."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
        )
        probe = Extension("probe", [str(source)], extra_compile_args=list(flags))
        command = build_ext(Distribution({"ext_modules": [probe]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:  # each platform has errors of its own for this
            return False
    return True


def notify(message: str) -> None:
    """pip hides what a successful build prints, so this goes to the terminal too."""
    print(message, file=sys.stderr)
    if not sys.stderr.isatty():
        try:
            with open("CON" if os.name == "nt" else "/dev/tty", "w") as terminal:
                print(f"\n{message}", file=terminal)
        except OSError:
            pass


def extensions() -> list:
    if os.environ.get("MANYPATHS_PURE") == "1" or not BUILDING & set(sys.argv):
        return []
    if sys.implementation.name != "cpython" or not can_compile():
        notify("manypaths: there is no working C compiler, so the slower pure Python core is used.")
        return []
    sys.path.insert(0, "native")
    from mypyc.build import mypycify
    from rewriting import rewrite

    files = sorted(
        it for pattern in CORE for it in PACKAGE.glob(pattern) if it.name not in LEFT_PURE
    )
    options = ["--config-file=", "--strict", "--follow-imports=silent", "--ignore-missing-imports"]
    found = mypycify(
        [*options, *map(str, files)],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="manypaths_core",
    )
    core = next(it for it in found if it.name.startswith("manypaths_core"))
    rewrite(core, Path("native"))
    if os.name == "posix" and can_compile(TUNING):
        core.extra_compile_args = [*core.extra_compile_args, *TUNING]
    return found


setup(ext_modules=extensions(), cmdclass={"build_ext": ParallelBuild})
