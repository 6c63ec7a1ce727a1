"""`flask inbox ...`"""
