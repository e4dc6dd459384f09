"""What a screen reader is told: announcements, and a table for each painted board or map."""
