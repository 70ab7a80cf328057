import pytest
from django.forms import model_to_dict
from django.urls import reverse

from games.activities.pathways import length
from games.activities.pathways.decks import copy_deck, freeze_deck
from games.estimates.durations import estimate
from games.live.registry import activity_type
from games.models import Deck
from tests.quizbank.forms import filled

PARTS = ["capability", "deckresource", "milestone", "improvement", "population"]


def page(row, view="change", *more):
    return reverse(f"admin:games_{row._meta.model_name}_{view}", args=[row.pk, *more])


def edit(client, row, url=None, **changes):
    return client.post(url or page(row), model_to_dict(row) | changes)


def revert(client, url):
    """Sends back the form of an earlier version as it is shown."""
    return client.post(url, filled(client.get(url)))


@pytest.mark.parametrize("part", PARTS)
def test_an_editor_changes_a_part_and_reverts_it(editor, deck, part):
    row = getattr(deck, f"{part}_set").first()
    before = freeze_deck(deck)
    assert page(row) in editor.get(page(deck)).text

    response = edit(editor, row, icon="leaf", capabilities=[deck.capability_set.last().pk])
    assert response.url == f"{page(deck)}#{part}"
    assert freeze_deck(deck) != before
    assert row.history.first().history_user == editor.user
    assert "leaf" in editor.get(page(row, "history")).text

    revert(editor, page(row, "simple_history", row.history.last().history_id))
    assert freeze_deck(deck) == before


def test_two_people_editing_one_card_never_overwrite_each_other_unawares(editor, deck):
    card, data = deck.improvement_set.first(), deck.capability_set.get(name="Data").pk
    mine = filled(editor.get(page(card)))
    editor.post(page(card), mine | {"title": "Theirs", "capabilities": [data]})

    held = editor.post(page(card), mine | {"title": "Mine", "icon": "leaf"})
    assert "Someone changed this to “Theirs” while you had it open" in held.text
    card.refresh_from_db()
    assert card.title == "Theirs"

    editor.post(page(card), filled(held))
    card.refresh_from_db()
    assert (card.title, card.icon, card.capabilities) == ("Mine", "leaf", [data])


def test_history_names_the_capabilities_that_changed(editor, deck):
    card = deck.improvement_set.first()
    edit(editor, card, capabilities=[deck.capability_set.get(name="Prevention").pk])
    history = editor.get(page(card, "history")).text
    assert "Access, Coordination" in history
    assert "Prevention" in history


def test_a_deleted_card_is_brought_back_from_the_decks_page(editor, deck):
    before, card = freeze_deck(deck), deck.population_set.first()
    assert editor.post(page(card, "delete"), {"post": "yes"}).url.startswith(page(deck))
    [(title, url)] = editor.get(page(deck)).context["shelves"][-1].deleted
    assert title == card.title

    revert(editor, url)
    assert freeze_deck(deck) == before
    assert editor.get(page(deck)).context["shelves"][-1].deleted == []


def test_a_copy_is_equal_and_then_goes_its_own_way(editor, deck):
    before = freeze_deck(deck)
    editor.post(page(deck, "copy"))
    copy = Deck.objects.exclude(pk=deck.pk).get()
    assert freeze_deck(copy) == before

    edit(editor, copy.capability_set.first(), name="Soil")
    assert freeze_deck(copy).capabilities[0].name == "Soil"
    assert "Soil" in editor.get(page(copy.improvement_set.first())).text
    assert freeze_deck(deck) == before

    editor.post(page(copy, "delete"), {"post": "yes"})
    assert list(Deck.objects.all()) == [deck]


def test_a_copy_takes_the_name_just_typed_and_is_made_once(editor, deck):
    fields = filled(editor.get(page(deck)), name="Climate", description="For week 2")
    for _click in range(2):
        editor.post(page(deck, "copy"), fields)
    assert list(Deck.objects.values_list("name", "description")) == [
        (deck.name, deck.description),
        ("Climate", "For week 2"),
    ]


def test_copies_can_be_told_apart(deck):
    assert copy_deck(deck=deck).name != copy_deck(deck=deck).name


def test_a_new_deck_starts_with_symbols_and_takes_cards(editor, deck):
    editor.post(reverse("admin:games_deck_add"), {"name": "Climate"})
    new = Deck.objects.get(name="Climate")
    add = editor.get(page(new)).context["shelves"][2].add_url
    assert editor.get(add).status_code == 200
    card = {"title": "Plant trees", "explanation": "Shade.", "icon": "leaf"}
    cost = {"capital": 1, "research": 0, "outreach": 2}
    assert editor.post(add, card | cost | {"_addanother": "1"}).url == add
    assert [each.cost for each in freeze_deck(new).milestones] == [(0, 2, 2)]


@pytest.mark.parametrize(
    ("part", "changes", "error"),
    [
        ("milestone", {"capital": 0}, "costs 1 to 4 Resources in all, not 0"),
        ("milestone", {"capital": 3, "research": 2}, "costs 1 to 4 Resources in all, not 5"),
        ("milestone", {"icon": "unicorn"}, "There is no icon called “unicorn”"),
        ("improvement", {"capabilities": []}, "Choose at least one capability"),
        ("deckresource", {"count": 101}, "less than or equal to 100"),
    ],
)
def test_a_bad_edit_is_refused_with_its_reason(editor, deck, part, changes, error):
    before = freeze_deck(deck)
    assert error in edit(editor, getattr(deck, f"{part}_set").first(), **changes).text
    assert freeze_deck(deck) == before


def test_a_card_takes_up_to_four_capabilities_of_its_own_deck(editor, deck):
    card = deck.population_set.first()
    own = [each.pk for each in deck.capability_set.all()]
    assert "at most 4 capabilities, not 5" in edit(editor, card, capabilities=own).text
    foreign = copy_deck(deck=deck).capability_set.first().pk
    assert "Select a valid choice" in edit(editor, card, capabilities=[foreign]).text


def test_a_capability_that_cards_show_cannot_be_deleted(editor, deck):
    response = editor.post(page(deck.capability_set.first(), "delete"), {"post": "yes"})
    assert "Target Population: Rural families" in response.text
    assert deck.capability_set.count() == 5


def test_the_preview_draws_what_is_typed_and_stores_nothing(editor, deck):
    before, card = freeze_deck(deck), deck.milestone_set.first()
    url = f"{reverse('admin:games_milestone_preview')}?item={card.pk}&deck={deck.pk}"
    drawn = edit(editor, card, url, title="<b>Bold", research=1, icon="heart pul").text
    assert "&lt;b&gt;Bold" in drawn
    assert "Research" in drawn
    assert 'data-icon="heart-pulse"' in drawn
    assert freeze_deck(deck) == before


def test_the_check_names_faults_and_keeps_the_bots_out(editor, deck):
    deck.improvement_set.all().delete()
    for view in ("change", "check", "trial"):
        assert "Too few Improvements" in editor.get(page(deck, view)).text
    assert "data-trial" not in editor.get(page(deck, "check")).text


def test_the_check_plots_each_size_and_agrees_with_the_launch_page(editor, deck, monkeypatch):
    monkeypatch.setattr("games.estimates.durations.SIMULATED_GAMES", 3)
    monkeypatch.setattr(length, "GAMES", 3)
    response = editor.get(page(deck, "trial"))
    assert [each.seats for each in response.context["lengths"]] == [2, 3, 4]
    assert response.text.count("<table>") == 3
    checked = response.context["lengths"][-1]
    launch = estimate(activity_type("pathways"), {"deck": deck.pk}, seats=4)
    assert checked.median_minutes == launch.typical_minutes
    assert checked.p95_minutes == launch.slow_minutes


def test_staff_who_are_not_editors_are_kept_out(client, deck, django_user_model):
    client.force_login(django_user_model.objects.create(username="clerk", is_staff=True))
    for view in ("change", "check", "trial"):
        assert client.get(page(deck, view)).status_code == 403
    for url in (page(deck, "copy"), reverse("admin:games_milestone_preview")):
        assert client.post(url).status_code == 403
