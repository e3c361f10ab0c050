"""Builds the view models for incarceration and the prison."""
