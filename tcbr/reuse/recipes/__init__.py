"""Recipes adapted by substitution, after RaGoUt (Adeyanju, Craw, Ghose, Gray and Wiratunga 2008)."""

from tcbr.reuse.recipes.substituter import Substituter

__all__ = ["Substituter"]
