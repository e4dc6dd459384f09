"""Word lists whose chop trees are known."""

PLANET = ("planet", "plane", "lane", "ane", "an", "a")
PLANET_WORDS = (
    *("planet", "plane", "plant", "lane", "pane", "pant", "plan", "plat", "ane", "ant", "lat"),
    *("pan", "pat", "an", "at", "la", "pa", "pt", "a", "l", "n", "p", "t"),
)
LONG_WORD = "abcdefghijklmnopqrstuvwxyzбгджзийлпфцчшщ"
# Every run of its 40 different letters. Each can lose either end, which gives 2 ** 39 chains.
BILLIONS = tuple(LONG_WORD[start:end] for end in range(41) for start in range(end))
