"""Fails if a sentence in the sources would not reach a translator.

xgettext sees a literal only directly inside Message() and the others of GatherTemplate.cmake. This
reports those in `Message name("...")` and `Message{"..."}`, and any other that reads like prose.
untranslated.txt lists those that stay as they are.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from catalogue import LITERAL, joined, read_entries

TOKEN = re.compile(
    r"//[^\n]*|/\*.*?\*/|#\s*include[^\n]*"
    r'|R"(?P<fence>\w*)\(.*?\)(?P=fence)"'
    r"|(?<![0-9])'(?:[^'\\\n]|\\[^'\n]*.?)'"
    rf"|(?P<text>{LITERAL}(?:\s*{LITERAL})*)",
    re.DOTALL,
)
# What may stand before a literal that a Message is made from, unseen by xgettext.
UNSEEN = re.compile(r"(\bMessage>?\s+\w+\s*[({][^;(){}]*|\bMessage\s*\{|\bemplace\s*\()\s*$")
# What stands before a literal that only a programmer will read.
INTERNAL = re.compile(
    r"\b(static_assert|assert|logic_error|invalid_argument|out_of_range)\s*\([^;]*$"
)
PROSE = re.compile(r"\{\d+(:\w+)?\}|^[^#<]*\b[A-Za-z]{2,},? [A-Za-z]{2,}")


def entries_of(template: Path) -> set[str]:
    return {
        f"{entry.context}|{source}" if entry.context else source
        for entry in read_entries(template.read_text(encoding="utf-8"))
        for source in entry.sources
    }


def missed_in(source: Path, entries: set[str]) -> Iterator[str]:
    code = source.read_text(encoding="utf-8")
    for token in TOKEN.finditer(code):
        text = joined(token["text"] or "")
        if not text or text in entries:
            continue
        before = code[max(0, token.start() - 200) : token.start()]
        if (UNSEEN.search(before) or PROSE.search(text)) and not INTERNAL.search(before):
            line = code.count("\n", 0, token.start()) + 1
            yield f'{source}:{line}: not in the template: "{text}"'


def main(template: str, *sources: str) -> int:
    entries = entries_of(Path(template))
    excused = Path(__file__).with_name("untranslated.txt").read_text(encoding="utf-8").splitlines()
    known = entries | {line[1:-1] for line in excused if line.startswith('"')}
    missed = [fault for source in sources for fault in missed_in(Path(source), known)]
    print(*missed, f"{len(entries)} texts in the template, {len(missed)} missed", sep="\n")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
