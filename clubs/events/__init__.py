"""Events: a tournament of several rounds, played at ordinary tables."""
