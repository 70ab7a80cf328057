"""A form with `{% once %}` in it acts only once, and is kept if its sender must sign in again."""
