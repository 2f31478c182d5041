// Runs before a page is first painted, so that a chosen theme never flashes the system's first.

function chosenTheme(): string | null {
  const linked = new URLSearchParams(location.hash.slice(1)).get("theme");
  // An embed looks as its host wishes, whatever the reader chose on the site itself.
  if (top !== window) return linked;
  try {
    return linked ?? new URLSearchParams(localStorage.getItem("numtoys.settings") ?? "").get("theme");
  } catch {
    return null; // Storage is blocked.
  }
}

const theme = chosenTheme()?.toLowerCase() ?? "";
if (["light", "dark", "contrast"].includes(theme)) document.documentElement.dataset.theme = theme;
document.documentElement.classList.add("scripted");
