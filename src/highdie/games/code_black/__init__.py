"""Code Black is a variant of Blades for stealth scores, in which the hostiles' alert sets position."""
