"""Keeps a server's open tables and its addresses, and decides who may reach them."""
