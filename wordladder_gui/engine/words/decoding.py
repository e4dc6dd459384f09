"""This module turns a file's bytes into text."""


def decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit  # slow to import

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
