"""Why a quota was refused."""

from django.utils.translation import gettext_lazy as _

TABLES = _("Too many tables have been opened by you or from your network. Try again later.")
PUBLIC_SEATS = _("Too many seats have been taken by you or from your network. Try again later.")
DEALS = _("Too many matches have been dealt for you or from your network. Try again later.")
INTERRUPTIONS = _("Play has been interrupted too often by you or from your network. Try again later.")
PADS = _("Too many score pads have been opened by you or from your network. Try again later.")
PAD_CHANGES = _("Too many scores have been entered by you or from your network. Try again later.")
CODES = _("Too many wrong room codes have been tried from your network. Try again in ten minutes.")
LONG_READS = _("This match is unusually long. Try again in ten minutes.")
