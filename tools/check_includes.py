#!/usr/bin/env python3
"""Lists each file that uses a name whose header it does not reach. Sources are compiled in batches, where another file's
include would hide that, and compiling each alone would take minutes. It reads only the text: it knows the project's types
and free functions, and the standard names below."""
import re
import sys
from functools import cache
from pathlib import Path

FOLDERS = ("module-format", "checker", "editor", "tests")
STANDARD = {
    "array": "array to_array", "atomic": "atomic", "chrono": "chrono", "deque": "deque", "filesystem": "filesystem",
    "functional": "function", "map": "map multimap", "memory": "unique_ptr shared_ptr make_unique make_shared",
    "mutex": "mutex scoped_lock", "numbers": "numbers", "numeric": "accumulate iota", "optional": "optional",
    "queue": "priority_queue", "ranges": "views", "set": "set multiset", "span": "span", "thread": "thread jthread",
    "unordered_map": "unordered_map", "unordered_set": "unordered_set", "utility": "exchange cmp_less cmp_equal cmp_not_equal",
    "variant": "variant holds_alternative", "cmath": "hypot lround floor ceil round sqrt",
}
NOT_CODE = re.compile(r'R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'|//[^\n]*|/\*.*?\*/', re.DOTALL)
TYPE = re.compile(r"^(?:struct|class|enum class|using) ([A-Z]\w+)", re.MULTILINE)
FUNCTION = re.compile(r"^(?!using|namespace|constexpr|#)[\w\[][^=(;{\n]*[ *&](\w+)\(", re.MULTILINE)


@cache
def code_of(path: Path) -> str:
    return NOT_CODE.sub(" ", path.read_text(encoding="utf-8"))


@cache
def reached_by(path: Path) -> frozenset[str]:
    reached = {path.as_posix()}
    for name in re.findall(r'^#include ["<](.*)[">]', path.read_text(encoding="utf-8"), re.MULTILINE):
        reached |= reached_by(Path(name)) if Path(name).is_file() else {name}
    return frozenset(reached)


def declarers(files: list[Path]) -> dict[str, set[str]]:
    """By name, the files that declare it outside any class."""
    found: dict[str, set[str]] = {}
    for path in files:
        for name in TYPE.findall(code_of(path)) + FUNCTION.findall(code_of(path)):
            found.setdefault(name, set()).add(path.as_posix())
    return found


@cache
def members_in(path: Path) -> frozenset[str]:
    """What it declares inside a class or a function, and so may mean by a name that is also another file's."""
    inner = r"(?:struct|class|using) (\w+)|(?:\w(?<!return)(?<!throw)(?<!else)|[>&*])[ &*]+(\w+) ?(?:\(|= |[,)])"
    return frozenset(first or second for first, second in re.findall(inner, code_of(path)))


def lacks_of(path: Path, known: dict[str, set[str]]) -> set[tuple[str, str]]:
    code, reached = code_of(path), reached_by(path)
    used = set(re.findall(r"\bstd::(\w+)", code))
    lacks = {(f"std::{name}", f"<{header}>") for header, names in STANDARD.items() for name in used & set(names.split())
             if header not in reached}
    if "fmt::format(" in code and not any(name.startswith("fmt/") for name in reached):
        lacks.add(("fmt::format", "<fmt/core.h>"))
    for name in set(re.findall(r"(?<![\w.>:])(?:vassal::)?([A-Z]\w+\b(?!\(\))|[a-z]\w+(?=\())", code)) & known.keys():
        headers = sorted(file for file in known[name] if file.endswith(".hpp"))
        if headers and not known[name] & reached and not any(name in members_in(Path(file)) for file in reached if Path(file).is_file()):
            lacks.add((name, f'"{headers[0]}"'))
    return lacks


def main() -> int:
    files = sorted(path for folder in FOLDERS for path in Path(folder).rglob("*.[ch]pp"))
    known = declarers(files)
    faults = [f"{path}: {name} needs {header}" for path in files for name, header in sorted(lacks_of(path, known))]
    print("\n".join(faults) or "Each file reaches the headers that it needs.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
