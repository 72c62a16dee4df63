// Light or dark: as the system has it, until the user says otherwise.
import { byId, onClick } from "./dom.js";
import { recall, remember } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const pictureSheet = new CSSStyleSheet();
let pictureStyles = { lightStyle: "", darkStyle: "" };
let chosen = recall("localStorage", "theme");

const isDark = () => (chosen ? chosen === "dark" : systemIsDark.matches);

function apply() {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    byId("theme").setAttribute("aria-pressed", String(isDark()));
    pictureSheet.replaceSync(isDark() ? pictureStyles.darkStyle : pictureStyles.lightStyle);
}

/** @param {typeof pictureStyles} styles The painter's rules for each theme. */
export function usePictureStyles(styles) {
    pictureStyles = styles;
    apply();
}

export function startTheme() {
    document.adoptedStyleSheets = [pictureSheet];
    systemIsDark.addEventListener("change", apply);
    onClick("theme", () => {
        chosen = isDark() ? "light" : "dark";
        remember("localStorage", "theme", chosen);
        apply();
    });
    apply();
}
