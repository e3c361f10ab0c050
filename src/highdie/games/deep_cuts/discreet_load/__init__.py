"""A scoundrel is discreet or conspicuous, in place of carrying a light, normal or heavy load."""
