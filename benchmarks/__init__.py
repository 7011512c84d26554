"""Load and fault runs on real processes, over loopback. docs/performance.md and docs/faults.md give the figures."""
