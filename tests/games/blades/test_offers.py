from highdie import Table
from highdie.engine.state import GM_SEAT
from highdie.games.blades import offers
from highdie.games.blades.modules.load.load import items_for
from highdie.games.blades.moves.abilities import abilities_for
from highdie.games.blades.moves.attempt import Attempt


def reading(**characters):
    return Table(given={"characters": characters}).ledger.play(GM_SEAT)


def ids(offered):
    return [each.source.id for each in offered]


def test_a_dialog_offers_what_fits_with_its_words_and_cost():
    play = reading(
        ash={"abilities": ["savage", "daredevil", "rooks-gambit", "shadow"], "items": ["fine-maul", "pistol"]},
        bry={"abilities": ["foresight"], "uses": {"foresight": 1}, "setup": {"benefit": "effect"}},
    )
    offered = offers.action_offers(play, Attempt(character="ash", action="command", assist="bry"))["ash"]
    assert ids(offered.toggles) == ["savage", "rooks-gambit", "fine-maul", "foresight"]
    savage, gambit, _, foresight = offered.toggles
    say = play.rules.wording(secrets=True).say
    assert (say(savage.when), say(savage.gives)) == ("the target is frightened", "+1d")
    assert (gambit.stress, foresight.uses_left) == (2, 1)
    assert (ids(offered.special_armor), list(offered.setups)) == (["shadow"], ["bry"])

    desperate = Attempt(character="ash", action="hunt", trade=offered.setups["bry"].benefit)
    assert ids(offers.action_offers(play, desperate)["ash"].toggles) == ["daredevil", "rooks-gambit", "fine-maul"]


def test_each_kind_of_roll_has_its_own_offers():
    abilities = ["scout", "sharpshooter", "weaving-the-web", "mastermind", "warded"]
    play = reading(ash={"abilities": abilities}, bry={"abilities": abilities, "armor": {"special": True}})
    assert ids(offers.gathering_offers(play, "ash", "consort").toggles) == ["scout", "weaving-the-web"]
    assert ids(offers.resistance_offers(play, "ash", "prowess")) == ["scout"]
    assert ids(offers.engagement_offers(play, "social")) == ["weaving-the-web"]
    assert ids(offers.feat_offers(play, "ash")) == ["sharpshooter"]
    assert ids(offers.special_armor_offers(play, "ash")) == ["warded"]
    assert ids(offers.protection_offers(play, "ash")) == ["mastermind"]
    assert offers.special_armor_offers(play, "bry") == ()


def test_a_sheet_may_take_its_playbooks_things_first():
    play = reading(ash={"playbook": "cutter", "abilities": ["battleborn"]}, bry={})
    own, others = abilities_for(play, "ash")
    assert (own[0], len(own), len(others)) == ("bodyguard", 7, 35)
    assert len(abilities_for(play, "bry").own) == 43
    assert [item.load for item in items_for(play, "ash").values()][:6] == [1, 2, 1, 0, 0, 0]
    assert len(items_for(play, "bry")) == 16
