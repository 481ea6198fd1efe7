// Runs before the real page. It times each tap that brings up a word, until its frame is painted.
{
  const hasWord = () => !!document.querySelector("[data-verdict=word]");
  window.offerTimes = [];

  async function time({ timeStamp }) {
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    if (hasWord()) window.offerTimes.push(performance.now() - timeStamp);
    return hasWord();
  }

  addEventListener("pointerup", (event) => (window.lastTap = time(event)), true);
}
