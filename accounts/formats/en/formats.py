"""Dates in English. Other languages have Django's own formats."""

DATETIME_FORMAT = "Y-m-d H:i"  # The admin writes a date as its search takes one.
SHORT_DATETIME_FORMAT = "j M Y, H:i"
SHORT_DATE_FORMAT = "j M Y"
