// A page that is opened as a file may load no module, so this classic script says what to do.

if (location.protocol === "file:") {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { pathname } = new URL(".", src);
  const note = document.createElement("div");
  note.role = "alert";
  note.style.cssText =
    "max-width: 38em; margin: 3em auto; padding: 0 1em; font: 17px/1.5 system-ui";
  note.innerHTML = `<h1>Tickscope needs a web server</h1>
    <p>A browser does not run it from a file. Open a terminal in the folder <b></b> and run:</p>
    <pre style="white-space: pre-wrap">python3 -m http.server 8080 --bind 127.0.0.1</pre>
    <p>Then open <a href="http://127.0.0.1:8080/">http://127.0.0.1:8080/</a>. In a checkout,
    <code>npm start</code> does the same. After that one visit it works without the server.</p>`;
  note.querySelector("b")?.append(decodeURIComponent(pathname));
  document.body.prepend(note);
}
