"""The messages on a table's socket. docs/protocol.md describes them; the browser's types come from them."""
