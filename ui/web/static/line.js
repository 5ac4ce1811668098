// The line that takes any command: what may follow, and the lines that went before.
export function setUpLine(form) {
  const input = form.elements._line;
  const list = form.querySelector("ul");
  const earlier = [];
  let [offers, chosen, back] = [[], -1, 0];

  function show(found, place = -1) {
    [offers, chosen] = [found, place];
    list.replaceChildren(...offers.map(item));
    list.hidden = !offers.length;
    input.setAttribute("aria-expanded", !list.hidden);
    if (chosen < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `offer-${chosen}`);
  }

  function item(offer, place) {
    const option = Object.assign(document.createElement("li"), { id: `offer-${place}`, textContent: `${offer.label} ` });
    option.setAttribute("role", "option");
    option.setAttribute("aria-selected", place === chosen);
    option.append(Object.assign(document.createElement("small"), { textContent: offer.about }));
    option.onpointerdown = (event) => event.preventDefault(); // so that the line keeps the focus
    option.onclick = () => take(offer);
    return option;
  }

  const typed = () => input.value.slice(0, input.selectionStart);

  async function look() {
    const line = typed();
    if (!line.trim()) return show([]);
    const found = await fetch(`/complete?${new URLSearchParams({ line })}`).then((response) => response.json(), () => []);
    if (line === typed() && document.activeElement === input) show(Array.isArray(found) ? found : []);
  }

  function take(offer) {
    input.setRangeText(offer.insert, input.selectionStart - offer.replaces, input.selectionStart, "end");
    show([]);
    look();
  }

  input.oninput = () => {
    offers = []; // they were for what was typed before
    look();
  };
  input.onblur = () => show([]);
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && offers.length) show(offers, (Math.max(chosen, step < 0 ? 0 : -1) + step + offers.length) % offers.length);
    else if (step) {
      back = Math.min(Math.max(back - step, 0), earlier.length);
      input.value = earlier[earlier.length - back] ?? "";
    } else if (offers.length && ((event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && chosen >= 0))) {
      take(offers[Math.max(chosen, 0)]);
    } else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
  };
  form.addEventListener("submit", () => {
    if (earlier.at(-1) !== input.value) earlier.push(input.value);
    back = 0;
    show([]);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    input.focus();
  });
}
