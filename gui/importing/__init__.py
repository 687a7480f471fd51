"""Moving in from Lightroom or digiKam."""
