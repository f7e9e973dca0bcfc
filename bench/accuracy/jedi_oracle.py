"""Prints the calls that Jedi sees, as the `Truth` of truth.ts.

python3 jedi_oracle.py <repository>
"""

import ast
import json
import subprocess
import sys
from pathlib import Path

import jedi

# Jedi would otherwise guess a parameter's type from the calls that it happens to find.
jedi.settings.dynamic_params = False


def python_files(root):
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=root, text=True)
    return [path for path in tracked.split("\0") if path.endswith(".py")]


def callees(tree):
    """Yields the name and the expression of everything called or applied as a decorator."""
    for node in ast.walk(tree):
        called = [node.func] if isinstance(node, ast.Call) else getattr(node, "decorator_list", [])
        for callee in called:
            name = getattr(callee, "attr", None) or getattr(callee, "id", None)
            if name:
                yield name, callee


def declarations(script, callee):
    try:
        return script.goto(callee.end_lineno, callee.end_col_offset - 1, follow_imports=True)
    except Exception:  # Jedi fails on some valid code, which leaves that call open.
        return []


def truth_of(root):
    project = jedi.Project(root, added_sys_path=[str(root / "src")])
    files, calls, unsure = [], set(), set()
    for source in python_files(root):
        try:
            text = (root / source).read_text()
            tree = ast.parse(text)
        except (SyntaxError, UnicodeDecodeError):
            continue
        files.append(source)
        script = jedi.Script(
            text, path=root / source, project=project, environment=jedi.InterpreterEnvironment()
        )
        for name, callee in callees(tree):
            found = declarations(script, callee)
            inside = [d for d in found if d.module_path and d.module_path.is_relative_to(root)]
            targets = [d for d in inside if d.type in ("function", "class")]
            calls.update((source, str(d.module_path.relative_to(root)), d.name) for d in targets)
            if not targets and (inside or not found):
                unsure.add((source, name))
    return {"files": files, "calls": sorted(calls), "open": sorted(unsure)}


if __name__ == "__main__":
    print(json.dumps(truth_of(Path(sys.argv[1]).resolve())))
