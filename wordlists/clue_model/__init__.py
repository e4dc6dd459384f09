"""Builds the clue matcher's data: python -m wordlists.clue_model"""
