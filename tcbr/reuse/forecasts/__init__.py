"""Forecasts revised as similar ones were."""
