"""The request and response models, limits and parsers that the server and its clients share."""
