"""What the phone's copy of Python leaves out, the phone's code does not import."""

import re
from pathlib import Path

from companion.packaging.archives import NOT_ON_THE_PHONE, UNUSED_STANDARD_LIBRARY

ROOT = Path(__file__).parents[1]


def test_no_module_on_the_phone_imports_what_was_left_out():
    lacking = [
        f"{name} imports {module}"
        for path in (ROOT / "companion").rglob("*.py")
        if not (name := path.relative_to(ROOT).as_posix()).startswith(NOT_ON_THE_PHONE)
        for module in re.findall(r"(?m)^(?:from|import) ([\w.]+)", path.read_text("utf-8"))
        for ending in (".py", "/")
        if (module.replace(".", "/") + ending).startswith(UNUSED_STANDARD_LIBRARY)
    ]
    assert lacking == []
