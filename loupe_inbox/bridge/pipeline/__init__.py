"""The steps of a pipeline that a bridge carries out: verify, push, merge and clean up."""
