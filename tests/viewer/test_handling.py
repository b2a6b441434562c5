"""Links, keys, the pointer and touch."""
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from browser import GHOST, IS_FIREFOX, NOW
from pages import FLOOR, SOURCE, PageTest, check, jump, pair, write

# Where each label's text is written in the next frame, in pixels from the middle of the 3D view.
FIND_LABELS = """
  const done = arguments[0], found = {}, pane = document.getElementById("overlay"), pen = pane.getContext("2d");
  pen.fillText = (text, x, y) => {
    found[text] = [x - pane.clientWidth / 2, y - pane.clientHeight / 2].map(Math.round);
  };
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  requestAnimationFrame(() => { delete pen.fillText; done(found); });
"""


def chromium_only(test):
    """Firefox's driver can't stand in for a phone. That is no skip, since nothing could be installed to mend it."""
    return None if IS_FIREFOX else test


def watched(browser):
    return Select(browser.find("#actor")).first_selected_option.text.split()[0]


class Handling(PageTest):
    def test_the_address_gives_the_same_view_again(self):
        browser = self.open(fragment="#tick=90")
        browser.click("#play")
        WebDriverWait(browser.driver, 30, 0.05).until(lambda _: browser.tick() == 100)
        browser.reopen()
        self.assertEqual(browser.tick(), 100)

        def picture():
            return [browser.pixels("scene", NOW), browser.pixels("scene", GHOST), browser.pixels("vy-chart", NOW)]

        browser.click("#orbit")
        browser.drag("#overlay", (0, 0), by=(90, 30))
        browser.click("#state button[value=vy]")
        browser.press("d", "g", "+")
        before = picture()
        browser.reopen()
        for old, new in zip(before, picture()):
            for key in ("count", "x", "y"):
                self.assertAlmostEqual(old[key], new[key], delta=0.5 + old[key] / 100)
        self.assertEqual(before[1]["count"], 0)

    def test_a_link_scrolls_the_list_to_its_case_or_says_that_it_is_not_there(self):
        names = [f"case{number:02}" for number in range(30)]
        folder = self.project(same=jump(0.5), **{name: jump(0.5) for name in names})
        for name in names:
            write(folder, name, jump(0.6))
        page = check(folder)
        self.assertTrue(self.open(page, "#case=case29").is_in_view("[aria-current=true]", "#suite"))
        for name, words in (("case99", "not in this report"), ("same", "It passed")):
            browser = self.open(page, f"#case={name}&tick=3")
            self.assertEqual(browser.text("#name"), name)
            self.assertIn(words, browser.text("#headline"))
            self.assertFalse(browser.find("#player").is_displayed())
        self.assertIn("nobody", self.open(page, "#case=case01&actor=nobody&view=a_b&span=-1_0&tick=x").text("#notice"))

    def test_arrows_step_after_a_drop_down_and_space_presses_a_button(self):
        browser = self.open(fragment="#tick=40")
        Select(browser.find("#rate")).select_by_value("0.25")
        browser.script("document.getElementById('rate').focus()")
        browser.press(Keys.RIGHT)
        self.assertEqual((browser.tick(), browser.find("#rate").get_property("value")), (41, "0.25"))
        browser.script("document.getElementById('ghost').focus()")
        browser.press(Keys.SPACE)
        self.assertEqual((browser.tick(), browser.find("#ghost").get_attribute("aria-pressed")), (41, "false"))

    def test_a_lanes_name_is_no_part_of_the_axis(self):
        browser = self.open(fragment="#tick=40")
        for plot in ("#timeline", "#height-chart"):
            browser.drag(plot, (30 - int(browser.find(plot).rect["width"] / 2), 0))
        self.assertEqual(browser.tick(), 40)

    def test_in_a_melee_each_actor_has_a_label_that_watches_it(self):
        actors = [{"id": f"fighter{index}", "position": [index % 4, 0, index // 4]} for index in range(12)]
        browser = self.open(self.view_alone({"duration": 1, "level": [FLOOR], "actors": actors}), "#camera=orbit")
        for actor in actors:
            browser.drag("#overlay", browser.driver.execute_async_script(FIND_LABELS)[actor["id"]])
            self.assertEqual(watched(browser), actor["id"])

    def test_a_click_on_a_head_watches_its_actor(self):
        browser = self.open(self.view_alone(pair(1)), "#camera=orbit&actor=other&view=0_0_4_0_1_0")
        # Seen level from 4 m, at a field of 40 degrees, a metre is this many pixels.
        metre = browser.find("#overlay").rect["height"] / (2 * 4 * 0.364)
        for x, name in ((1, "hero"), (-1, "other")):
            browser.drag("#overlay", (int(x * metre), int(-0.9 * metre)))
            self.assertEqual(watched(browser), name)

    def test_a_click_on_an_actor_leaves_the_picture_where_it_is(self):
        browser = self.open(self.view_alone(SOURCE / "scenarios/skills/skirmish.yaml"), "#actor=brute")
        before = browser.find("#overlay").rect
        browser.drag("#overlay", browser.driver.execute_async_script(FIND_LABELS)["totem"])
        self.assertEqual((watched(browser), browser.find("#overlay").rect), ("totem", before))

    @chromium_only
    def test_on_a_phone_a_pinch_zooms_a_swipe_scrolls_and_the_camera_is_reset(self):
        command = self.browser.driver.execute_cdp_cmd
        command("Emulation.setDeviceMetricsOverride",
                {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True})
        command("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.addCleanup(command, "Emulation.clearDeviceMetricsOverride", {})
        self.addCleanup(command, "Emulation.setTouchEmulationEnabled", {"enabled": False})
        browser = self.open(fragment="#ghost=0")
        self.assertEqual(browser.script("return document.documentElement.scrollWidth"), 390)
        size = browser.pixels("scene", NOW)["count"]
        browser.touch(((160, 300), (125, 300)), ((230, 300), (265, 300)))
        # Twice as near is four times the area.
        self.assertAlmostEqual(browser.pixels("scene", NOW)["count"] / size, 4, delta=0.6)
        browser.click("#reset")
        self.assertEqual(browser.pixels("scene", NOW)["count"], size)

        for selector in ("#overlay", "#timeline"):
            browser.open(self.page)
            y = browser.find(selector).rect["y"] + 0.8 * browser.find(selector).rect["height"]
            browser.touch(((300, y), (300, y - 150)))
            self.assertGreater(browser.script("return scrollY"), 50)
            self.assertEqual(browser.tick(), self.divergence)
