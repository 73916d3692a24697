"""Printable logic puzzles with computed answer keys.

The names in `__all__` are the public API. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.base.version import __version__ as __version__

# Imported on first use, so that each command loads only what it needs.
_HOMES = {
    "base.problems": ("NoSolutionError", "Problem", "WorksheetError"),
    "api.class_list": ("ClassList", "read_roster"),
    "api.drawing": ("Drawing",),
    "api.listing": ("ExerciseInfo", "OptionInfo", "list_exercises"),
    "api.lost_key": ("make_key",),
    "api.printouts": ("PrintoutInfo", "list_printouts"),
    "api.result": ("Result",),
    "api.sheets": ("build", "check", "render", "sheet"),
    "api.templates": ("TemplateInfo", "list_templates", "new_recipe"),
}

if TYPE_CHECKING:
    from worksheets.api.typed import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"worksheets.{module}"), name)
        if name == "__all__":
            return sorted([*(name for names in _HOMES.values() for name in names), *_of_puzzles()])
        is_submodule = name.islower() and "_" not in name
        if not is_submodule and not name.startswith("_") and (load := _of_puzzles().get(name)):
            return load()
        raise AttributeError(f"module 'worksheets' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]

    def _of_puzzles():
        return import_module("worksheets.api.functions").public_names()
