"""The messages of docs/developers/protocol.md. The browser's types come from them."""
