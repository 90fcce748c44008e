// The browser's side of the review panel. Python holds all the state: this sends events and shows the HTML it gets.
function mount(root, send) {
  root.className = "rl-review tex2jax_ignore mathjax_ignore";
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes keys for commands
  root.innerHTML = `<div class="rl-panel"><fieldset class="column" data-region="panel"></fieldset></div>
    <iframe sandbox="allow-same-origin" title="report"></iframe>`;
  const panel = root.querySelector("fieldset"), frame = root.querySelector("iframe");
  const PATIENCE = 8000; // milliseconds without an answer to a keystroke, after which typing is not being kept
  let waiting = 0, closed = false, timer, clicked;

  function setState(state) {
    root.dataset.state = closed ? "offline" : state;
    panel.disabled = root.dataset.state !== "ready";
  }

  function post(event) {
    waiting += 1;
    if (event.redraw && event.redraw[0] !== "panel") timer ??= setTimeout(() => setState("offline"), PATIENCE);
    else setState("working");
    send(event);
  }

  // A cookie, because the port, and with it the browser's other storage, changes each time.
  let approver = decodeURIComponent(document.cookie.match(/(?:^|; )reportlib-approver=([^;]*)/)?.[1] ?? "");

  root.addEventListener("input", ({ target }) => {
    if (target.name === "approver") {
      approver = target.value;
      document.cookie = `reportlib-approver=${encodeURIComponent(approver)}; max-age=31536000; path=/; SameSite=Strict`;
    } else {
      post({ ...JSON.parse(target.dataset.event), value: target.type === "checkbox" ? target.checked : target.value });
    }
  });

  root.addEventListener("click", ({ target }) => {
    if (!target.matches("button[data-event]")) return;
    const event = JSON.parse(target.dataset.event);
    if (event.do === "forget" && !confirm(`${target.textContent}?`)) return; // the history has only what was saved
    clicked = event.do;
    post(event.do === "approve" ? { ...event, by: approver } : event);
  });

  const shown = new WeakMap();
  function show(name, html) {
    const region = root.querySelector(`[data-region="${name}"]`);
    // Replacing a region with the same HTML would lose a click that has just begun in it.
    if (!region || (name !== "panel" && shown.get(region) === html)) return;
    shown.set(region, (region.innerHTML = html));
    for (const input of region.querySelectorAll("[name=approver]")) input.value = approver;
  }

  function focusRow() {
    const form = root.querySelector("[data-focus]"), inputs = [...(form?.querySelectorAll("input, select") ?? [])];
    const input = inputs.find(({ name }) => name === form.dataset.focus) ?? inputs[0];
    clicked = undefined;
    input?.focus();
    input?.select?.();
  }

  function showPage(page) {
    const scrolled = frame.contentWindow?.scrollY ?? 0;
    URL.revokeObjectURL(frame.src);
    frame.onload = () => {
      // Links to the other files in outputs/ lead nowhere from here.
      for (const link of frame.contentDocument.querySelectorAll('a:not([href^="#"])')) link.removeAttribute("href");
      frame.contentWindow.scrollTo(0, scrolled);
    };
    frame.src = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  }

  function download({ name, content }) {
    const file = new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]);
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
  }

  post({ do: "draw" });
  return {
    receive(reply) {
      const isMine = waiting > 0; // a notebook may show the panel twice
      waiting = Math.max(0, waiting - 1);
      timer = clearTimeout(timer);
      if (waiting) timer = setTimeout(() => root.dataset.state === "ready" && setState("offline"), PATIENCE);
      else setState("ready");
      for (const [name, html] of Object.entries(reply.html)) show(name, html);
      if (clicked === "pick_row" && !waiting) focusRow();
      if (reply.page) showPage(reply.page);
      if (reply.download && isMine) download(reply.download);
    },
    close() {
      closed = true;
      setState("offline");
    },
  };
}
