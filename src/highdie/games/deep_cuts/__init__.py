"""The rule modules of Deep Cuts are variants of Blades, one in each folder. None of them imports another."""
