"""The NetworkX graph: building it, checking it, reading its matrices, and views of it."""
