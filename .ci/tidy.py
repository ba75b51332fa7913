"""Runs clang-tidy on each source file of a build, unless it has passed before just as it is now."""

import argparse
import hashlib
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">\n]+)', re.MULTILINE)
FOLDER = re.compile(r' -(?:I|isystem )(?:"([^"]+)"|(\S+))')


@dataclass(frozen=True)
class Source:
    path: Path
    command: str

    def inputs(self) -> set[Path]:
        """The file and the project's headers that it can reach, whichever way each #if goes."""
        folders = [Path(quoted or bare) for quoted, bare in FOLDER.findall(self.command)]
        found = {self.path}
        unread = [self.path]
        while unread:
            file = unread.pop()
            for name in INCLUDE.findall(file.read_bytes()):
                for folder in [file.parent, *folders]:
                    header = (folder / name.decode()).resolve()
                    if header not in found and header.is_relative_to(CHECKOUT) and header.is_file():
                        found.add(header)
                        unread.append(header)
        return found

    def fingerprint(self) -> str:
        """Covers all in the checkout that bears on the verdict, but not where the checkout is."""
        files = self.inputs()
        settings = {folder / ".clang-tidy" for file in files for folder in file.parents}
        files |= {file for file in settings if file.is_relative_to(CHECKOUT) and file.is_file()}
        digest = hashlib.sha256(self.command.replace(str(CHECKOUT), "").encode())
        for file in sorted(files):
            digest.update(hashlib.sha256(file.read_bytes()).digest())
        return digest.hexdigest()


def sources_of(build: Path) -> list[Source]:
    """What the build compiles, less what it generates."""
    entries = json.loads((build / "compile_commands.json").read_text())
    sources = [Source(Path(entry["file"]).resolve(), entry["command"]) for entry in entries]
    return [source for source in sources if not source.path.is_relative_to(build.resolve())]


def check(source: Source, build: Path, stamp: Path) -> bool:
    result = subprocess.run(
        ["clang-tidy-22", "--quiet", "-p", build, source.path], capture_output=True, text=True
    )
    if result.returncode == 0:
        stamp.touch()
        return True
    print(f"{source.path.relative_to(CHECKOUT)}:\n{result.stdout}{result.stderr}", flush=True)
    return False


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with compile_commands.json")
    parser.add_argument("passed", type=Path, help="a folder in which to note what has passed")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()

    arguments.passed.mkdir(parents=True, exist_ok=True)
    stamps = {s: arguments.passed / s.fingerprint() for s in sources_of(arguments.build)}
    changed = [source for source, stamp in stamps.items() if not stamp.exists()]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        verdicts = list(pool.map(lambda s: check(s, arguments.build, stamps[s]), changed))

    written = {file for top in ("src", "test") for file in (CHECKOUT / top).rglob("*.cpp")}
    for file in sorted(written - {source.path for source in stamps}):
        print(f"Not in this system's build, so not checked: {file.relative_to(CHECKOUT)}")
    print(
        f"clang-tidy: {len(changed)} files checked, {verdicts.count(False)} with findings, "
        f"{len(stamps) - len(changed)} unchanged"
    )
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
