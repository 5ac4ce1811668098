// Makes part of a page like a newer copy of it, and leaves alone what is typed, open, focused or scrolled.

// What the page's scripts have put there, which no copy from the server has.
const isOurs = (node) => node.nodeType === Node.ELEMENT_NODE && node.matches(".reply");
// A form's own properties are hidden by its fields' names.
const idOf = (node) => node.getAttribute?.("id") ?? null;
const nameOf = (node) => node.getAttribute?.("name") ?? null;
const USERS_OWN = { DETAILS: ["open"], FORM: ["aria-busy"], INPUT: ["aria-expanded", "aria-activedescendant", "aria-invalid"] };

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep") || old.isEqualNode(fresh)) return;
  const kept = USERS_OWN[old.tagName] ?? [];
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !kept.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !kept.includes(name)) old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
}

function morphChildren(old, fresh) {
  const ids = new Set([...fresh.children].map(idOf));
  for (const child of [...old.children]) if (idOf(child) && !ids.has(idOf(child))) child.remove();
  let place = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = counterpart(place, child);
    if (!match) {
      old.insertBefore(child, place);
      continue;
    }
    while (place !== match) place = dropped(place);
    morph(match, child);
    place = match.nextSibling;
  }
  while (place) place = dropped(place);
}

// Text is matched only where it stands, so that no element is lost for the sake of some white space.
function counterpart(from, node) {
  for (let other = from; other; other = other.nextSibling) {
    if (isOurs(other)) continue;
    if (other.nodeName === node.nodeName && idOf(other) === idOf(node) && nameOf(other) === nameOf(node)) return other;
    if (!idOf(node) && other.nodeType === Node.ELEMENT_NODE) return null;
  }
  return null;
}

function dropped(node) {
  const next = node.nextSibling;
  if (!isOurs(node)) node.remove();
  return next;
}
