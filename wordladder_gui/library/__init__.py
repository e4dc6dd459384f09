"""All that the user has made and chosen, in one SQLite file. Nothing here imports Qt."""
