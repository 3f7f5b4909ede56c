"""The app in a browser's worker, under Pyodide. Its `device` is in `ui/web/site/worker`."""
