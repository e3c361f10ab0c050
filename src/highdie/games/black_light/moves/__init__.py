"""The rules of Black Light, a file for each chapter."""
