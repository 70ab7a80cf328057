"""The library's admin page is removed, because it would show one teacher's work to another."""

import django_tasks_db.admin  # noqa: F401 (registers the page)
from django.contrib import admin
from django_tasks_db.models import DBTaskResult

admin.site.unregister(DBTaskResult)
