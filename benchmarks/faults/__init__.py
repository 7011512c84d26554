"""The fault run, `python -m benchmarks.faults`: tables play on while their site is broken."""
