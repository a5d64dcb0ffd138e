"""Middleware, errors, limits, and a module of routes for each subject."""
