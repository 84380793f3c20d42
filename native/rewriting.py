"""Mends the C that mypyc wrote, and where the compiler allows, makes it faster."""

import os
import re
from pathlib import Path

from setuptools import Extension

DEALLOCATOR = re.compile(r"^\w+_dealloc\(.*\)\n\{\n(?: .*\n)+", re.MULTILINE)
DECLARATIONS = re.compile(r'^#include "__native_internal_\w+\.h"$', re.MULTILINE)
REUSING = {
    "type->tp_alloc(type, 0)": "mp_new_object(type, sizeof *self)",
    "Py_TYPE(self)->tp_free((PyObject *)self)": "mp_free_object((PyObject *)self, sizeof *self)",
}


def without_trashcan(source: str) -> str:
    """CPython puts off freeing what is nested 50 deep by writing to its collector's header.

    An `acyclic` class has none, but mypyc 2.5 uses that "trashcan" for it, and corrupts memory.
    """

    def mend(function: re.Match[str]) -> str:
        if "PyObject_GC_UnTrack" in function[0]:
            return function[0]
        return re.sub(r".*CPy_TRASHCAN_(BEGIN|END).*\n", "", function[0])

    return DEALLOCATOR.sub(mend, source)


def with_shortcuts(source: str) -> str:
    for plain, reusing in REUSING.items():
        source = source.replace(plain, reusing)
    return f'#include "shortcuts.h"\n{source}'


def with_direct_addresses(source: str) -> str:
    """The core's names are private to its library. Unless told so, the compiler looks them up."""
    hidden = r"#pragma GCC visibility push(hidden)\n\g<0>\n#pragma GCC visibility pop"
    return DECLARATIONS.sub(hidden, source)


def rewrite(core: Extension, native: Path) -> None:
    """`native` is this folder, as the compiler is to find it."""
    for path in [Path(it) for it in core.sources if Path(it).name.startswith("__native_")]:
        source = without_trashcan(path.read_text("utf-8"))
        if os.name == "posix":
            source = with_direct_addresses(with_shortcuts(source))
        path.write_text(source, "utf-8")
    if os.name == "posix":
        core.sources.append(str(native / "shortcuts.c"))
        core.include_dirs.append(str(native))
