"""What a request or a socket passes through before it reaches a view or a consumer."""
