// Sharing a Winter's training points among Skills.
export function sharePoints(target) {
  const list = target.closest("[data-points]");
  const inputs = [...list.querySelectorAll("input")];
  const left = () => inputs.reduce((sum, input) => sum - (Number(input.value) || 0), Number(list.dataset.points));
  if (target.dataset.by) {
    const input = target.parentElement.querySelector("input");
    const had = Number(input.value) || 0;
    const points = Math.min(had + Number(target.dataset.by), input.dataset.room, had + Math.max(left(), 0));
    input.value = points > 0 ? points : "";
  }
  list.closest("form").querySelector(".chief").textContent = left() > 0 ? `Train, and give up ${left()}` : "Train";
  list.closest("form").querySelector("output").value = `${left()} ${left() === 1 ? "point" : "points"} left`;
}
