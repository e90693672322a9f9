// Shows the view that `url` answers with inside `element`, and keeps it fresh. Returns a function that stops it.
// `onChoice` is given the address for each new choice of filters. Every word and figure comes from the server.
function mountPanel(element, url, onChoice = () => {}) {
  const SHORTEST_PAUSE = 1500;
  const PATIENCE = 10000;
  const EXPLAINED = [400, 422]; // these come with a view that names the problem
  const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
  const mounted = new AbortController();
  const address = new URL(url, location.href);
  let shown, timer, newest;

  function ask(extra, signal) {
    const target = new URL(address);
    for (const [name, value] of Object.entries(extra)) target.searchParams.set(name, value);
    return fetch(target, { cache: "no-store", signal });
  }

  async function refresh() {
    clearTimeout(timer);
    const request = (newest = { began: performance.now() });
    const html = await ask({ locale: navigator.language }, AbortSignal.timeout(PATIENCE))
      .then((response) => (response.ok || EXPLAINED.includes(response.status) ? response.text() : null))
      .catch(() => null);
    if (request !== newest || mounted.signal.aborted) return;
    element.toggleAttribute("data-gone", html === null);
    if (html !== null && html !== shown) {
      const template = document.createElement("template");
      template.innerHTML = shown = html;
      patchChildren(root, template.content);
    }
    // A long log is asked for less often, so that an open page never keeps a core busy.
    const pause = Math.max(SHORTEST_PAUSE, Math.min(PATIENCE, 10 * (performance.now() - request.began)));
    if (!document.hidden) timer = setTimeout(refresh, pause);
  }

  // Nodes are kept and changed in place, so focus, selection and scroll stay where they are.
  function patchChildren(parent, wanted) {
    const keyOf = (node) => `${node.nodeName}#${node.id ?? ""}`;
    const keys = new Set(Array.from(wanted.childNodes, keyOf));
    for (const old of [...parent.childNodes]) if (!keys.has(keyOf(old))) old.remove();
    let cursor = parent.firstChild;
    for (const fresh of [...wanted.childNodes]) {
      let old = cursor;
      while (old && keyOf(old) !== keyOf(fresh)) old = old.nextSibling;
      if (old && old === cursor) cursor = cursor.nextSibling;
      else parent.insertBefore(old ?? fresh, cursor);
      if (old && !old.isEqualNode(fresh)) patchNode(old, fresh);
    }
    while (cursor?.nextSibling) cursor.nextSibling.remove();
    cursor?.remove();
  }

  function patchNode(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
    if (old.open) fresh.open = true; // what the reader unfolded stays unfolded
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    patchChildren(old, fresh);
  }

  function choose({ target }) {
    address.searchParams.set(target.name, target.value);
    onChoice(address);
    refresh();
  }

  // Saved from a blob, because a browser records a download's address beside the file, token and all.
  async function download({ target }) {
    if (!target.dataset.file) return;
    const blob = await ask({ part: target.value })
      .then((response) => (response.ok ? response.blob() : null))
      .catch(() => null);
    if (blob === null) return refresh();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(blob);
    link.download = target.dataset.file;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE);
  }

  root.addEventListener("change", choose, { signal: mounted.signal });
  root.addEventListener("click", download, { signal: mounted.signal });
  document.addEventListener("visibilitychange", refresh, { signal: mounted.signal });
  refresh();
  return () => {
    mounted.abort();
    clearTimeout(timer);
  };
}
