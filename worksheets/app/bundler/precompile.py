"""Replaces the sources in a ZIP file with bytecode, which halves the engine's start.

Pyodide runs this under Node, since only its own version of Python writes bytecode that it reads.
"""

import ast
import marshal
import warnings
import zipfile
from importlib.util import MAGIC_NUMBER

_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc file's header, for one that has no source beside it."""
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)


def precompile(source: str, destination: str) -> None:
    warnings.simplefilter("ignore", SyntaxWarning)
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(destination, "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                compiled.writestr(zipfile.ZipInfo(name + "c"), _bytecode(name, data))
            else:
                compiled.writestr(zipfile.ZipInfo(name), data)


def _bytecode(name: str, source: bytes) -> bytes:
    # Pyodide's own modules read their docstrings.
    tree = source if "pyodide" in name else _without_docstrings(ast.parse(source))
    code = compile(tree, name, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _without_docstrings(tree: ast.Module) -> ast.Module:
    """Empty the docstrings. Optimising would do so too, but would also drop each `assert`."""
    waiting: list[ast.stmt | ast.Module] = [tree]
    for node in waiting:
        if isinstance(node, _DOCUMENTED):
            waiting += node.body
            match node.body:
                case [ast.Expr(ast.Constant(str()) as docstring), *_]:
                    docstring.value = ""
    return tree
