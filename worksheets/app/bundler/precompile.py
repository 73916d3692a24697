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
                # Pyodide's own modules read their docstrings.
                tree = data if "pyodide" in name else _without_docstrings(ast.parse(data))
                code = compile(tree, name, "exec", dont_inherit=True)
                name, data = name + "c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), data)


def _without_docstrings(tree: ast.Module) -> ast.Module:
    """Optimising would drop them too, but with them each `assert` that checks input."""
    waiting: list[ast.stmt | ast.Module] = [tree]
    for node in waiting:
        if isinstance(node, _DOCUMENTED):
            waiting += node.body
            match node.body:
                case [ast.Expr(ast.Constant(str()) as docstring), *_]:
                    docstring.value = ""
    return tree
