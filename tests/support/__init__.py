"""What the tests share: a host, real servers and a browser."""
