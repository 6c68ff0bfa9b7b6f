// Loads the rest, or else says that it could not. It imports nothing at the top, since that may fail too.

try {
  const [{ startEngine }, { main }] = await Promise.all([
    import("./engine.js"),
    import("./main.js"),
  ]);
  await startEngine();
  main();
} catch (error) {
  console.error(error);
  document.querySelector("main")?.setAttribute("data-state", "unloaded");
  document
    .getElementById("notice-text")
    ?.replaceChildren(
      "The sudoku engine could not be loaded. Check your connection; your games are safe.",
    );
  document.getElementById("retry")?.addEventListener("click", () => location.reload());
}

export {};
