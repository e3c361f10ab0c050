from collections import Counter

import pytest

from highdie import Refused, Table

FACTIONS = {id: {"name": id.title()} for id in ("eels", "guild", "watch")}


def statuses(table):
    return {each["name"]: each["status"] for each in table.view()["factions"].values()}


def refusal(table, move, **params):
    with pytest.raises(Refused) as caught:
        table.play(move, **params)
    return caught.value.code


def check_legal(table):
    content, crew = table.ledger.rules.content, table.ledger.state.crew
    kind = content.crew_types.get(crew.crew_type)
    assert (crew.tier, crew.hold, crew.rep, crew.founding) == (0, "strong", 0, None)
    assert crew.name and crew.reputation in content.reputations and crew.favorite in crew.contacts
    [ability], [operation] = crew.abilities, crew.operations
    assert ability in (kind.abilities if kind else content.crew_abilities)
    assert operation in (kind.operations if kind else content.operations)
    given = sum(kind.starting_upgrades.values()) + 2 * bool(kind.starting_gang) if kind else 2
    assert sum(crew.upgrades.values()) + 2 * len(crew.cohorts) == given + 2
    for id, boxes in crew.upgrades.items():
        assert boxes <= content.upgrades[id].boxes <= 2
        assert not kind or id in kind.upgrades or content.upgrades[id].group != "special"
    for cohort in crew.cohorts.values():
        assert len(cohort.types) == 1
        assert len(set(cohort.edges)) == len(set(cohort.flaws)) in (1, 2)
    assert len(set(crew.rigging)) == 2 * crew.upgrades.get("rigging", 0)


@pytest.mark.parametrize("packs", [None, ["core"]], ids=["with types", "without"])
def test_a_thousand_random_crews_are_legal(packs):
    seen = Counter()
    for seed in range(1000):
        table = Table(given={"packs": packs}, seed=seed)
        owed = table.play("random_crew").unrecorded
        check_legal(table)
        crew = table.ledger.state.crew
        spent = owed.get("grounds", 0) + 1 + (owed["helped"] == 2) + (owed["harmed"] == -1)
        assert crew.coin == 2 - spent >= 0
        assert owed["friend"] == -owed["enemy"] in (1, 2)
        seen.update([crew.crew_type, *crew.abilities, *(each.kind for each in crew.cohorts.values())])
    content = table.ledger.rules.content
    assert set(seen) >= {*content.crew_types, *content.crew_abilities, "gang", "expert"}


def test_a_random_crew_deals_with_the_factions_at_the_table():
    table = Table(given={"factions": FACTIONS}, seed=1)
    assert table.play("random_crew", crew_type="wreckers").unrecorded == {}
    assert table.view()["crew"]["crew_type"] == "wreckers"
    assert len(statuses(table)) == 3 and any(statuses(table).values())
    assert refusal(table, "random_crew") == "already_created"


def test_each_step_brings_its_coin_and_statuses_once_however_often_it_is_taken():
    table = Table(given={"factions": FACTIONS})
    table.play("choose_crew_type", crew_type="underminers")
    table.play("choose_reputation", reputation="Daring", lair="A dry cistern")
    table.play("choose_hunting_grounds", operation="burglary", faction="watch", coin=2)
    assert refusal(table, "choose_upgrades", upgrades={"vault": 2}, repay=True) == "cannot_pay"
    table.play("choose_hunting_grounds", operation="sabotage", faction="EELS", coin=0)
    table.play("choose_upgrades", gangs=["thugs"], helped="eels", repay=True, mollify=True)
    table.play("choose_upgrades", upgrades={"vault": 2}, helped="guild", repay=True, harmed="The Mint")
    table.play("choose_crew_ability", ability="pack-rats")
    table.play("choose_favorite", contact="ratcatcher-nim", friend="eels", enemy="the mint", intense=True)
    table.play("name_crew", name="The Moles")
    assert refusal(table, "finish_crew") == "unfinished"
    table.play("describe_cohort", cohort="starting-gang", edges=["loyal"], flaws=["wild"])
    table.play("finish_crew")
    check_legal(table)
    assert statuses(table) == {"Eels": 1, "Guild": 2, "Watch": 0, "The Mint": -3}
    crew = table.view()["crew"]
    assert (crew["coin"], crew["boxes_marked"], crew["boxes_earned"]) == (1, 5, 5)


def test_a_crew_without_a_type_marks_all_four_boxes():
    table = Table(seed=2)
    assert refusal(table, "choose_upgrades", upgrades={"vault": 2}) == "wrong_boxes"
    table.play("choose_upgrades", upgrades={"camouflage": 1, "elite-rooks": 1}, experts=["Forger"])
    table.play("finish_crew", random=True)
    check_legal(table)
    crew = table.ledger.state.crew
    assert (crew.crew_type, crew.upgrades) == ("", {"camouflage": 1, "elite-rooks": 1})


def test_changing_the_type_reopens_what_was_chosen_from_it():
    table = Table(seed=3)
    table.play("choose_crew_type", crew_type="wreckers")
    table.play("choose_reputation", reputation="brutal")
    table.play("choose_crew_ability", ability="war-dogs")
    assert refusal(table, "choose_hunting_grounds", operation="espionage") == "not_their_operation"
    table.play("choose_crew_type", crew_type="muckrakers")
    table.play("finish_crew", random=True)
    check_legal(table)
    assert table.view()["crew"]["reputation"] == "brutal"
