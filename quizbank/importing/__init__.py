"""The stages of an import: upload, read, preview, save, and perhaps undo.

A background worker reads and saves a large file (`steps`), so the server stays free for live
games. Every stage is kept in the database (`parts`).
"""
