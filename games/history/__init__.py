"""Score sheets, lists, replays, records and statistics: reads only."""
