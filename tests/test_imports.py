"""No module of the package is in an import circle, not even for type checkers or in a function."""

import ast
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import worksheets

PACKAGE = Path(worksheets.__file__).parent


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def imported_by(path, modules):
    """Yield the package's modules that the file imports."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in modules)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import."
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                if submodule in modules:
                    yield submodule
                elif node.module in modules:
                    yield node.module


def test_no_module_is_in_an_import_circle():
    paths = {module_name(path): path for path in PACKAGE.rglob("*.py")}
    imports = {name: set(imported_by(path, paths)) for name, path in paths.items()}
    assert "worksheets.api.rendering" in imports["worksheets.api.sheets"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name.removeprefix("_")
        for path in PACKAGE.rglob("*.py")
        if "node_modules" not in path.parts
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []
