"""The JSON files in which Google Takeout keeps what was known or typed in Google Photos."""
