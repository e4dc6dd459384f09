"""Holds the searches. The rest of the engine asks through `entry`."""
