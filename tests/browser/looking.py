"""What is wrong with a page, as a browser can tell."""

from axe_playwright_python.base import AXE_SCRIPT

WIDE = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 800}}
BY_LOOK = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
"""The rules of axe whose verdict can change with the width or the colours."""

TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"
SERIOUS = """async (runOnly) => {
    for (const one of document.getAnimations()) if (one instanceof CSSTransition) one.finish();
    const options = {resultTypes: ["violations"], selectors: false, preload: false, iframes: false};
    const {violations} = await axe.run(runOnly ? {...options, runOnly} : options);
    return violations.filter((one) => ["serious", "critical"].includes(one.impact))
        .map((one) => `${one.id}: ${one.nodes[0].html.slice(0, 200)}`);
}"""
THIN_OUT = """() => {
    const KEPT = "td, th, form, .field, label[for]";
    const shape = (one) => [...new Set([one, ...one.querySelectorAll("*")]
        .map((part) => `${part.tagName}.${part.getAttribute("class")}`))].sort().join();
    for (const parent of document.body.querySelectorAll(":has(> :nth-child(6))")) {
        const counts = {};
        for (const child of [...parent.children]) {
            const key = shape(child);
            if ((counts[key] = (counts[key] ?? 0) + 1) > 2 && !child.matches(KEPT))
                child.remove();
        }
    }
}"""
"""Axe is slow, and learns nothing from the third row of the same make."""


def _serious(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(SERIOUS, rules)


def faults_of(page):
    """As the page stands, for a state that only a test's own steps lead to."""
    page.wait_for_load_state()
    return _serious(page) + ["wider than the screen"] * page.evaluate(TOO_WIDE)


def faults_anywhere(page):
    """At both widths, and light and dark. The page is of no use afterwards."""
    faults = []
    for screen in (WIDE, PHONE):
        page.set_viewport_size(screen["viewport"])
        faults += [f"wider than {screen['viewport']['width']}"] * page.evaluate(TOO_WIDE)
    page.evaluate(THIN_OUT)
    page.emulate_media(color_scheme="dark")
    faults += [f"dark phone: {fault}" for fault in _serious(page, BY_LOOK)]
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(WIDE["viewport"])
    return faults + _serious(page)
