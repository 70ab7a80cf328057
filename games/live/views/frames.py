"""The earlier names of what is in `updates.py`. This goes once its callers have moved."""

from games.live.views.updates import LastSent as Shown
from games.live.views.updates import catalog_message as catalog_frame
from games.live.views.updates import next_messages as frames
from games.live.views.updates import view_for

__all__ = ["Shown", "catalog_frame", "frames", "view_for"]
