"""What a pack for the core of Blades may hold. Each module adds its own kinds and numbers."""
