"""What every page needs: the session, the base page and the base dialog."""
