"""A whole city's factions on one screen."""


def test_forty_factions_show_their_tier_and_status_without_scrolling(server, person):
    factions = {
        f"f{n}": {
            "name": f"The {'Most Worshipful Honourable ' * (n % 9 == 0)}Guild {n}",
            "tier": n % 7,
            "status": n % 6 - 2,
        }
        for n in range(40)
    }
    api = server.table(given={"factions": factions, "crew": {"name": "The Lamplighters"}})
    api.move("add_goal", faction="f3", name="Corner the eel trade", filled=3)
    api.move("change_status", faction="f5", to=-3)
    gm = person().sit(api, "factions")
    gm.shot("factions-forty-phone")
    gm.sit(api, "crew").shot("crew-portrait-phone")
    gm.page.set_viewport_size({"width": 1366, "height": 768})
    gm.sit(api, "crew").shot("crew-portrait")
    gm.sit(api, "factions").shot("factions-forty")
    for part in (".tier", ".notch.on"):
        boxes = gm.page.locator(f".ladder {part}").evaluate_all("all => all.map(each => each.getBoundingClientRect())")
        assert sum(box["height"] > 0 and box["bottom"] <= 768 and box["right"] <= 1366 for box in boxes) == 40
