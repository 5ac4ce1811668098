"use strict";
// The search's data adds itself to `index`. `enhance(element)` brings a page's body to life.
const chronicle = { index: [] };

(() => {
  const root = document.documentElement;
  const all = (within, selector) => [...within.querySelectorAll(selector)];
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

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

  // How the reader left the page, kept with the browser's history. A control takes part by having a `data-key`.

  let left = { controls: {} };
  let address; // whose `left` that is
  let saving;

  const focusKey = (element) => element.closest("[data-key]")?.dataset.key + " " + element.getAttribute("href");
  const focusable = (key) => all(document, "a[href], summary, [data-key]:not(details)").filter((each) => focusKey(each) === key);

  function save() {
    clearTimeout(saving);
    if (address !== location.href) return;
    left.top = scrollY;
    history.replaceState({ ...history.state, site: left }, "");
  }

  // Safari refuses a page that writes its history too often.
  function saveSoon() {
    clearTimeout(saving);
    saving = setTimeout(save, 350);
  }

  function noteControl({ target }) {
    if (!target.dataset?.key) return;
    const { type, value, max, checked, open } = target;
    // A slider at its end stays at the end, if a year is added meanwhile.
    if (type === "range") left.controls[target.dataset.key] = value === max ? 1e6 : value;
    else left.controls[target.dataset.key] = open ?? (type === "checkbox" ? checked : value);
    saveSoon();
  }

  function noteFocus(element) {
    const key = focusKey(element);
    const place = focusable(key).indexOf(element);
    if (place >= 0) left.focus = [key, place];
  }

  function restoreControls(page) {
    for (const control of all(page, "[data-key]")) {
      const value = left.controls[control.dataset.key];
      if (value === undefined) continue;
      if (control.tagName === "DETAILS") control.open = value;
      else if (control.type === "checkbox") control.checked = value;
      else control.value = value;
    }
  }

  function restoreFocus() {
    if (left.focus) focusable(left.focus[0])[left.focus[1]]?.focus({ preventScroll: true });
  }

  // The sheet and its slider

  function setUpSheet(sheet) {
    const { frames, years, summaries, conditions, cells } = JSON.parse(sheet.dataset.sheet);
    const [slider, when] = [sheet.querySelector("input"), sheet.querySelector(".when")];
    slider.oninput = () => {
      const frame = slider.valueAsNumber;
      for (const cell of all(sheet, "[data-cell]")) {
        const [from, text, href, mark, size, look, note] = cells[cell.dataset.cell].findLast(([from]) => from <= frame);
        const change = from === frame ? mark : "";
        const link = cell.querySelector("dd a");
        cell.className = look + (change ? " changed" : "");
        cell.style.setProperty("--size", size);
        cell.querySelector("mark").textContent = change === "changed" ? "" : change;
        cell.querySelector("small").textContent = note;
        link.textContent = text;
        if (href) link.href = href;
        else link.removeAttribute("href");
      }
      when.textContent = frames[frame];
      when.href = years[frame];
      slider.setAttribute("aria-valuetext", frames[frame]);
      sheet.querySelector(".changes").textContent = summaries[frame];
      sheet.querySelector(".conditions").textContent = conditions[frame].join(" · ");
    };
    slider.oninput();
  }

  // Charts. Dots lie closer than a finger is wide, so the chart takes the press and gives it to the nearest.

  const REACH = 28; // pixels

  function nearestDot(chart, { clientX, clientY }) {
    let [nearest, least] = [undefined, REACH];
    for (const dot of all(chart, ".line:not(.off) circle, .band")) {
      const box = dot.getBoundingClientRect();
      const across = dot.matches(".band") ? Math.max(box.left - clientX, clientX - box.right, 0) : box.x + box.width / 2 - clientX;
      const distance = Math.hypot(across, box.y + box.height / 2 - clientY);
      if (distance <= least) [nearest, least] = [dot, distance];
    }
    return nearest;
  }

  function setUpChart(figure) {
    const [chart, readout] = [figure.querySelector(".chart"), figure.querySelector(".readout")];
    const point = (dot) => {
      chart.querySelector(".near")?.classList.remove("near");
      dot?.classList.add("near");
      readout.textContent = dot?.textContent ?? "";
    };
    chart.onpointermove = (event) => point(nearestDot(chart, event));
    chart.onpointerleave = () => point();
    chart.onclick = (event) => {
      if (event.target.closest("a")) return;
      const { ctrlKey, metaKey, shiftKey } = event;
      const press = new MouseEvent("click", { bubbles: true, cancelable: true, ctrlKey, metaKey, shiftKey });
      nearestDot(chart, event)?.closest("a")?.dispatchEvent(press);
    };
    // The legend turns lines on and off, and picks out the one that is pointed at.
    const lines = all(chart, ".line");
    all(figure, ".legend li").forEach((key, n) => {
      const box = key.querySelector("input");
      const pick = (on) => () => lines[n].classList.toggle("picked", on);
      box.onchange = () => {
        lines[n].classList.toggle("off", !box.checked);
        lines[n].classList.remove("picked");
      };
      box.onchange();
      key.onpointerenter = pick(true);
      key.onpointerleave = pick(false);
    });
  }

  // Search. A word typed must begin a word of the entry or of its scene, whatever its case or accents.

  const AT_ONCE = 50;
  const TYPED_AS = { æ: "ae", œ: "oe", ø: "o", ð: "d", đ: "d", þ: "th", ł: "l", ı: "i", ƿ: "w", ß: "ss" };
  const WORD = /[\p{L}\p{N}\p{M}]+/gu;

  function wordsOf(text, apostrophe = "") {
    let bare = text.toLowerCase();
    if (/[^ -~’·—→]/.test(bare)) {
      // In other scripts a mark makes another letter.
      bare = bare.normalize("NFKD").replace(/([\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "$1").normalize("NFC");
      bare = bare.replace(/[æœøðđþłıƿß]/g, (letter) => TYPED_AS[letter]);
    }
    return bare.replace(/['’]s\b/g, "").replace(/['’]/g, apostrophe).replace(/(\d),(?=\d{3})/g, "$1").match(WORD) ?? [];
  }

  // Each text stands apart, so that no phrase runs from one into the next. d'Arcy is found by darcy, and by arcy.
  function spaced(text) {
    const forms = /['’](?!s\b)/.test(text) ? ["", " "] : [""];
    return forms.map((apostrophe) => ` ${wordsOf(text, apostrophe).join(" ")} |`).join("");
  }

  let findable = [];
  let prepared = 0; // how many parts of the index are in `findable`
  let fetchedFor; // the form for which the server's index was last fetched

  // A part at a time, so that it can be done while the reader is still thinking. Says whether there is more.
  function prepareMore() {
    if (prepared === chronicle.index.length) return false;
    const { names = [], year, href, passages = [] } = chronicle.index[prepared++];
    for (const [id, href, name, text, gm, entries] of names)
      findable.push({ id, href, where: name, text, gm, entries, words: spaced(name) + spaced(text) });
    for (const [heading, place, rows] of passages) {
      const [where, ofScene] = [heading ? `${year} · ${heading}` : `${year}`, spaced(heading) + spaced(place)];
      for (const [number, text, gm, original] of rows)
        findable.push({ href: href + number, number, original, text, gm, year, where, words: spaced(text) + ofScene });
    }
    return true;
  }

  const prepareSoon = () => setTimeout(() => prepareMore() && prepareSoon());

  // The terms of one alternative, each as a test. `years` are those that a bare number may mean.
  function testsOf(terms, years) {
    const has = (text) => (each) => each.words.includes(text);
    return terms.flatMap((term) => {
      const number = Number(term.match(/^#(\d+)$/)?.[1]);
      if (number) return (each) => each.number === number || each.original === number;
      const words = wordsOf(term);
      if (/^["“”„]/.test(term)) return words.length ? has(` ${words.join(" ")} `) : [];
      return words.map((word) => {
        if (years.has(word)) return (each) => each.year === Number(word);
        return has(/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`);
      });
    });
  }

  function matching(query, among) {
    const ways = [[]];
    for (const term of query.match(/["“”„][^"“”„]*["“”]?|[^\s"“”„]+/g) ?? []) {
      if (term === "OR") ways.push([]);
      else ways.at(-1).push(term);
    }
    const find = (years) => {
      const alternatives = ways.map((terms) => testsOf(terms, years)).filter((tests) => tests.length);
      return among.filter((each) => alternatives.some((tests) => tests.every((test) => test(each))));
    };
    const found = find(new Set(chronicle.index.map((part) => String(part.year))));
    return found.length ? found : find(new Set());
  }

  function result({ href, where, number, text, gm }, words) {
    const pieces = text.split(/((?:[\p{L}\p{N}\p{M}'’]|,(?=\d{3}))+)/u);
    const hit = (piece) => words.some((word) => spaced(piece).includes(/^\d+$/.test(word) ? ` ${word} ` : ` ${word}`));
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
    const asked = new URLSearchParams(location.hash.split("?")[1] ?? location.search);
    let found = [];
    const show = (upto) => {
      const words = wordsOf(input.value.replaceAll(" OR ", " "));
      list.append(...found.slice(list.children.length, upto).map((each) => result(each, words)));
      more.hidden = list.children.length === found.length;
      left.shown = upto;
    };
    const search = (upto) => {
      const typed = input.value.trim();
      if (typed || asked.has("about")) while (prepareMore());
      const subject = asked.has("about") && findable.find((each) => each.id === Number(asked.get("about")));
      const naming = new Set(subject?.entries);
      const among = subject ? findable.filter((each) => naming.has(each.number)) : findable;
      found = typed ? matching(typed, among) : subject ? among : [];
      const said = found.length ? `${found.length.toLocaleString("en")} found` : "Nothing found";
      count.textContent = subject ? `${said} among the entries that name ${subject.where}` : typed && said;
      list.replaceChildren();
      show(upto);
    };
    more.onclick = () => {
      const first = list.children.length;
      show(first + AT_ONCE);
      list.children[first].firstChild.focus();
    };
    input.oninput = () => search(AT_ONCE);
    form.onsubmit = (event) => {
      event.preventDefault();
      list.querySelector("a")?.focus();
    };
    if (left.controls.search === undefined) input.value = asked.get("q") ?? "";
    if (!left.focus) input.focus({ preventScroll: true });
    if (form.dataset.index && fetchedFor !== form) fetchIndex(form, count, () => search(left.shown ?? AT_ONCE));
    if (chronicle.index.length) search(left.shown ?? AT_ONCE);
    prepareSoon();
  }

  async function fetchIndex(form, count, search) {
    const isFirst = !chronicle.index.length;
    fetchedFor = form;
    count.textContent = "Reading the chronicle…";
    try {
      const answer = await fetch(form.dataset.index);
      if (!answer.ok) throw new Error(answer.statusText);
      [chronicle.index, prepared, findable] = [await answer.json(), 0, []];
    } catch {
      count.textContent = "The chronicle could not be reached. Reload the page to try again.";
      return;
    }
    search();
    if (isFirst && left.top) scrollTo(0, left.top);
    if (document.activeElement === document.body) restoreFocus();
    prepareSoon();
  }

  chronicle.enhance = (page) => {
    if (address !== location.href) [address, left] = [location.href, history.state?.site ?? { controls: {} }];
    restoreControls(page);
    all(page, "[data-sheet]").forEach(setUpSheet);
    all(page, ".plot").forEach(setUpChart);
    all(page, "form.search").forEach(setUpSearch);
    if (document.activeElement === document.body) restoreFocus();
  };

  // Going to a place. In a site of one file, that first brings out its page.

  const home = document.title;
  let opened; // which page that is, with its query

  function bringOut(view, key) {
    const pages = all(document, "noscript[data-page]");
    const page = pages.find((each) => each.dataset.page === key.split("?")[0]) ?? pages[0];
    document.title = page.dataset.title ? `${page.dataset.title} · ${home}` : home;
    view.innerHTML = page.textContent; // the site's own markup, in which all users' text is escaped
    if (opened !== undefined) document.getElementById("main").focus({ preventScroll: true });
  }

  function arrive() {
    const [id, view] = [location.hash.slice(1), document.getElementById("view")];
    const key = view ? id.split(".")[0] : "";
    const before = history.state?.site;
    const controls = key === opened ? { ...left.controls } : {};
    [address, left] = [location.href, before ?? { controls }];
    if (view && key !== opened) bringOut(view, key);
    opened = key;
    chronicle.enhance(document);
    const target = document.getElementById(id);
    document.querySelector(".here")?.classList.remove("here");
    target?.classList.add("here");
    if (before) {
      restoreFocus();
      scrollTo(0, before.top);
    } else if (target && !target.classList.contains("page")) goTo(target);
    else if (view) scrollTo(0, 0);
  }

  function goTo(target) {
    for (let fold = target.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
    if (target.dataset.frame) {
      const slider = target.parentNode.querySelector("input");
      slider.value = target.dataset.frame;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    delete left.focus;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  }

  addEventListener("DOMContentLoaded", () => {
    if (document.getElementById("view")) history.scrollRestoration = "manual";
    document.getElementById("theme")?.addEventListener("click", changeTheme);
    document.querySelector(".skip")?.addEventListener("click", (event) => {
      event.preventDefault();
      document.getElementById("main").focus();
    });
    arrive();
  });
  addEventListener("hashchange", arrive);
  addEventListener("input", noteControl);
  addEventListener("toggle", noteControl, true);
  addEventListener("scroll", saveSoon);
  addEventListener("pagehide", save);
  addEventListener("focusin", ({ target }) => noteFocus(target));
  addEventListener("focusout", ({ target }) => {
    // Focus that is lost with a replaced body is to come back, and focus that the reader has put down is not.
    setTimeout(() => target.isConnected && document.activeElement === document.body && delete left.focus);
  });
  addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href]");
    if (!link) return;
    noteFocus(link); // Safari gives a pressed link no focus
    save();
  }, true);
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("textarea, select, input:not([type=range], [type=checkbox])");
    const selector = { "/": "#to-search", "[": "[rel=prev]", "]": "[rel=next]" }[event.key];
    const link = selector && document.querySelector(selector);
    if (!link || isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const box = event.key === "/" && document.querySelector("form.search input");
    if (box) box.focus();
    else link.click();
  });
})();
