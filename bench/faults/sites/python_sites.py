"""Prints the `Site`s of site.ts in the files that standard input lists as JSON.

python3 python_sites.py <repository>
"""

import ast
import json
import sys
from itertools import accumulate
from pathlib import Path

RAISE = 'raise RuntimeError("injected fault")'
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def literals(node):
    if isinstance(node, ast.Constant):
        if node.value not in (None, Ellipsis):
            yield node
    elif not isinstance(node, (ast.Lambda, ast.JoinedStr)):
        for child in ast.iter_child_nodes(node):
            yield from literals(child)


def definitions(node, prefix=""):
    """Yields each node outside a function's body, with the names of the classes around it."""
    for child in ast.iter_child_nodes(node):
        yield child, prefix
        if isinstance(child, ast.ClassDef):
            yield from definitions(child, f"{prefix}{child.name}.")
        elif not isinstance(child, FUNCTIONS):
            yield from definitions(child, prefix)


def is_overload(node):
    return any(ast.unparse(decorator).endswith("overload") for decorator in node.decorator_list)


def sites(source):
    lines = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]

    def start(node):
        decorators = getattr(node, "decorator_list", None)
        return lines[decorators[0].lineno if decorators else node.lineno] + node.col_offset

    def end(node):
        return lines[node.end_lineno] + node.end_col_offset

    def throw(function):
        has_docstring = ast.get_docstring(function) is not None
        if has_docstring and len(function.body) == 1:
            at, text = end(function.body[0]), f"; {RAISE}"
        else:
            first = function.body[has_docstring]
            at = start(first)
            indent = source[at - first.col_offset : at].decode()
            text = f"{RAISE}\n{indent}" if indent.isspace() else f"{RAISE}; "
        return {"start": at, "end": at, "text": text}

    module = ast.parse(source)
    for node, prefix in definitions(module):
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)) and not is_overload(node):
            if node in module.body:
                yield "deletion", node.name, [{"start": start(node), "end": end(node), "text": ""}]
            if isinstance(node, FUNCTIONS):
                yield "throw", prefix + node.name, [throw(node)]
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            edits = [{"start": start(each), "end": end(each)} for each in literals(node.value)]
            yield "constant", prefix + name, edits


root = Path(sys.argv[1])
found = [
    {"kind": kind, "path": path, "name": name, "edits": edits}
    for path in json.load(sys.stdin)
    for kind, name, edits in sites((root / path).read_bytes())
]
json.dump(found, sys.stdout)
