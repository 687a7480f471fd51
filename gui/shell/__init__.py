"""The frame around the pages: navigation, toolbar, menus and status bar."""
