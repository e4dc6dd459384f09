"""Reads our own clues. A line is `word: clue | clue`, and the first three suit any reader."""

from pathlib import Path


def read_bank(*files: Path) -> dict[str, list[str]]:
    bank: dict[str, list[str]] = {}
    for line in (line for file in files for line in file.read_text("utf-8").splitlines()):
        word, _, clues = line.partition(": ")
        bank.setdefault(word, []).extend(clues.split(" | "))
    return bank
