"""Copies that are built from a picture and chosen facts, so that nothing else can come along."""
