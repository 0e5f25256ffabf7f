"""Fails if the modules of any one folder import each other in a circle. A module and its parent may."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]


def paths(tree: str) -> list[Module]:
    """Spells out `a::{b, c::d}` as a::b and a::c::d."""
    found, prefixes, path = [], [()], ()
    for token in re.findall(r"\w+|[{},]", re.sub(r" as \w+", "", tree)) + [","]:
        if token == "{":
            prefixes.append(path)
        elif token in ",}":
            found += [path] if path != prefixes[-1] else []
            if token == "}":
                prefixes.pop()
            path = prefixes[-1]
        else:
            path += (token,)
    return found


def imports(module: Module, text: str) -> Iterator[Module]:
    """The whole path of each item that a file names from its own crate."""
    for tree in re.findall(r"\b(?:crate|super)::(?:\w+::)*(?:\{[\w:{},\s]*\}(?=;)|\w+)", text):
        for path in paths(tree):
            base = () if path[0] == "crate" else module[: len(module) - path.count("super")]
            yield base + tuple(name for name in path if name not in ("crate", "super", "self"))


def find_circle(root: Path) -> list[Module]:
    texts = {}
    for file in set(root.rglob("*.rs")) - {*root.rglob("tests.rs"), *root.rglob("tests/*.rs")}:
        module = tuple(part for part in file.relative_to(root).with_suffix("").parts if part not in ("mod", "lib"))
        texts[module] = re.sub(r"//.*", "", file.read_text("utf-8").split("#[cfg(test)]\nmod tests {")[0])
    # Where a parent passes an item on, it is its child's.
    homes = {
        parent + path[-1:]: parent + path
        for parent, text in texts.items()
        for tree in re.findall(r"\buse ([\w:{},\s]+);", text)
        for path in paths(tree)
        if parent + path[:1] in texts
    }
    needs = defaultdict(set)
    for module, text in texts.items():
        for item in imports(module, text):
            while item in homes and item not in texts:
                item = homes[item]
            depth = next((depth for depth, (a, b) in enumerate(zip(module, item, strict=False), 1) if a != b), 0)
            if depth and item[:depth] in texts:
                needs[module[:depth]].add(item[:depth])
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


if __name__ == "__main__":
    circles = [(root, circle) for root in map(Path, sys.argv[1:]) if (circle := find_circle(root))]
    sys.exit("\n".join(f"{root}: {' -> '.join(map('::'.join, circle))}" for root, circle in circles) or None)
