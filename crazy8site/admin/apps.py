from django.contrib.admin.apps import AdminConfig


class ClubAdminConfig(AdminConfig):
    default_site = "crazy8site.admin.site.ClubAdminSite"
