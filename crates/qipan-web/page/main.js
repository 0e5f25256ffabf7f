/** The frame of the page, and which view is in it. */

import { address, arrive, asLeft, latest, link, linkTo, viewKey } from "./address.js";
import { button, fill, html } from "./dom.js";
import { sections } from "./sections.js";
import { RESTART, View } from "./view.js";
import { language, say } from "./words.js";

/** @typedef {import("./sections.js").Section} Section */
/** @typedef {import("./sections.js").Tab} Tab */

/** The keys of the address that every view has. */
const COMMON = ["view", "lang", "theme"];

/** @type {{ key: string, view: View, tab: Tab } | undefined} */
let current;
/** The address that a tab's link last led to. */
let inherited = "";

/**
 * A link to another view, or to this one in another language or theme.
 * @param {string} name
 * @param {() => string} target Worked out when it is used, since the state moves on.
 * @param {Record<string, string>} attributes
 */
function anchor(name, target, attributes) {
  const refresh = () => (element.href = target());
  /** @type {HTMLAnchorElement} */
  const element = html(
    "a",
    { ...attributes, href: target(), pointerdown: refresh, focus: refresh, click: refresh },
    name,
  );
  return element;
}

/**
 * The address of another tab of this section: as it was left, but for what the two have in common.
 * @param {Tab} tab
 * @param {Section} section
 */
function tabAddress(tab, { seeds = [], shared = [] }) {
  const [now, before] = [address(), asLeft(tab.key)];
  const keys = (before ? shared : [...seeds, ...shared]).filter((key) => tab.keys.split(" ").includes(key));
  const passed = Object.fromEntries(keys.map((key) => [key, now.get(key) ?? undefined]));
  const hasMoved = keys.some((key) => now.get(key) !== before?.get(key));
  return (inherited = linkTo(tab.key, { ...passed, ...(hasMoved && RESTART) }, before));
}

/**
 * The address of a section, as it was left.
 * @param {Section} section
 */
function sectionAddress({ tabs }) {
  const key = latest(tabs.map((tab) => tab.key)) ?? tabs[0].key;
  return linkTo(key, {}, asLeft(key));
}

/** @param {View} view */
function copyLink(view) {
  const copy = async () => {
    const whole = location.href.split("#")[0] + link({});
    try {
      await navigator.clipboard.writeText(whole);
      element.textContent = say("Copied", "已复制");
      setTimeout(() => (element.textContent = label), 2000);
    } catch {
      view.tell(say("The browser would not copy it. The link is:", "浏览器不允许复制。链接如下："), whole);
    }
  };
  const label = say("Copy link", "复制链接");
  const element = button(label, copy, "quiet");
  return element;
}

/** @param {View} view */
function settings(view) {
  const other = language() === "zh" ? "en" : "zh";
  return html(
    "div",
    { class: "settings" },
    copyLink(view),
    anchor(say("中文", "English"), () => link({ lang: other }), { id: "language", lang: other }),
    anchor("", () => link({ theme: isDark() ? "light" : "dark" }), { id: "theme" }),
  );
}

function isDark() {
  const theme = address().get("theme");
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/**
 * The view goes on as it was, and so does any count in it.
 * @param {View} view
 */
function showTheme(view) {
  document.documentElement.dataset.theme = view.word("theme", /** @type {string[]} */ (["light", "dark"]), "");
  document.getElementById("theme")?.replaceChildren(isDark() ? say("Light", "浅色") : say("Dark", "深色"));
}

function show() {
  arrive();
  const [key, isInherited] = [() => `${viewKey()} ${address().get("lang")}`, location.hash === inherited];
  if (current?.key === key()) current.view.notices.clear();
  else {
    current?.view.close();
    const view = new View();
    const lang = address().get("lang") || navigator.language;
    document.documentElement.lang = lang.startsWith("zh") ? "zh-Hans" : "en";
    view.checked("lang", (lang) => /^(en|zh)\b/.test(lang), say("it must be en or zh", "应为 en 或 zh"));
    const tab = build(view);
    current = { key: key(), view, tab };
  }
  const { view, tab } = current;
  [view.isInherited, inherited] = [isInherited, ""];
  showTheme(view);
  for (const [name, value] of address()) {
    if (![...COMMON, ...tab.keys.split(" ")].includes(name))
      view.reject(name, value, say("this view has no such setting", "此页没有这项设置"));
  }
  view.update();
}

/** @param {View} view */
function build(view) {
  const all = sections();
  view.word(
    "view",
    all.flatMap(({ tabs }) => tabs.map((tab) => tab.key)),
  );
  const section = all.find(({ tabs }) => tabs.some((tab) => tab.key === viewKey())) ?? all[0];
  const tab = section.tabs.find((tab) => tab.key === viewKey()) ?? section.tabs[0];
  const focused = document.activeElement?.id;
  document.title = `${section.name}: ${tab.name} · qipan`;
  fill(view.element, ...tab.build(view));
  fill(
    document.body,
    html(
      "header",
      {},
      html(
        "span",
        { class: "brand" },
        html("img", { src: document.querySelector("link[rel=icon]")?.getAttribute("href") ?? "", alt: "" }),
        "qipan",
      ),
      html(
        "nav",
        { "aria-label": say("Puzzles", "谜题") },
        ...all.map((each, index) =>
          anchor(each.name, () => sectionAddress(each), {
            id: `section-${index}`,
            "aria-current": String(each === section),
          }),
        ),
      ),
      settings(view),
    ),
    html(
      "main",
      {},
      html(
        "div",
        { class: "title" },
        html("h1", {}, section.name),
        html(
          "nav",
          { "aria-label": section.name },
          ...section.tabs.map((each) =>
            anchor(each.name, () => tabAddress(each, section), { id: each.key, "aria-current": String(each === tab) }),
          ),
        ),
      ),
      html("p", { class: "lead" }, tab.lead),
      view.alert,
      view.element,
    ),
  );
  if (focused) document.getElementById(focused)?.focus();
  return tab;
}

addEventListener("popstate", show);
show();
