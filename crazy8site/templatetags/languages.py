from django import template

from crazy8site.languages.catalogue import catalogue_url

register = template.Library()
register.simple_tag(catalogue_url)
