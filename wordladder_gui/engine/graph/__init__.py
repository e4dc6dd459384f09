"""Finds which words are one step apart."""
