"""What the admin pages of every game's content have in common."""

import threading
from contextlib import suppress

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from games.activities.high_value.library import copy_deck
from games.live.sessions import agenda
from games.models import Board, Deck, Population, VictoryCard, VictoryDeck, VictoryKind
from quizbank.forms.merging import MergingForm
from tests.clients import signed_in, signed_in_editor
from tests.quizbank.forms import filled

WARNING = "If you delete this:"


@pytest.fixture
def editor(db):
    call_command("load_games", verbosity=0)
    return signed_in_editor()


def page(item, view):
    return reverse(f"admin:games_{item._meta.model_name}_{view}", args=[item.pk])


@pytest.mark.parametrize("model", [Board, VictoryDeck, VictoryKind, Deck])
def test_deleting_what_a_game_cannot_do_without_warns_first(editor, model):
    item = model.objects.first()
    text = editor.get(page(item, "delete")).text
    assert WARNING in text
    assert "can’t be launched" in text
    assert model.objects.filter(pk=item.pk).exists()
    assert not model.history.filter(history_type="-").exists()


def test_a_harmless_deletion_has_no_warning(editor):
    spares = [Board.objects.create(name="Spare"), copy_deck(deck=VictoryDeck.objects.get())]
    for item in (*spares, VictoryCard.objects.first(), Population.objects.first()):
        assert WARNING not in editor.get(page(item, "delete")).text


def test_deleting_several_warns_of_what_they_break_together(editor):
    cards = list(VictoryKind.objects.first().cards.values_list("pk", flat=True))
    selected = {"action": "delete_selected", "_selected_action": cards}
    assert "has no cards" in editor.post("/admin/games/victorycard/", selected).text


def test_deleting_a_kinds_last_cards_on_its_own_page_says_so(editor):
    kind = VictoryKind.objects.first()
    ticks = {f"cards-{row}-DELETE": "on" for row in range(kind.cards.count())}
    url = page(kind, "change")
    assert "has no cards" in editor.post(url, filled(editor.get(url), **ticks), follow=True).text


def test_deleting_a_board_that_is_on_an_agenda_says_so(editor):
    board = Board.objects.create(name="Spare")
    session = agenda.open_session(teacher=editor.user)
    agenda.plan_activity(session, game="high-value", options={"board": board.pk})
    assert "1 activity that a teacher has planned" in editor.get(page(board, "delete")).text


def test_two_saves_at_one_moment_keep_both_changes(transactional_db, editor, monkeypatch):
    card = VictoryCard.objects.first()
    url = page(card, "change")
    opened, clean, both_have_read = editor.get(url), MergingForm.clean, threading.Barrier(2)

    def clean_together(form):
        # Under the lock the second save can't get here, so the first goes on alone.
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(timeout=0.5)
        return clean(form)

    def save(client, change):
        client.post(url, filled(opened, **change))
        connection.close()

    monkeypatch.setattr(MergingForm, "clean", clean_together)
    changes = [{"title": "New title"}, {"text": "New text"}]
    threads = [threading.Thread(target=save, args=[signed_in(editor.user), c]) for c in changes]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    card.refresh_from_db()
    assert (card.title, card.text) == ("New title", "New text")
