"""How the simulator plays Black Light: a round is an incursion and the return home."""
