"""Plays whole campaigns through the real moves, many times, and reports what happened with confidence intervals."""

from highdie.lab.simulation.report import Report
from highdie.lab.simulation.running import Simulation, simulate
from highdie.lab.simulation.setups import Setup, read_setup, varied

__all__ = ["Report", "Setup", "Simulation", "read_setup", "simulate", "varied"]
