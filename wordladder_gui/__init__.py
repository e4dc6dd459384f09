"""Word Ladder: solve word ladders, explore chop trees and make new puzzles."""

__version__ = "1.2.0"
