"""Holds word lists, and what is known about each word."""
