"""Holds the HTTP and WebSocket routes."""
