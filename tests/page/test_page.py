#!/usr/bin/python3
"""Drives the page of `gomap trace` in headless Chromium. $GOMAP is the binary."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium.webdriver.chrome.options import Options
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.chrome.webdriver import WebDriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

Bucket = list[list[str]]  # The rows: tophash, key, element.
Arrays = dict[str, dict[str, list[Bucket]]]  # By "buckets" or "oldbuckets", then by index, a chain.

# Each line makes one map operation and then prints a drawing, so drawing N shows the map after step N.
PRELUDE = """import "gomap/inspect"
m := map[string]int{}; show()
func show() { fmt.Print(inspect.Dump(m), "\\f") }
func set(i int) { m[fmt.Sprint("k", i)] = i; show() }
func remove(i int) { delete(m, fmt.Sprint("k", i)); show() }
"""
GROWING = PRELUDE + "for i := range 60 { set(i) }\n"

# Goes through an array that is too long to show at once by the field that a person would use.
READ_ARRAYS = """
const texts = (bucket, row) => [...bucket.querySelectorAll('.slot')].map((slot) =>
  (row === 'tophash' || slot.matches('.occupied') ? slot.querySelector(`.${row}`).textContent : ''));
const arrays = {};
for (const array of document.querySelectorAll('.array:not(.released)')) {
  const chains = (arrays[array.querySelector('h3').textContent] = {});
  const read = () => array.querySelectorAll('.chain').forEach((chain) => {
    chains[chain.dataset.bucket] ??= [...chain.querySelectorAll('.bucket:not(.cut)')].map((bucket) =>
      ['tophash', 'key', 'element'].map((row) => texts(bucket, row)));
  });
  read();
  const field = array.querySelector('input');
  for (let index = 0; field && index <= Number(field.max); index++) {
    if (index in chains) continue;
    field.value = index;
    field.dispatchEvent(new Event('input'));
    read();
  }
}
return arrays;
"""


def parse_dump(dump: str) -> Arrays:
    arrays: Arrays = {}
    chains: dict[str, list[Bucket]] = {}
    chain: list[Bucket] = []
    for line in dump.splitlines():
        if heading := re.match("(old )?buckets", line):
            chains = arrays[heading[0].replace(" ", "")] = {}
        elif "│" in line:
            label, *cells, _ = (cell.strip() for cell in line.split("│"))
            place, _, row = label.rpartition(" ")
            if place.isdigit():
                chain = chains[place] = []
            if row == "tophash":
                chain.append([cells, [""] * 8, [""] * 8])
            else:
                chain[-1][1 if row == "key" else 2] = cells
    return arrays


class PageTest(unittest.TestCase):
    browser: WebDriver
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        options = Options()
        options.binary_location = shutil.which("chromium") or "chromium"
        # The sandbox refuses to run as root. No name resolves, so the page is tested offline.
        options.arguments.extend(
            ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND"])
        cls.browser = WebDriver(options=options, service=Service("chromedriver"))
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.page = self.folder / "trace.html"
        self.resize(1280, 800)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.execute("getLog", {"type": "browser"})["value"], [])

    def resize(self, width: int, height: int) -> None:
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def open(self, program: str, *options: str) -> list[str]:
        """Traces the program, opens the page, and returns the drawings that were printed."""
        (self.folder / "main.go").write_text(program)
        command = [os.environ["GOMAP"], "trace", "--seed", "1", "-o", self.page.name, *options, "main.go"]
        run = subprocess.run(command, cwd=self.folder, capture_output=True, text=True)
        self.assertTrue(self.page.exists(), run.stderr)
        self.browser.get(self.page.as_uri())
        return run.stdout.split("\f")[:-1]

    def evaluate(self, script: str) -> object:
        return self.browser.execute("w3cExecuteScript", {"script": script, "args": []})["value"]

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def press(self, *keys: str) -> None:
        self.find("body").send_keys(*keys)

    def step(self) -> int:
        return int(self.find("#position").text.split()[1].replace(",", ""))

    def scrub_to(self, step: int) -> None:
        self.evaluate(f"const scrub = document.getElementById('scrub'); scrub.value = {step - 1};"
                      "scrub.dispatchEvent(new Event('input'))")

    def assert_drawn_as_dumped(self, dumps: list[str], steps: list[int]) -> None:
        for step in steps:
            self.scrub_to(step)
            self.assertEqual(self.evaluate(READ_ARRAYS), parse_dump(dumps[step - 1]), f"at step {step}")

    def test_buckets_match_dump_through_doubling_deleting_and_clearing(self) -> None:
        dumps = self.open(GROWING + "for i := range 20 { remove(3 * i) }\nclear(m); show()\nset(1)\n")
        self.assertGreater(sum("(doubling" in dump for dump in dumps), 2)
        self.assertTrue(any("↳" in dump for dump in dumps))
        self.assert_drawn_as_dumped(dumps, list(range(len(dumps), 0, -1)))

    def test_buckets_match_dump_through_same_size_growth(self) -> None:
        dumps = self.open(PRELUDE + """
for i := 0; !inspect.Of(m).SameSizeGrow; i++ { if set(i); i >= 50 { remove(i - 50) } }
for i := -1; inspect.Of(m).Growing; i-- { remove(i) }""")
        first = next(step for step, dump in enumerate(dumps, 1) if "(same-size" in dump)
        self.assert_drawn_as_dumped(dumps, list(range(first - 1, len(dumps) + 1)))

    def test_ten_thousand_entries(self) -> None:
        dumps = self.open("""import "gomap/inspect"
m := map[int]int{}
for i := range 10000 { if m[i] = -i; i == 6700 { fmt.Print(inspect.Dump(m), "\\f") } }""")
        self.press(Keys.END)
        self.assertEqual(self.find("#header dd").text, "10,000")
        self.assertLess(len(self.browser.find_elements(By.CSS_SELECTOR, ".bucket")), 50)
        self.scrub_to(6702)
        self.assertIn("(doubling", dumps[0])
        self.assertEqual(self.evaluate(READ_ARRAYS), parse_dump(dumps[0]))

    def test_a_step_shows_its_line_hash_and_sentence(self) -> None:
        self.open(GROWING)
        self.scrub_to(41)
        self.assertEqual(self.find("#title").text, 'm["k39"] = 39')
        self.assertIn("func set(i int)", self.find("#source .lit").text)
        bucket = self.find(".chain:has(.hit)").get_attribute("data-bucket")
        self.assertRegex(self.find("#summary").text, f"^The key is new, and takes slot .* bucket {bucket}[.]")
        self.assertEqual(self.find("#hash .index").text, f"{int(bucket):03b}\nbucket {bucket}")
        self.assertEqual(self.find("#hash .top span").text, "tophash " + self.find(".slot.hit .tophash").text)
        self.assertEqual(self.find("#load-reading b").text, "5.00")

    def test_keyboard(self) -> None:
        self.open(GROWING)
        for keys, step in [([Keys.RIGHT], 2), (["g"], 10), (["g"], 15), ([Keys.LEFT], 14), ([Keys.SHIFT, "g"], 10),
                           ([Keys.SHIFT, Keys.RIGHT], 20), ([Keys.END], 61), ([Keys.HOME], 1)]:
            self.press(*keys)
            self.assertEqual(self.step(), step, keys)
        self.press(Keys.SPACE)
        WebDriverWait(self.browser, 60, 0.1).until(lambda _: self.step() > 2)
        self.press(Keys.SPACE)
        self.assertEqual(self.find("#play").get_attribute("aria-pressed"), "false")

    def test_mouse(self) -> None:
        self.open(GROWING)
        for button, step in [("#next", 2), ("#next-growth", 10), ("#next-growth", 15), ("#previous", 14),
                             ("#previous-growth", 10), ("#scrub", 31), ("#source .line:nth-child(2)", 1)]:
            self.find(button).click()
            self.assertEqual(self.step(), step, button)
        self.find("#speed [value='500']").click()
        self.find("#play").click()
        WebDriverWait(self.browser, 60, 0.1).until(lambda _: self.step() == 61)
        self.find("#open-about").click()
        self.assertRegex(self.find("#about").text, "(?s)1[.]23.*Swiss tables")

    def test_one_of_several_maps_can_be_followed(self) -> None:
        self.open("a, b := map[int]int{}, map[string]bool{}\na[1] = 1\nb[`x`] = true\na[2] = 2\n")
        self.find("#maps option:last-child").click()
        self.press(Keys.END)
        self.assertEqual((self.find("#position").text, self.find("#title").text), ("Step 2 of 2", 'b["x"] = true'))

    def test_keys_elements_and_source_stay_text(self) -> None:
        line = 'm := map[string]string{"</script><b id=x>": "<!--<script>&amp;"} // </script><img id=x src=y>'
        self.open(line)
        self.press(Keys.END)
        self.assertEqual(self.find("#source .lit code").text, line)
        self.assertEqual(self.find(".slot.hit").get_attribute("title"), '"</script><b id=x>": "<!--<script>&amp;"')
        self.assertEqual(self.browser.find_elements(By.ID, "x"), [])

    def test_a_cut_is_stated(self) -> None:
        self.open(GROWING, "--limit", "20")
        self.assertIn("cut after the first 20 operations of 61", self.find("#notice").text)

    def test_a_panic_is_the_last_step(self) -> None:
        self.open("var m map[int]int\nm[1] = 2\n")
        self.assertIn("panics", self.find("#summary").text)
        self.assertIn("exit status 2", self.find("#notice").text)

    def test_a_run_without_maps_says_so(self) -> None:
        self.open("fmt.Println()\n")
        self.assertEqual(self.find("#notice").text, "No map operation was traced.")

    def test_the_page_of_a_killed_run_works(self) -> None:
        self.open(GROWING)
        whole = self.page.read_bytes()
        self.page.write_bytes(whole[:whole.index(b'"number":31,')])
        self.browser.refresh()
        self.assertEqual(self.find("#position").text, "Step 1 of 30")
        self.assertIn("no end", self.find("#notice").text)

    def test_nothing_overflows_a_phone(self) -> None:
        self.resize(360, 740)
        self.open(GROWING + 'm[strings.Repeat("long", 50)] = 1\n')
        for step in (1, 54, 62):
            self.scrub_to(step)
            self.assertEqual(self.evaluate("const page = document.documentElement;"
                                           "return page.scrollWidth - page.clientWidth"), 0)


if __name__ == "__main__":
    unittest.main()
