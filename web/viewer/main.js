// Starts the viewer. Without a run, the page is only the report.
import { byId, onClick } from "../page/dom.js";
import { useTexts } from "../page/texts.js";
import { readData } from "./data.js";
import { Viewer } from "./viewer.js";

function startThemeButton() {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)");
    const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
    byId("theme").ariaPressed = String(isDark());
    onClick("theme", () => {
        dataset.theme = isDark() ? "light" : "dark";
        byId("theme").ariaPressed = String(isDark());
    });
}

/** @param {string} chosen "listing" or "report" */
function showPanel(chosen) {
    for (const id of ["listing", "report"]) {
        byId(id).hidden = id !== chosen;
        byId(`show-${id}`).ariaPressed = String(id === chosen);
    }
}

const data = readData();
useTexts(data.texts);
startThemeButton();
if (data.run) {
    document.body.classList.add("has-run");
    showPanel("listing");
    const viewer = new Viewer(data, data.run);
    for (const id of ["listing", "report"])
        onClick(`show-${id}`, () => {
            showPanel(id);
            viewer.show();
        });
}
