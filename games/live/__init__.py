"""Live play: takes requests from screens, commits them, and sends each screen its new view."""
