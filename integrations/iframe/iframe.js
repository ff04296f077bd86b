// Shows the link in this page's own fragment.

const embed = document.createElement("tick-scope");

function showFragment() {
  embed.setAttribute("link", location.hash || "#");
}

document.documentElement.dataset.theme = new URLSearchParams(location.search).get("theme") ?? "";
embed.setAttribute("markup", "iframe");
showFragment();
window.addEventListener("hashchange", showFragment);
document.querySelector("main")?.append(embed);
