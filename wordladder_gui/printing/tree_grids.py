"""Draws a chop's whole tree: blank boxes for each word, and a line for each chop."""

from itertools import groupby

from ..engine.games.chop.shape import tree_shape
from ..engine.graph.steps import Move
from ..engine.sheets.printout import Printout
from ..engine.words.letters import runs_leftwards
from .marks import BOX_GAP, Box, Line, Strip, Style

_WORD_GAP, _ROW_PITCH = 0.6, 2.1  # in boxes


def tree_boxes_across(printout: Printout) -> float:
    layers = groupby(printout.tree, len)
    return max(len([*words]) * (length + _WORD_GAP) for length, words in layers) - _WORD_GAP


def tree_strip(printout: Printout, pitch: float, style: Style) -> Strip:
    shape = tree_shape(printout.tree, Move.ADD_REARRANGE in printout.puzzle.rules.moves)
    width, side = tree_boxes_across(printout) * pitch, pitch - BOX_GAP
    written, feet = set(map(str, printout.written)), {}
    marks: list[Box | Line] = []
    for depth, layer in enumerate(shape.layers):
        step, top = (len(layer[0]) + _WORD_GAP) * pitch, depth * _ROW_PITCH * pitch
        for number, word in enumerate(layer):
            centre = width / 2 + (number - (len(layer) - 1) / 2) * step
            left, feet[word] = centre - len(word) * pitch / 2, (centre - BOX_GAP / 2, top + side)
            is_shown = word in written or not depth
            letters = [style.face(word, place) * is_shown for place in range(len(word))]
            marks += (
                Box(
                    left + place * pitch,
                    top,
                    side,
                    side,
                    letter,
                    not depth,
                    bool(depth),
                    style.lower_case,
                )
                for place, letter in enumerate(letters[::-1] if runs_leftwards(word) else letters)
            )
    marks += (Line(*feet[up], feet[down][0], feet[down][1] - side) for up, down in shape.links)
    return Strip(((len(shape.layers) - 1) * _ROW_PITCH + 1) * pitch, tuple(marks))
