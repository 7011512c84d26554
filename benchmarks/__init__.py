"""Load and fault runs on real processes, over loopback."""
