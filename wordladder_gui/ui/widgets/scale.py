"""How large the window draws everything."""

_factor = 1.0


def px(usual: float) -> int:
    """So many pixels at the usual size, at the size that the user has chosen."""
    return round(usual * _factor)
