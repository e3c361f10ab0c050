"""What a server holds, and who may reach it: its open tables, its addresses and its seats."""
