"""What Blades offers the lab."""
