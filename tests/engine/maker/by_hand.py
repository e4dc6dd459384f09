"""Follows a printed instruction as a pupil would. It shares nothing with the engine."""

import re

NUMBERS = {"a": 1, "two": 2, "three": 3, "four": 4, "five": 5}
PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]


def places_named(phrase, word):
    if run := re.fullmatch(r"the (first|last)(?: (two|three|four|five))? letters?", phrase):
        number = NUMBERS.get(run[2], 1)
        return set(range(number) if run[1] == "first" else range(len(word) - number, len(word)))
    if phrase == "the vowel":
        (place,) = (place for place, letter in enumerate(word) if letter in "aeiou")
        return {place}
    names = re.fullmatch(r"the (\w+)(?: and (\w+))? letters?", phrase).groups()
    return {PLACES.index(name) for name in names if name}


def allowed(word, instruction, words):
    """Return those of the words that the instruction could turn this word into."""
    if instruction == "Rearrange the letters":
        return {each for each in words if each != word and sorted(each) == sorted(word)}
    if instruction.startswith("Change "):
        places = places_named(instruction.removeprefix("Change "), word)
        vowel = "(?=[aeiouy])" * ("vowel" in instruction)
        pattern = "".join(f"{vowel}[^{x}]" if n in places else x for n, x in enumerate(word))
        return set(filter(re.compile(pattern).fullmatch, words))
    form = r"(?:Take away ([^,]+))?(?:(?:, then a|A)dd (\w+) letters?(?: to the (beginning|end))?)?"
    out, number, edge = re.fullmatch(form, instruction).groups()
    gone = places_named(out, word) if out else ()
    rest = "".join(letter for place, letter in enumerate(word) if place not in gone)
    pattern = {"beginning": f".*{rest}", "end": f"{rest}.*", None: ".*".join(["", *rest, ""])}[edge]
    length = len(rest) + NUMBERS.get(number, 0)
    found = filter(re.compile(pattern).fullmatch, (w for w in words if len(w) == length))
    # A letter that is taken away does not come back, or fewer would have done.
    lost = {word[place] for place in gone} if edge else set()
    return {each for each in found if all(each.count(x) == rest.count(x) for x in lost)}
