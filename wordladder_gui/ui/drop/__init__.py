"""The drop puzzle's page on the Ladder tab, and the form for copying one in."""
