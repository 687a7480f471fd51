"""Real photographers' tagging, replayed: would Tagloom have suggested what they chose?"""
