"""The longest ladder of each length as one would script it: wildcard buckets, then igraph."""

import itertools
import json
import sys
from collections import defaultdict
from pathlib import Path


def bucket_links(words):
    """For each length, its words and the pairs of their numbers that are one letter apart."""
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    graphs = {}
    for length, alike in sorted(by_length.items()):
        buckets = defaultdict(list)
        for number, word in enumerate(alike):
            for place in range(length):
                buckets[word[:place] + "_" + word[place + 1 :]].append(number)
        shared = (bucket for bucket in buckets.values() if len(bucket) > 1)
        links = [pair for bucket in shared for pair in itertools.combinations(bucket, 2)]
        graphs[length] = alike, links
    return graphs


if __name__ == "__main__":
    import igraph

    graphs = bucket_links(Path(sys.argv[1]).read_text().split()).values()
    print(json.dumps([igraph.Graph(len(words), links).diameter() for words, links in graphs]))
