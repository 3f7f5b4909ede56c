"""The picture of a result: drawn as plain shapes, which Pillow or a browser's canvas paints."""
