"""The background queue: django-tasks' tasks, kept in the database and run by worker processes.

A page calls `queue.enqueue`. Each server's `supervisor` starts a worker `process` and wakes it,
the `worker` runs the task, and the task uses `running` to show progress and to write safely.
"""
