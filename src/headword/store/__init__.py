"""Reading files, caching results and publishing atomically."""
