"""What every page uses: access, forms, URLs, rendering and live updates."""
