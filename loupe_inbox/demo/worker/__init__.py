"""The scripted worker that the demo's bridge starts and resumes. No model is behind it, but its changes are real."""
