from django.contrib.auth.password_validation import UserAttributeSimilarityValidator
from django.utils.translation import gettext as _


class NotLikeTheName(UserAttributeSimilarityValidator):
    """Django's own message quotes a field's label, which is in English for the admin."""

    def get_error_message(self) -> str:
        return _("The password is too similar to your name or e-mail.")
