"""The app as a web page. `page` draws it; Python runs in `server`, or in the browser by `site`."""
