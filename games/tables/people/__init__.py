"""Who is at a table: sockets, absences, stand-ins, and accounts that change."""
