// The script of the printable pages.
const button = document.querySelector<HTMLElement>("button.print");
button?.addEventListener("click", () => print());
button?.removeAttribute("hidden");
