from django.urls import path

from jobs import views

urlpatterns = [
    path("<uuid:pk>/", views.download_page, name="download"),
    path("<uuid:pk>/progress/", views.download_progress, name="download-progress"),
    path("<uuid:pk>/file/", views.download_file, name="download-file"),
]
