"""The parts of scripts/measure.py."""
