// The page's own parts: fetching it anew, its two dialogs, and the toast.
import { morph } from "./morph.js";

export const parsed = (html) => document.createRange().createContextualFragment(html);
const byId = (id) => document.getElementById(id);

export async function fetched(address) {
  const response = await fetch(address, { headers: { Accept: "text/html" } });
  return [new DOMParser().parseFromString(await response.text(), "text/html"), response];
}

let asking = null;
let again = false;

// One at a time. Whatever is asked for meanwhile is done once, afterwards.
export function refresh() {
  again = true;
  asking ??= (async () => {
    try {
      while (again) {
        again = false;
        await catchUp();
      }
    } catch {
      // The socket says when the server is lost, and asks again once it is back.
    } finally {
      asking = null;
    }
  })();
  return asking;
}

async function catchUp() {
  const live = byId("main").dataset.live;
  const address = location.href;
  // A page that is not live still shows the calls, which every page has.
  const [fresh, response] = await fetched(live === "no" ? "/table" : address);
  if (response.status === 401) return location.reload();
  if (address !== location.href) return;
  if (!response.ok) return response.status === 503 && toast(fresh.querySelector(".alone").outerHTML, true);
  holdingStill(() => {
    for (const id of ["called", "doings", ...(live === "yes" ? ["running", "newborn", "page"] : [])]) {
      if (byId(id) && fresh.getElementById(id)) morph(byId(id), fresh.getElementById(id));
    }
    if (live === "history") document.dispatchEvent(new CustomEvent("history-changed", { detail: fresh }));
  });
}

// Safari does not keep the reader's place when something is added above it.
export function holdingStill(change) {
  const focused = document.activeElement?.closest("main :is(input, textarea, select)");
  const top = [...document.querySelectorAll("#page [id]")].find((each) => each.getBoundingClientRect().top > 0);
  const anchor = scrollY > 0 && (focused ?? top);
  const before = anchor && anchor.getBoundingClientRect().top;
  change();
  if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - before);
}

let left = null;

export async function openDialog(address) {
  const dialog = byId("sheet-dialog");
  // What was typed and left, by a slip on Escape, is still there.
  if (!dialog.open && left === address) return dialog.showModal();
  left = null;
  dialog.oninput = () => (left = address);
  let page;
  try {
    [page] = await fetched(address);
  } catch {
    return toast("<p>The server cannot be reached.</p>", true);
  }
  dialog.lastElementChild.replaceChildren(...page.getElementById("page").childNodes);
  dialog.setAttribute("aria-label", dialog.querySelector("h1")?.textContent ?? "A form");
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  // On a phone a keyboard would cover the buttons.
  const first = matchMedia("(pointer: fine)").matches && dialog.querySelector("input:not([type=hidden], .other), textarea");
  (first && first.checkVisibility?.() !== false ? first : dialog.firstElementChild).focus();
}

export function closeDialog() {
  left = null;
  byId("sheet-dialog").close();
  byId("sheet-dialog").lastElementChild.replaceChildren();
}

// Gives the answer, or null if the question is left.
export function ask(html) {
  const dialog = byId("ask-dialog");
  dialog.lastElementChild.replaceChildren(parsed(html));
  dialog.showModal();
  dialog.querySelector("[autofocus]")?.select();
  return new Promise((resolve) => {
    dialog.onsubmit = (event) => {
      event.preventDefault();
      dialog.onclose = null;
      resolve(event.submitter?.name ? event.submitter.value : event.target.elements.answer.value);
      dialog.close();
    };
    // The last question's own closing may come only now.
    dialog.onclose = () => dialog.open || resolve(null);
  });
}

let fading;

export function toast(html, stay = false) {
  const box = byId("toast");
  clearTimeout(fading);
  box.replaceChildren(parsed(html && `<div>${html}</div><button class="close" type="button" aria-label="Close">×</button>`));
  if (!stay) fading = setTimeout(() => box.replaceChildren(), 4000 + 25 * box.textContent.length);
}
