"""What holds for every form with `{% once %}` in it: it acts once, and outlasts a sign-in."""
