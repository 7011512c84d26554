"""Everything that reaches into a library's internals.

Each module has a test in tests/site/patches/ that fails if the library changes under it.
"""
