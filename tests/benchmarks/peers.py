"""The engine beside igraph, rustworkx and networkx, on the same words."""

import random
import statistics

import igraph
import networkx
import rustworkx

from wordladder_gui.engine import Lexicon, Puzzle, solve, survey
from wordladder_gui.engine.graph.word_graph import graph_of

from . import peer_script
from .measuring import agree, faster, median_of, python, reference_words, timed

_PAIRS_PER_LENGTH = 100


def _all_graphs(lexicon):
    return [graph_of(lexicon, length) for length in lexicon.lengths]


def longest_ladders(_folder):
    name, words = reference_words()
    lexicon = Lexicon.from_words(words)
    _all_graphs(lexicon)
    graphs = [igraph.Graph(len(w), links) for w, links in peer_script.bucket_links(words).values()]

    def with_all_ties():
        return [(each.steps, list(each.pairs())) for each in survey(lexicon).lengths]

    ours, found = median_of(5, with_all_ties)
    theirs, diameters = median_of(3, lambda: [graph.diameter() for graph in graphs])
    agree([steps for steps, _ in found], diameters, "the longest ladders")
    work = f"Longest ladder of every length of {name}, all ties, graph ready"
    yield faster(work, ours, theirs, "igraph `diameter`", 40)


def whole_process(folder):
    path = folder / "words.txt"
    path.write_text("\n".join(reference_words()[1]))
    ours, found = median_of(
        7, lambda: python("-m", "wordladder_gui", "longest", "--json", "--list", path)
    )
    theirs, diameters = median_of(3, lambda: python(peer_script.__file__, path))
    agree([each["steps"] for each in found["lengths"]], diameters, "the whole process")
    work = "The same as a whole process, file to answer"
    yield faster(work, ours, theirs, "buckets and igraph", 25)


def graph_building(_folder):
    name, words = reference_words()
    lexicons = [Lexicon.from_words(words) for _ in range(5)]
    ours, graphs = median_of(5, lambda: _all_graphs(lexicons.pop()))
    theirs, buckets = median_of(3, lambda: peer_script.bucket_links(words))
    for graph, (alike, links) in zip(graphs, buckets.values(), strict=True):
        our_links = {
            (word, graph.words[other])
            for number, word in enumerate(graph.words)
            for other in graph.adjacent[number]
            if other > number
        }
        agree(our_links, {tuple(sorted((alike[a], alike[b]))) for a, b in links}, "the links")
    yield faster(f"Building {name}'s graph", ours, theirs, "wildcard buckets", 10)


def shortest_ladders(_folder):
    _, words = reference_words()
    lexicon = Lexicon.from_words(words)
    rng, seconds = random.Random(1), {"ours": [], "rustworkx": [], "networkx": []}
    for alike, links in peer_script.bucket_links(w for w in words if 4 <= len(w) <= 7).values():
        plain, rusty = networkx.Graph(links), rustworkx.PyGraph()
        rusty.add_nodes_from(alike)
        rusty.add_edges_from_no_data(links)
        group = sorted(max(networkx.connected_components(plain), key=len))
        solve(lexicon, Puzzle(alike[0], alike[0]))  # builds the graph, as the peers' are built
        for _ in range(_PAIRS_PER_LENGTH):
            _race(lexicon, alike, plain, rusty, *rng.sample(group, 2), seconds)
    ours, rusty_time, plain_time = map(statistics.median, seconds.values())
    work = "Count all shortest ladders and give the best, median"
    yield faster(work, ours, rusty_time, "rustworkx", 3.7)
    yield faster("The same", ours, plain_time, "networkx", 10)


def _race(lexicon, words, plain, rusty, start, end, seconds):
    def ours():
        solution = solve(lexicon, Puzzle(words[start], words[end]))
        return solution.count, solution.ladders(1)[0]

    took, (count, best) = timed(ours)
    seconds["ours"].append(took)
    for peer, find in (
        ("rustworkx", lambda: rustworkx.all_shortest_paths(rusty, start, end)),
        ("networkx", lambda: list(networkx.all_shortest_paths(plain, start, end))),
    ):
        took, paths = timed(find)
        seconds[peer].append(took)
        ladders = {tuple(words[number] for number in path) for path in paths}
        agree((count, True), (len(ladders), best in ladders), f"{best[0]} to {best[-1]}")
