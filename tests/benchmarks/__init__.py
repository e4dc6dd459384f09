"""Speed and memory, beside the graph libraries. Run with `make bench`; not part of the tests."""
