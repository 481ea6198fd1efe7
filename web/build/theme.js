// Runs in each page's head, so that the wrong theme never flashes. ui/theme.ts has the switch.
{
  const device = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    let theme = device.matches ? "dark" : "light";
    try {
      theme = JSON.parse(localStorage["crowdwords.theme"]) ?? theme;
    } catch {
      // Nothing is chosen, or storage is blocked.
    }
    document.documentElement.dataset.theme = theme;
  };
  apply();
  device.addEventListener("change", apply);
  addEventListener("storage", apply);
}
