// Sending a form: its questions, its preview, and its refusal beside the field. Nothing that is typed is lost.
import { ask, closeDialog, openDialog, parsed, refresh, toast } from "./page.js";

const LOST = `<div class="refusal" role="alert"><p>The server did not answer. Press again: it will be recorded only once.</p></div>`;
const TWO_PRESSES = 600; // ms: a second press so soon is the first one again
const tries = new WeakMap(); // each form's last try

// crypto.randomUUID needs HTTPS.
const newId = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");

export function submitted(event) {
  const form = event.target;
  const method = form.getAttribute("method");
  if (method === "dialog" || (method !== "post" && !form.hasAttribute("data-dialog"))) return;
  event.preventDefault();
  const data = new FormData(form);
  if (event.submitter?.name) data.append(event.submitter.name, event.submitter.value);
  if (method !== "post") return openDialog(`${form.getAttribute("action")}?${new URLSearchParams(data)}`);
  if (form.getAttribute("aria-busy")) return;
  // Overruling repeats the press that was refused.
  const pressed = event.submitter?.closest(".reply") && tries.get(form)?.submitter;
  if (pressed?.name) data.append(pressed.name, pressed.value);
  send(form, data, pressed || event.submitter);
}

async function send(form, data, submitter) {
  const content = JSON.stringify([...data]);
  const last = tries.get(form);
  const again = last?.content === content && performance.now() < last.until;
  const attempt = { content, submitter, id: again ? last.id : newId(), until: Infinity };
  tries.set(form, attempt);
  data.set("_id", attempt.id);
  if (form.hasAttribute("data-preview")) data.set("_preview", "yes");
  clearReply(form);
  form.setAttribute("aria-busy", "true");
  try {
    const reply = await converse(form, data);
    if (reply?.refused) place(form, reply.refused, reply.field);
    else if (reply?.shown) place(form, reply.shown);
    else if (reply) {
      attempt.until = performance.now() + (form.matches(".line") ? 0 : TWO_PRESSES);
      await finish(form, reply, submitter);
    }
  } catch {
    place(form, LOST);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

// Until there is nothing more to ask. It gives nothing if a question is left.
async function converse(form, data) {
  for (let asked; ; ) {
    const body = form.getAttribute("enctype") ? data : new URLSearchParams(data);
    const response = await fetch(form.getAttribute("action"), { method: "POST", body });
    const reply = await response.json();
    if (reply.refused && !("field" in reply)) reply.refused = plainRefusal(reply.refused);
    if (reply.field === "_answer" && asked) {
      const answers = data.getAll("_answer").slice(0, -1);
      data.delete("_answer");
      for (const answer of answers) data.append("_answer", answer);
      reply.question = reply.refused + asked;
    } else asked = reply.question;
    if (!reply.question && !reply.preview) return reply;
    const answer = await ask(reply.question ?? reply.preview);
    if (answer === null || (reply.preview && !answer)) return null;
    if (reply.preview) data.delete("_preview");
    else data.append("_answer", answer);
  }
}

function plainRefusal(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  return `<div class="refusal" role="alert">${line.outerHTML}</div>`;
}

async function finish(form, reply, submitter) {
  // A page that is one entry's own is out of date once that entry is mended.
  const stale = location.pathname.startsWith("/entry/") && !form.closest("dialog") ? "reload" : null;
  const next = reply.go ?? submitter?.dataset.then ?? form.getAttribute("data-then") ?? stale;
  if (next) {
    if (reply.done) sessionStorage.toast = reply.done;
    return next === "reload" || location.href.endsWith(next) ? location.reload() : location.assign(next);
  }
  if (form.closest("dialog")) closeDialog();
  form.reset();
  toast(reply.done, reply.stay);
  form.dispatchEvent(new Event("done"));
  await refresh();
}

function clearReply(form) {
  for (const old of form.querySelectorAll(".reply")) old.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

function place(form, html, name = "") {
  if (!form.isConnected) return toast(html, true);
  const box = Object.assign(document.createElement("div"), { className: "reply" });
  box.append(parsed(html));
  const field = [...form.querySelectorAll("[name]:not([type=hidden], button)")].findLast((each) => each.name === name);
  const spot = field?.closest(".row, .rolling") ?? field?.closest(".field") ?? form.querySelector(".reply-place");
  if (spot && spot !== form) spot.after(box);
  else form.append(box);
  box.closest("details")?.setAttribute("open", "");
  box.scrollIntoView({ block: "nearest" });
  field?.setAttribute("aria-invalid", "true");
  field?.focus({ preventScroll: true });
}

// Among buttons for knights, "All" and the others put each other out. So does a name that is typed, among single ones.
export function changed(event) {
  const input = event.target;
  if (input.matches("[data-submits]")) return input.form.requestSubmit();
  if (!input.matches(".chips input, .other") || !input.closest("fieldset")) return;
  for (const other of input.closest("fieldset").querySelectorAll("input")) {
    if (other === input) continue;
    if (other.value === "all" || input.value === "all" || (other.type === "radio" && input.matches(".other"))) other.checked = false;
    if (input.type === "radio" && other.matches(".other")) other.value = "";
  }
}
