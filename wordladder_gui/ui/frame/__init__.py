"""What surrounds the tabs: notices, the status line, the look, and the small dialogs."""
