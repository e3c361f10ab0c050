"""Builds the view models for vices and indulging them."""
