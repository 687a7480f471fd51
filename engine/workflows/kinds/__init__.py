"""What each keyword is about, and the evidence for those that are not about looks."""
