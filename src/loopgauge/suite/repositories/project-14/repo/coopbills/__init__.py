"""Meter readings and shared bills of a housing co-operative."""
