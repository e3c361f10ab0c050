"""What a Blades table stores: only what a person would write in pencil."""
