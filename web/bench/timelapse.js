// Times a time-lapse from the last click before it to its first word, and then counts its frames.

let clickedAt = 0;
addEventListener("click", ({ timeStamp }) => (clickedAt = timeStamp), true);

window.timelapseFigures = (async () => {
  const shown = () => Number(document.querySelector("[data-shown]")?.dataset.shown);
  while (!shown()) await new Promise(requestAnimationFrame);
  const began = performance.now();
  const total = Number(document.querySelector("dialog [type=range]").max);
  let frames = 0;
  for (; shown() < total; frames++) await new Promise(requestAnimationFrame);
  return {
    "start, ms": began - clickedAt,
    "frames a second": (1000 * frames) / (performance.now() - began),
  };
})();
