"""Builds the core with mypyc: all of it, or with a notice, none of it.

An editable install stays pure Python, and so does any install with MANYPATHS_PURE=1. With
MANYPATHS_REQUIRE_COMPILED=1, as in CI and for wheels, a core that can't be compiled is an error.
"""

import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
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
# With its names hidden, the core's functions call one another directly, and can be put in line.
FLAGS = ["-fvisibility=hidden", "-fno-plt", "-fno-strict-aliasing", "-Wno-error"]

DEALLOCATOR = re.compile(r"^\w+_dealloc\(.*\)\n\{\n(?: .*\n)+", re.MULTILINE)
TRASHCAN = re.compile(r".*CPy_TRASHCAN_(BEGIN|END).*\n")
PRODUCT = "    PyObject *result = PyNumber_Multiply(left_obj, right_obj);\n"
PRODUCT_AGAIN = """\
    while (result == NULL && !PyErr_ExceptionMatches(PyExc_MemoryError)
           && !PyErr_ExceptionMatches(PyExc_OverflowError)) {
        PyObject *raised = Py_NewRef(PyErr_Occurred());
        PyErr_Clear();
        result = PyNumber_Multiply(left_obj, right_obj);
        if (raised == PyExc_KeyboardInterrupt) PyErr_SetInterrupt();
        else PyThreadState_SetAsyncExc(PyThread_get_thread_ident(), raised);
        Py_DECREF(raised);
    }
"""


def mend_deallocators(sources: list[Path], acyclic_classes: int) -> None:
    """CPython puts off freeing what is nested 50 deep by writing to its collector's header.

    An `acyclic` class has none, but mypyc 2.5 uses that "trashcan" for it, and corrupts memory.
    """
    mended = 0
    for path in sources:
        source = path.read_text("utf-8")
        for function in DEALLOCATOR.findall(source):
            if "PyObject_GC_UnTrack" not in function and TRASHCAN.search(function):
                source = source.replace(function, TRASHCAN.sub("", function))
                mended += 1
        path.write_text(source, "utf-8")
    if mended != acyclic_classes:
        sys.exit(f"mend_deallocators no longer fits mypyc: it found {mended} of {acyclic_classes}")


def mend_multiplication(runtime: Path) -> None:
    """A product of large integers can be interrupted, and mypyc 2.5 then aborts the process.

    So finish the product, and leave the Ctrl-C, or a timer's exception, for the next code that
    looks for one.
    """
    source = runtime.read_text("utf-8")
    if source.count(f"{PRODUCT}    if (result == NULL) {{\n        CPyError_OutOfMemory();") != 1:
        sys.exit("mend_multiplication no longer fits mypyc")
    runtime.write_text(source.replace(PRODUCT, PRODUCT + PRODUCT_AGAIN), "utf-8")


def stay_pure(cause: str) -> None:
    """pip hides what a successful build prints, so the notice goes to the terminal too."""
    if os.environ.get("MANYPATHS_REQUIRE_COMPILED") == "1":
        sys.exit(f"manypaths: {cause}, and MANYPATHS_REQUIRE_COMPILED is set.")
    notice = f"manypaths: {cause}, so the slower pure Python core is used."
    print(notice, file=sys.stderr)
    if not sys.stderr.isatty():
        with suppress(OSError), open("CON" if os.name == "nt" else "/dev/tty", "w") as terminal:
            print(f"\n{notice}", file=terminal)


class BuildCore(build_ext):
    def run(self):
        try:
            super().run()
        except Exception as error:  # each platform has errors of its own for this
            print(error, file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            stay_pure("the C compiler failed")

    def build_extensions(self):
        """The core is one library of many C files, which setuptools would compile one by one."""
        compile_files = self.compiler.compile

        def compile_each(sources, extra_postargs, **options):
            def compile_one(source):
                level = [flag for flag, names in LEVELS.items() if re.search(names, source)]
                flags = [*extra_postargs, *FLAGS, *level]
                return compile_files([source], extra_postargs=flags, **options)

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                objects = pool.map(compile_one, sorted(sources, key=os.path.getsize, reverse=True))
                return [path for some in objects for path in some]

        if self.compiler.compiler_type == "unix":
            self.compiler.compile = compile_each
            self.parallel = True
        super().build_extensions()


def can_compile() -> bool:
    """Whether a trivial extension builds. If not, there is no point in writing the core's C."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n", "utf-8"
        )
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception:  # as above
            return False
    return True


def extensions() -> list[Extension]:
    if os.environ.get("MANYPATHS_PURE") == "1" or not BUILDING & set(sys.argv):
        return []
    if sys.implementation.name != "cpython" or not can_compile():
        stay_pure("there is no working C compiler")
        return []
    from mypyc.build import mypycify

    files = sorted(
        path for pattern in CORE for path in PACKAGE.glob(pattern) if path.name not in LEFT_PURE
    )
    options = ["--config-file=", "--strict", "--follow-imports=silent", "--ignore-missing-imports"]
    try:
        found = mypycify(
            [*options, *map(str, files)],
            opt_level="2",
            debug_level="0",
            multi_file=True,
            group_name="manypaths_core",
        )
    except SystemExit:  # it has printed why
        stay_pure("mypyc failed")
        return []
    sources = {Path(source).name: Path(source) for part in found for source in part.sources}
    mend_deallocators(
        [path for name, path in sources.items() if name.startswith("__native_")],
        sum(path.read_text("utf-8").count("acyclic=True") for path in files),
    )
    mend_multiplication(sources["int_ops.c"])
    return found


if __name__ == "__main__":
    setup(ext_modules=extensions(), cmdclass={"build_ext": BuildCore})
