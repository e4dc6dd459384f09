"""Holds every theme to WCAG 2's contrast: 4.5 to 1 for text, and 3 to 1 for marks."""

import re
from itertools import product

import pytest
from PySide6.QtGui import QColor, QPalette

from wordladder_gui.paths import shipped
from wordladder_gui.ui.widgets import colours as palettes
from wordladder_gui.ui.widgets.theme import apply_theme
from wordladder_gui.ui.widgets.tiles import Tile, tile_colours

THEMES = {name: each for name, each in vars(palettes).items() if type(each) is palettes.Colours}
INKS = "text", "muted", "accent_text", "good", "bad", "warning"
SURFACES = "window", "card", "subtle"
GROUNDS = *SURFACES, "accent_tint", "good_tint", "bad_tint", "warning_tint"
TEXT = [*product(INKS, GROUNDS), ("on_accent", "accent"), ("on_accent", "accent_hover")]
MARKS = [*product(("outline", "accent"), ("window", "card"))]


def contrast(first, second):
    def luminance(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in parts)
        return sum(n * weight for n, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def short_of(least, theme, pairs):
    ratios = {pair: contrast(*(getattr(THEMES[theme], name) for name in pair)) for pair in pairs}
    return {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < least}


def test_the_measure_gives_the_published_ratios():
    assert contrast("#000", "#fff") == pytest.approx(21)
    assert contrast("#777", "#fff") < 4.5 < contrast("#767676", "#fff")


@pytest.mark.parametrize("theme", THEMES)
def test_every_ink_and_mark_stands_out_on_every_ground(theme):
    assert short_of(4.5, theme, TEXT) == short_of(3, theme, MARKS) == {}


@pytest.mark.parametrize("theme", ["BLACK_ON_WHITE", "WHITE_ON_BLACK"])
def test_high_contrast_reaches_seven_to_one(theme):
    assert short_of(7, theme, TEXT) == short_of(3, theme, [("border", "card")]) == {}


@pytest.mark.parametrize(("theme", "style"), [*product(THEMES, Tile)])
def test_every_tile_can_be_read_and_an_empty_one_seen(theme, style):
    scheme = THEMES[theme]
    fill, _, ink = tile_colours(style, scheme, is_empty=False)
    assert contrast(ink, fill) >= 4.5
    fill, edge, _ = tile_colours(style, scheme, is_empty=True)
    if style in (Tile.PLAIN, Tile.GHOST):
        assert contrast(edge, scheme.card) >= 3


@pytest.mark.parametrize("theme", THEMES)
def test_the_icons_stand_out(theme):
    scheme = THEMES[theme]
    for icon in shipped("resources", "icons").glob("*.svg"):
        (ink,) = set(re.findall(r"#\w+", icon.read_text()))
        if icon.stem not in ("tick", "black-tick"):
            assert contrast(ink, scheme.card) >= 3, icon
    # A tick box has whichever tick is the colour of text on the accent.
    assert scheme.on_accent == ("#000000" if theme == "WHITE_ON_BLACK" else "#ffffff")


def test_only_those_inks_are_used_for_text_that_is_not_disabled(qapp):
    sheet = shipped("resources", "style.qss").read_text()
    rules = re.findall(r"([^{}]*)\{[^}]*?(?<![-\w])color: \$(\w+)", sheet)
    assert {ink for chosen, ink in rules if ":disabled" not in chosen} <= {*INKS, "on_accent"}
    apply_theme("light")
    assert qapp.palette().color(QPalette.ColorRole.PlaceholderText) == QColor(palettes.LIGHT.muted)
