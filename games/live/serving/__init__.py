"""What a running server does: connections, dispatching requests, and pushing views."""
