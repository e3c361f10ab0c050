"""Threat rolls, pushing and edge take the place of action rolls and resistance."""
