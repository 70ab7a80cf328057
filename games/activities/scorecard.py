"""The profile that High-Value Healthcare and Pathways share, from the former's paper scorecard."""

from django.utils.translation import gettext_lazy as _

from games.live.profiles import Profile, ProfileField

SCORECARD = Profile(
    "scorecard",
    _("Your state, slogan and song (optional)"),
    (
        ProfileField(
            "state", _("The state you represent, real or invented"), max_length=30, labels_seat=True
        ),
        ProfileField("slogan", _("Its slogan")),
        ProfileField("song", _("Its song")),
    ),
)
