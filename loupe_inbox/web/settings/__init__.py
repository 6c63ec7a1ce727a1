"""A project's settings pages, the pilot's page, and the site's flags."""
