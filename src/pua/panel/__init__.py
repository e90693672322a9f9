"""The receipts as a web page. Only `server` knows HTTP; the rest can be shown inside a host's own page."""
