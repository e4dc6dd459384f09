"""The colours of each theme."""

from typing import NamedTuple


class Colours(NamedTuple):
    window: str
    card: str
    subtle: str
    border: str
    """Divides areas that can be told apart without it."""
    outline: str
    """Draws what must be seen, such as an empty tile or a field."""
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    accent_text: str
    accent_tint: str
    on_accent: str
    good: str
    good_tint: str
    good_border: str
    bad: str
    bad_tint: str
    warning: str
    warning_tint: str
    warning_border: str


# fmt: off
LIGHT = Colours(
    window="#f3f4f6", card="#ffffff", subtle="#f1f3f6", border="#d9dde3", outline="#828b99",
    text="#1d222b", muted="#5a6473", disabled="#a2a9b4",
    accent="#1f6feb", accent_hover="#195fce", accent_text="#1659c4", accent_tint="#e3ecfd",
    on_accent="#ffffff", good="#177534", good_tint="#e6f6ea", good_border="#9bd3a9",
    bad="#bd3028", bad_tint="#fdecea",
    warning="#945700", warning_tint="#fdf1e1", warning_border="#ebc383",
)
DARK = Colours(
    window="#15181e", card="#1e232b", subtle="#282e38", border="#363d49", outline="#707b8c",
    text="#e8ebf0", muted="#9ca6b5", disabled="#737d8c",
    accent="#2d71e2", accent_hover="#2463cf", accent_text="#7db0ff", accent_tint="#22365a",
    on_accent="#ffffff", good="#62cf85", good_tint="#1a3325", good_border="#2f6843",
    bad="#ff8a80", bad_tint="#40262a",
    warning="#f0c060", warning_tint="#3a2f1b", warning_border="#7d6228",
)
BLACK_ON_WHITE = Colours(
    window="#ffffff", card="#ffffff", subtle="#ececec", border="#8f8f8f", outline="#000000",
    text="#000000", muted="#262626", disabled="#6e6e6e",
    accent="#00288f", accent_hover="#001a5e", accent_text="#001a66", accent_tint="#d3e0ff",
    on_accent="#ffffff", good="#004a14", good_tint="#dcf5e2", good_border="#004a14",
    bad="#850000", bad_tint="#ffe3e0",
    warning="#573300", warning_tint="#ffefcf", warning_border="#573300",
)
WHITE_ON_BLACK = Colours(
    window="#000000", card="#000000", subtle="#1f1f1f", border="#5e5e5e", outline="#ffffff",
    text="#ffffff", muted="#e0e0e0", disabled="#949494",
    accent="#8fd0ff", accent_hover="#c2e5ff", accent_text="#b3e0ff", accent_tint="#0b2447",
    on_accent="#000000", good="#7dffa3", good_tint="#06260f", good_border="#7dffa3",
    bad="#ffb3ab", bad_tint="#3b0d0d",
    warning="#ffe066", warning_tint="#2e2300", warning_border="#ffe066",
)
# fmt: on
