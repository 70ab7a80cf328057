from django.urls import path

from stories.pages import feed, hearing, library, phone

urlpatterns = [
    path("play/<slug:code>/stories/<int:table_id>/", phone.table_stories, name="table-stories"),
    path("play/<slug:code>/stories/<int:table_id>/<int:claim>/", phone.tell, name="tell-story"),
    path("me/<slug:key>/stories/<int:table_id>/<int:claim>/", phone.tell_from_review),
    path("stories/<int:story_id>/audio/", hearing.audio, name="story-audio"),
    path("teach/sessions/<slug:code>/stories/", feed.feed, name="story-feed"),
    path("teach/stories/", library.browse, name="story-library"),
    path("teach/stories/stories.csv", library.spreadsheet, name="story-csv"),
    path("teach/stories/booklet/", library.booklet, name="story-booklet"),
]
