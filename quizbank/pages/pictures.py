from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from quizbank.models import Image


@require_safe
def question_image(request: HttpRequest, digest: str) -> HttpResponse:
    """This is public, as students have no account. Only those shown the picture know its digest."""
    image = get_object_or_404(Image, digest=digest)
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable",
        "X-Content-Type-Options": "nosniff",
    }
    return HttpResponse(bytes(image.data), content_type=image.content_type, headers=headers)
