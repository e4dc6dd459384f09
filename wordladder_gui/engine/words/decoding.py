"""This module turns a file's bytes into text."""


def decoded(data: bytes) -> str:
    if not data:  # which Beautiful Soup 4.13.0 would read as "b''"
        return ""
    from bs4 import UnicodeDammit  # slow to import

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
