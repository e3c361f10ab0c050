from highdie import Table
from highdie.engine.state import GM_SEAT
from highdie.games.black_light.offers import action_offers, push_offers

IDA = {
    "skills": {"survey": 2},
    "expertise": {"survey": "People"},
    "talents": ["bodyguard", "herculean", "wrencher", "hard-to-kill"],
    "harm": [{"level": 1}, {"level": 3}],
}


def new_table():
    return Table("black-light", given={"characters": {"ida": IDA, "jon": {}, "kay": {"dead": True}}}, seed=0)


def test_an_action_is_offered_what_fits_its_skill():
    play = new_table().ledger.play(GM_SEAT)
    offers = action_offers(play, "ida", "survey")
    gives = {each.source.id: (each.dice, each.effect, each.stress) for each in offers.toggles}
    assert gives == {"bodyguard": (0, 1, 0), "herculean": (0, 0, 1), "expertise": (-1, 1, 0)}
    assert (offers.teammates, offers.needs_help, offers.armed) == (("jon",), False, False)
    assert [each.source.id for each in action_offers(play, "ida", "history").toggles] == ["herculean"]


def test_a_push_is_offered_grit_until_it_is_spent_and_nothing_after_a_black_one():
    table = new_table()

    def offers():
        return push_offers(table.ledger.play(GM_SEAT), "ida")

    assert offers().barred
    table.play("action", character="ida", assist="jon", faces={"black": [2]})
    assert (offers().barred, offers().helper) == (None, "jon")
    assert [(each.source.id, each.grit, each.barred) for each in offers().toggles] == [("wrencher", True, None)]
    table.play("push", character="ida", use=["wrencher"], faces={"black": [2]})
    assert offers().toggles[0].barred
    table.play("push", character="ida", faces={"black": [1, 2]})
    assert offers().barred
