// A new knight's sheet: pairs sum to 20, courts are totalled, and Skills follow the Characteristics until they are changed.
export function setUpBlank(form) {
  const rules = JSON.parse(form.dataset.rules);
  const field = (name) => form.elements[`settings:${name}`];
  const number = (input) => input.value.split("+").reduce((sum, part) => sum + Number(part), 0);
  const half = (name) => Math.round(number(field(name)) / 2);

  function follow() {
    const starts = [
      [rules.fromApp, Math.max(number(field("APP")) - 5, 0)],
      [rules.fromDex, half("DEX")],
      [["Brawling"], half("STR")],
    ];
    for (const [names, value] of starts) {
      for (const name of names) if (!field(name).dataset.changed && value >= 0) field(name).value = value;
    }
  }

  function totalCourts() {
    const totals = {};
    for (const input of form.querySelectorAll(".passions [name^='settings:']")) {
      const word = input.name.slice("settings:".length).split(/[ (]/)[0].toLowerCase();
      const court = rules.courtOf[word.charAt(0).toUpperCase() + word.slice(1)];
      totals[court] = (totals[court] ?? 0) + Math.min(number(input) || 0, 20);
    }
    for (const shown of form.querySelectorAll("[data-court]")) {
      const total = totals[shown.dataset.court] ?? 0;
      const over = total > rules.limit;
      shown.textContent = `${shown.dataset.court} ${total} of ${rules.limit}${over ? ": too much" : ""}`;
      shown.classList.toggle("loss", over);
    }
  }

  // A row's value takes the name that is typed beside it, and there is always an empty row more.
  function name(input) {
    const row = input.parentElement;
    const value = input.nextElementSibling;
    value.name = input.value.trim() || value.value ? `settings:${input.value.trim()}` : "";
    input.name = value.value ? "" : "settings"; // so that a name with no value is refused, and not dropped
    if (row.nextElementSibling?.matches(".added")) return;
    const next = row.cloneNode(true);
    for (const each of next.children) {
      each.value = "";
      each.removeAttribute("name");
    }
    row.after(next);
  }

  form.addEventListener("input", ({ target }) => {
    target.dataset.changed = "yes";
    const pair = target.closest(".paired > div");
    if (pair && target.value && number(target) >= 0) {
      [...pair.querySelectorAll("input")].find((side) => side !== target).value = Math.max(20 - number(target), 0);
    }
    if (target.closest(".added")) name(target.parentElement.firstElementChild);
    if (target.closest(".boxed")) follow();
    totalCourts();
  });
  form.addEventListener("focusin", ({ target }) => target.matches("[inputmode]") && target.select());
  totalCourts();
}
