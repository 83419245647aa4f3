// Added to pages by `headword serve`: reloads after a build, and shows errors over the last good page.
(async (site) => {
  const overlay = document.createElement("pre");
  overlay.id = "headword-errors";
  overlay.role = "alert";
  overlay.style.cssText = `position: fixed; inset: auto 1rem 1rem; z-index: 99; max-height: 60vh; margin: 0;
    padding: 1rem; overflow: auto; border-top: 4px solid #e5533d; background: #1f2328; color: #fff;
    font: 14px/1.5 ui-monospace, monospace; box-shadow: 0 0 2rem rgb(0 0 0 / 40%)`;
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  let state = "";
  for (;;) {
    // A browser has few connections to one server, so a hidden tab does not hold one.
    while (document.hidden) await pause(200);
    try {
      const news = await (await fetch(`/__preview/news?state=${state}`)).json();
      if (news.site !== site) return location.reload();
      state = news.state;
      overlay.textContent = news.errors;
      if (news.errors) document.body.append(overlay);
      else overlay.remove();
    } catch {
      await pause(1000);
    }
  }
})(document.currentScript.dataset.site);
