"""Changes to how the C that mypyc writes makes and frees objects."""

import re

DEALLOCATOR = re.compile(r"^\w+_dealloc\(.*\)\n\{\n(?: .*\n)+", re.MULTILINE)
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
