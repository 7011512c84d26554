"""How the admin writes a date: as its search takes one."""

DATETIME_FORMAT = "Y-m-d H:i"
