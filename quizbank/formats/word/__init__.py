"""Reads a Word document as lines of text that know their emphasis."""
