"use strict";
// The search's data adds itself to this.
const chronicle = { index: [] };

(() => {
  const root = document.documentElement;
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const remember = (what) => history.replaceState({ ...history.state, ...what }, ""); // for the way Back

  // Light and dark. A browser may refuse storage to a page from disk; the choice then lasts for the page.
  root.classList.add("js");
  try {
    if (localStorage.chronicleTheme) root.dataset.theme = localStorage.chronicleTheme;
  } catch {}

  function changeTheme() {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
    try {
      localStorage.chronicleTheme = root.dataset.theme;
    } catch {}
  }

  // The sheet and its slider

  function setUpSheet(sheet) {
    const { frames, years, cells } = JSON.parse(sheet.dataset.sheet);
    const [slider, when, changes] = ["input", ".when", ".changes"].map((selector) => sheet.querySelector(selector));
    const shown = all(sheet, "[data-cell]");
    const at = (showings, frame) => showings.findLast(([from]) => from <= frame);
    slider.oninput = () => {
      const frame = slider.valueAsNumber;
      const told = [];
      for (const cell of shown) {
        const showings = cells[cell.dataset.cell];
        const [from, text, href, mark, size, look] = at(showings, frame);
        const change = from === frame ? mark : "";
        const link = cell.querySelector("a");
        cell.className = look + (change ? " changed" : "");
        cell.style.setProperty("--size", size);
        cell.querySelector("mark").textContent = change;
        link.textContent = text;
        if (href) link.href = href;
        else link.removeAttribute("href");
        const mirror = cell.matches(".pairs > *") && change.startsWith("−"); // its other side tells of it
        if (change && !mirror) told.push(`${cell.firstChild.textContent} ${/\d/.test(change) ? change : text === "–" ? "gone" : text}`);
      }
      when.textContent = frames[frame];
      when.href = years[frame];
      slider.setAttribute("aria-valuetext", frames[frame]);
      changes.textContent = changes.title =
        told.join(" · ") || (frame ? "Nothing changed in this year." : "Move the slider to go through the years.");
    };
    slider.oninput();
  }

  // A legend turns a chart's lines on and off, and picks out the one that is pointed at.

  function setUpLegend(legend) {
    const chart = legend.parentNode.querySelector(".chart");
    const lines = all(chart, ".line");
    all(legend, "li").forEach((key, n) => {
      const box = key.querySelector("input");
      box.onchange = () => {
        lines[n].classList.toggle("off", !box.checked);
        lines[n].classList.remove("picked");
      };
      box.onchange();
      const pick = (on) => () => lines[n].classList.toggle("picked", on);
      key.onmouseenter = box.onfocus = pick(true);
      key.onmouseleave = box.onblur = pick(false);
    });
  }

  // Search: every word typed must begin a word of the entry, whatever its case or accents.

  const AT_ONCE = 50;
  const bare = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
  const wordsOf = (text) => bare(text).replace(/(\d),(?=\d{3})/g, "$1").match(/[\p{L}\p{N}]+/gu) ?? [];
  const findable = [];
  let shelved = 0; // how many parts of the index are in it

  function shelve(each) {
    each.words = ` ${wordsOf(`${each.number ? each.year : each.where} ${each.text}`).join(" ")} `;
    findable.push(each);
  }

  // A page at a time, so that it can be done while the reader is still thinking. Says whether there is more.
  function shelveMore() {
    if (shelved === chronicle.index.length) return false;
    const { names = [], year, href, passages = [] } = chronicle.index[shelved++];
    for (const [href, name, also] of names) shelve({ href, where: name, text: also });
    for (const [heading, rows] of passages)
      for (const [number, text, gm] of rows)
        shelve({ href: href + number, number, text, gm, year, where: heading ? `${year} · ${heading}` : `${year}` });
    return true;
  }

  const shelveSoon = () => setTimeout(() => shelveMore() && shelveSoon());

  function matching(query) {
    const number = query.match(/^\s*#(\d+)\s*$/);
    if (!wordsOf(query).length) return [];
    while (shelveMore());
    if (number) return findable.filter((each) => each.number === Number(number[1]));
    // Words in quotation marks must stand together, and whole.
    const wanted = (part) => (/^\s*["“].*["”]\s*$/.test(part) ? [` ${wordsOf(part).join(" ")} `] : wordsOf(part).map((word) => ` ${word}`));
    const ways = query.split(" OR ").map(wanted).filter((starts) => starts.length);
    return findable.filter((each) => ways.some((starts) => starts.every((start) => each.words.includes(start))));
  }

  function result({ href, where, number, text, gm }, words) {
    const pieces = text.split(/([\p{L}\p{N}\p{M}'’]+)/u);
    const hit = (piece) => words.some((word) => bare(piece).startsWith(word));
    const from = pieces.length > 120 ? Math.max(pieces.findIndex(hit) - 20, 0) : 0;
    const excerpt = pieces.slice(from, from + 120).map((piece) => (hit(piece) ? make("mark", {}, piece) : piece));
    return make(
      "li",
      { className: gm ? "gm" : "" },
      make("a", { href }, where, ...(number ? [" ", make("span", { className: "no" }, `#${number}`)] : [])),
      ...(gm ? [make("b", { className: "mark" }, "GM only")] : []),
      make("p", {}, from ? "…" : "", ...excerpt, from + 120 < pieces.length ? "…" : ""),
    );
  }

  function setUpSearch(form) {
    const [input, count, list, more] = form.children;
    let found = [];
    more.onclick = () => {
      const words = wordsOf(input.value.replaceAll(" OR ", " "));
      const next = found.slice(list.children.length, list.children.length + AT_ONCE).map((each) => result(each, words));
      const reading = document.activeElement === more;
      list.append(...next);
      more.hidden = list.children.length === found.length;
      if (reading) next[0].firstChild.focus();
    };
    const search = () => {
      found = matching(input.value);
      count.textContent = !input.value.trim() ? "" : found.length ? `${found.length.toLocaleString("en")} found` : "Nothing found";
      list.replaceChildren();
      more.onclick();
    };
    input.oninput = () => {
      search();
      remember({ query: input.value });
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      list.querySelector("a")?.focus();
    };
    input.value = history.state?.query ?? new URLSearchParams(location.hash.split("?")[1] ?? location.search).get("q") ?? "";
    search();
    if (form.dataset.index)
      fetch(form.dataset.index).then(async (answer) => {
        [chronicle.index, shelved, findable.length] = [await answer.json(), 0, 0];
        search();
      });
    shelveSoon();
    input.focus({ preventScroll: true });
  }

  function setUp(page) {
    all(page, "[data-sheet]").forEach(setUpSheet);
    all(page, ".legend").forEach(setUpLegend);
    all(page, "form.search").forEach(setUpSearch);
    for (const link of all(page, "[data-find]")) {
      const names = JSON.parse(link.dataset.find).map((name) => `"${name}"`);
      link.setAttribute("href", `${link.getAttribute("href")}?q=${encodeURIComponent(names.join(" OR "))}`);
    }
  }

  chronicle.enhance = setUp;

  // Going to a place. In a site of one file, that first brings out its page.

  let open;
  const visited = new Map(); // so that a slider stays where it was left
  const home = document.title;

  function turnTo(name, view) {
    const pages = all(document, "noscript[data-page]");
    const page = pages.find((each) => each.dataset.page === name) ?? pages[0];
    if (page === open && name !== "search") return;
    if (open) document.getElementById("main").focus({ preventScroll: true });
    open = page;
    document.title = page.dataset.title ? `${page.dataset.title} · ${home}` : home;
    if (visited.has(page)) return view.replaceChildren(visited.get(page));
    view.innerHTML = page.textContent; // the site's own markup, in which all users' text is escaped
    setUp(view);
    if (name !== "search") visited.set(page, view.firstChild);
  }

  function arrive() {
    const id = location.hash.slice(1).split("?")[0];
    const view = document.getElementById("view");
    if (view) turnTo(id.split(".")[0], view);
    const target = document.getElementById(id);
    document.querySelector(".here")?.classList.remove("here");
    if (view && history.state?.top !== undefined) return scrollTo(0, history.state.top);
    if (!target || target.classList.contains("page")) return view && scrollTo(0, 0);
    target.classList.add("here");
    if (target.tagName === "DETAILS") target.open = true;
    if (target.dataset.frame) {
      const slider = target.parentNode.querySelector("input");
      slider.value = target.dataset.frame;
      slider.oninput();
    }
    if (view) {
      target.tabIndex = -1;
      target.focus({ preventScroll: true });
      target.scrollIntoView();
    }
  }

  addEventListener("hashchange", arrive);
  addEventListener("DOMContentLoaded", () => {
    document.getElementById("theme")?.addEventListener("click", changeTheme);
    document.querySelector(".skip")?.addEventListener("click", (event) => {
      event.preventDefault();
      document.getElementById("main").focus();
    });
    setUp(document);
    document.getElementById("view")?.addEventListener("click", (event) => {
      const link = event.target.closest("a[href]");
      if (link && link.getAttribute("href") !== location.hash) remember({ top: scrollY });
    });
    arrive();
  });
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("textarea, select, input:not([type=range], [type=checkbox])")) return;
    const link = document.querySelector({ "/": "#to-search", "[": "[rel=prev]", "]": "[rel=next]" }[event.key]);
    if (!link) return;
    event.preventDefault();
    const box = event.key === "/" && document.querySelector("[type=search]");
    if (box) box.focus();
    else link.click();
  });
})();
