"""Tagging, the keyword tree, kinds of keyword and accepting in bulk."""
