"""Made-up games as a propped-up camera would see them, for tests and benchmarks."""
