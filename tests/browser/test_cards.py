"""The controls on a task's card tell the truth."""

import tomllib

from playwright.sync_api import expect


def card(teacher, title):
    return teacher.page.get_by_role("group", name=title, exact=True)


def shown(field):
    """Return what a menu or an input shows, even while it is empty."""
    return field.evaluate("at => at.selectedOptions?.[0].text ?? (at.value || at.placeholder)")


def test_a_card_shows_the_values_in_force_and_why_some_cannot_change(teacher):
    teacher.open({"pegs.toml": b'[[task]]\nexercise = "hanoi.solve"\ntitle = "Pegs"'})
    teacher.card(1)
    assert shown(teacher.field("Disks")) == "3"
    teacher.click("Disks: more")
    expect(teacher.field("Disks")).to_have_value("4")
    teacher.click("Undo")

    teacher.unfold("More options")
    teacher.field("Start").fill("AAAA")
    expect(teacher.field("Level")).to_be_disabled()
    expect(card(teacher, "Pegs")).to_contain_text("This follows from “Start” and “Goal”.")
    assert [shown(teacher.field(name)) for name in ("Disks", "Level")] == ["4", "expert"]
    expect(card(teacher, "Pegs").locator(".facts")).to_have_text("Disks: 4 · expert")
    too_long = card(teacher, "Pegs").locator("optgroup option", has_text="Only to the next peg")
    expect(too_long).to_be_disabled()

    teacher.field("Start").fill("")
    expect(teacher.field("Level")).to_be_enabled()
    assert shown(teacher.field("Level")) == "easy"


def test_a_harder_level_gets_its_way_and_undo_leads_to_no_error(teacher):
    teacher.template("Moving day")
    before = teacher.pages()
    card(teacher, "Who lives next door?").get_by_role("button").click()
    teacher.choose("Level", "hard")
    teacher.page.get_by_text("that was cleared: Techniques taught").wait_for()
    assert teacher.pages() != before
    teacher.field("Parts").fill("many")
    teacher.page.get_by_role("alert").first.wait_for()
    teacher.choose("Level", "expert")
    teacher.wait()
    teacher.field("Parts").fill("3")
    teacher.wait()
    for level in ("hard", "easy"):
        teacher.page.keyboard.press("Control+z")
        teacher.wait()
        assert shown(teacher.field("Level")) == level
        assert teacher.page.get_by_role("alert").count() == 0
    assert teacher.pages() == before


def test_a_card_stays_open_while_its_problem_is_put_right(teacher):
    teacher.open({"tour.toml": b'[[task]]\nexercise = "knight.moves"\nsize = 99'})
    size = teacher.field("Size")
    size.fill("6")
    expect(teacher.page.get_by_role("alert")).to_have_count(0)
    teacher.wait()
    teacher.page.keyboard.type("x7")
    expect(size).to_have_value("6x7")
    expect(teacher.page.locator(".card .facts")).to_contain_text("6 × 7")
    teacher.card(1)
    expect(size).to_have_count(0)


def stored_tasks(teacher):
    teacher.wait()
    [recipe] = [data for name, data in teacher.everything().items() if name.endswith(".toml")]
    return tomllib.loads(recipe.decode())["task"]


def test_a_tests_cards_edit_the_group_the_demand_and_the_criteria(teacher):
    teacher.template("Test: The knight’s tour")
    numbers = teacher.page.locator(".card .number").all_text_contents()
    assert numbers == list("1222345666")
    teacher.card(3)
    own = card(teacher, "A rule of thumb")
    expect(own.locator(".facts")).to_have_text("Group B")
    assert "is a rule of thumb" in " ".join(teacher.pages())
    expect(card(teacher, "Counting moves")).to_contain_text("Group N · not printed at present")
    names = ("Only for group", "Demand", "Points")
    assert [shown(teacher.field(name)) for name in names] == ["B", "1: recall", "3"]

    teacher.click("Add a criterion")
    teacher.page.keyboard.type("Gives an example.")
    expect(teacher.page.get_by_role("alert").first).to_contain_text("1 point more than group A")
    teacher.field("Points for criterion 4").fill("1,5")
    teacher.field("Points for criterion 1").fill("0.5")
    teacher.click("Remove criterion 2")
    teacher.choose("Demand", "3: reason")
    expect(teacher.page.get_by_role("alert")).to_have_count(0)
    task = stored_tasks(teacher)[2]
    assert (task["group"], task["demand"], len(task["criteria"])) == ("B", 3, 3)
    assert task["criteria"][2] == {"text": "Gives an example.", "points": "1,5"}

    teacher.choose("Only for group", "All groups")
    expect(teacher.page.get_by_role("alert").first).to_contain_text("3 points more than group B")


def test_a_make_up_test_has_the_tasks_that_were_kept_for_it(teacher):
    teacher.template("Test: The knight’s tour")
    assert "Back to the start" in " ".join(teacher.pages())
    teacher.tab("Class")
    teacher.choose("Groups", "One group for a make-up test")
    pages = " ".join(teacher.pages())
    assert "Two squares are missing" in pages and "Back to the start" not in pages


def test_a_tests_marks_follow_the_browsers_country(visit):
    teacher = visit(locale="en-AT")
    teacher.template("Test: Towers of Hanoi")
    teacher.tab("Title and look")
    assert shown(teacher.field("Marks")) == "1 to 5 (Austria)"
