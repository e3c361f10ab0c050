"""View models for incarceration and the prison."""
