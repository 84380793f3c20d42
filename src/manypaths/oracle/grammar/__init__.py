"""The grammar. Each kind of phrase is made by one module, and only that module adds rules to it.

A broad kind, such as a fact, includes narrower ones that are made elsewhere. Importing this package
imports every module in it; their order means nothing.
"""

from importlib import import_module
from pkgutil import walk_packages

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)
