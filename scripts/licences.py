"""Prints THIRD-PARTY-LICENSES.txt, which `flagstone ship` gives to players.

It covers every crate that is linked on Linux, Windows or macOS. Where a crate offers the Apache
licence that is taken, and its text is given once. For the others, their own files are given.
"""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
# Fonts and C libraries that crates carry.
CARRIED = {
    "dejavu": ["assets/dejavu-fonts-ttf-2.37/LICENSE"],
    "maudio-sys": ["native/miniaudio/LICENSE"],
    "zstd-sys": ["zstd/LICENSE"],
}


def linked() -> list[dict[str, Any]]:
    command = ["cargo", "metadata", "--locked", "--all-features", "--format-version=1"]
    command += [f"--filter-platform={target}" for target in TARGETS]
    metadata = json.loads(subprocess.check_output(command))
    packages = {it["id"]: it for it in metadata["packages"]}
    needs = {it["id"]: it["deps"] for it in metadata["resolve"]["nodes"]}
    found, waiting = set(), [metadata["resolve"]["root"]]
    while waiting:
        for need in needs[waiting.pop()]:
            is_macro = any("proc-macro" in it["kind"] for it in packages[need["pkg"]]["targets"])
            is_linked = any(it["kind"] is None for it in need["dep_kinds"]) and not is_macro
            if is_linked and need["pkg"] not in found:
                found.add(need["pkg"])
                waiting.append(need["pkg"])
    return [packages[it] for it in sorted(found)]


def read(path: Path) -> str:
    return "\n".join(it.rstrip() for it in path.read_text("utf-8").splitlines()).strip("\n")


def main() -> None:
    folders = [(it, Path(it["manifest_path"]).parent) for it in linked()]
    apache = next(read(at / "LICENSE-APACHE") for it, at in folders if it["name"] == "serde")
    users: dict[str, set[str]] = defaultdict(set)
    for crate, folder in folders:
        name, terms = crate["name"], crate["license"] or ""
        is_apache = "Apache-2.0" in terms and "AND" not in terms
        wanted = "notice" if is_apache else "notice|licen[sc]e|copy"
        files = [it for it in sorted(folder.iterdir()) if it.is_file()]
        texts = [read(it) for it in files if re.match(wanted, it.name, re.I)]
        if is_apache:
            texts.append(apache)
        elif not texts:
            texts.append(f"Under {terms}; see {crate['repository']}")
        for text in texts + [read(folder / it) for it in CARRIED.get(name, [])]:
            users[text].add(name)
    users[apache].add("Rust's standard library")

    print("Flagstone is built with the following. The source of each is at https://crates.io.")
    for text, names in sorted(users.items(), key=lambda it: (sorted(it[1]), it[0])):
        print(f"\n{'=' * 80}\n{', '.join(sorted(names))}\n{'=' * 80}\n\n{text}")


if __name__ == "__main__":
    main()
