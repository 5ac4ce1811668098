import { setUpBlank } from "./blank.js";
import { changed, submitted } from "./forms.js";
import { setUpLine } from "./line.js";
import { listen } from "./live.js";
import { sharePoints } from "./points.js";
import { openDialog, refresh, toast } from "./page.js";

document.addEventListener("submit", submitted);
document.addEventListener("change", changed);

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a[data-dialog]");
  if (target.matches("[data-by]")) sharePoints(target);
  // The first press of a double click may have put another button under the second.
  else if (event.detail > 1 && target.closest("form[method=post] button")) event.preventDefault();
  else if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    openDialog(link.href);
  } else if (target.matches("#toast .close")) toast("");
  else if (target.matches("dialog > .close")) target.parentElement.close();
  else if (target.matches("[data-copy]")) {
    // navigator.clipboard needs HTTPS.
    document.getElementById(target.dataset.copy).select();
    toast(document.execCommand("copy") ? "<p>Copied.</p>" : "<p>It is selected, for you to copy.</p>");
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-years]")) {
    const address = new URL(location);
    if (target.value === target.max) address.searchParams.delete("year");
    else address.searchParams.set("year", target.value);
    history.replaceState(history.state, "", address);
    refresh();
  } else if (target.matches("dialog .die [name=dice]")) {
    // A Passion has a place for a die beside Roll and beside Invoke, and either may be typed in.
    for (const other of target.closest("dialog").querySelectorAll(".die [name=dice]")) other.value = target.value;
  } else if (target.closest("[data-points]")) sharePoints(target);
  else if (target.matches("[data-sift]")) {
    const wanted = target.value.trim().toLowerCase();
    for (const item of document.querySelectorAll(".catalogue li")) item.hidden = !item.textContent.toLowerCase().includes(wanted);
  }
});

let asSent = document.getElementById("history")?.innerHTML; // a module runs before the site's script changes it

// The site's script has its own hold on a chart or a sheet, so such a page is put in anew, and the script restores it.
document.addEventListener("history-changed", ({ detail }) => {
  const [old, fresh] = [document, detail].map((page) => page.getElementById("history"));
  if (fresh.innerHTML === asSent) return;
  asSent = fresh.innerHTML;
  const place = scrollY;
  old.replaceChildren(...fresh.childNodes);
  chronicle.enhance(old);
  scrollTo(0, place);
});

for (const form of document.querySelectorAll("#line")) setUpLine(form);
for (const form of document.querySelectorAll("#blank")) setUpBlank(form);
if (sessionStorage.toast) toast(sessionStorage.toast);
sessionStorage.removeItem("toast");
if (document.querySelector(".tabs")) listen();
