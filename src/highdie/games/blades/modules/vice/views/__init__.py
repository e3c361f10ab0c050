"""View models for vices and indulging them."""
