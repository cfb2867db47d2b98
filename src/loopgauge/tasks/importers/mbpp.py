"""MBPP, sanitized or whole. Its first test is visible, since only that names the function."""

import ast
from typing import Any

from loopgauge.tasks.importers import asserts


def convert(record: dict[str, Any]) -> dict[str, Any]:
    code, tests = record["code"].replace("\r\n", "\n"), record["test_list"]
    setup = "\n".join([*record.get("test_imports", ()), record.get("test_setup_code", "")]).strip()
    script = "\n".join([setup, *tests]).strip() + "\n"
    used = {node.id for node in ast.walk(asserts.parse(script)) if isinstance(node, ast.Name)}
    body = asserts.parse(code).body
    defined = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    names = [name for name in dict.fromkeys(reversed(defined)) if name in used]
    first = asserts.parse(tests[0].strip()).body[0]
    if not names or not isinstance(first, ast.Assert):
        raise ValueError("its tests call nothing that its code defines")
    statement = record["prompt"] if "prompt" in record else record["text"]
    return {
        "task_id": f"Mbpp/{str(record['task_id']).rpartition('/')[2]}",
        "description": f"{statement}\n\nFor example:\n\n```python\n{tests[0].strip()}\n```",
        "entry_points": names,
        "visible_tests": [asserts.visible_test(first, f"{setup}\n" if setup else "")],
        "time_limit": 10,
        "files": {"reference.py": code, **asserts.hidden_tests(names, script)},
    }
