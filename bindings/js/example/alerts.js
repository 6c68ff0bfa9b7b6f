// What the player must know besides the game. Each topic has one alert, which can be closed.

import { button, byId, element } from "./dom.js";

/** @typedef {"unsaved" | "damaged" | "new-day" | "shared"} Topic */

/**
 * @param {Topic} topic
 * @param {string} text
 * @param {[label: string, action: () => unknown]} [offer]
 */
export function showAlert(topic, text, offer) {
  hideAlert(topic);
  const offers = offer ? [button({}, offer[1], offer[0])] : [];
  const close = button(
    { class: "icon", "aria-label": "Close this notice" },
    () => hideAlert(topic),
    "×",
  );
  byId("alerts").append(element("div", { id: topic }, element("p", {}, text), ...offers, close));
}

/** @param {Topic} topic */
export function hideAlert(topic) {
  document.getElementById(topic)?.remove();
}
