// The board's size within its frame. Panning is the browser's own scrolling.

import { byId, setText } from "./dom.js";

/** In pixels: a cell whose notes can be read, one whose notes cannot, and the largest of any use. */
const READABLE = 60;
const CRAMPED = 26;
const LARGEST = 140;

const viewport = byId("viewport");
let zoom = 1;
/** Whether the size has been set since the board was laid out. It is then the player's to change. */
let isSet = false;

export const isZoomed = () => zoom > 1;

const cellWidth = () =>
  viewport.querySelector("[role=gridcell]")?.getBoundingClientRect().width ?? READABLE;

export function fit() {
  zoomBy(0);
  isSet = false;
}

/**
 * Keeps a point of the window where it is: the middle of the frame, unless one is given.
 * @param {number} factor
 * @param {{ x: number, y: number }} [point]
 */
export function zoomBy(factor, point) {
  const frame = viewport.getBoundingClientRect();
  const [x, y] = point
    ? [point.x - frame.left, point.y - frame.top]
    : [frame.width / 2, frame.height / 2];
  const [before, { scrollLeft, scrollTop }] = [zoom, viewport];
  zoom = Math.max(1, zoom * Math.min(factor, LARGEST / cellWidth()));
  isSet = true;
  byId("board").style.setProperty("--zoom", String(zoom));
  byId("board").classList.toggle("zoomed", isZoomed());
  setText("zoom-label", isZoomed() ? "Zoom out" : "Zoom in");
  viewport.scrollTo(((scrollLeft + x) * zoom) / before - x, ((scrollTop + y) * zoom) / before - y);
}

/** @param {HTMLElement | undefined} cell the one to keep in view */
export function toggleZoom(cell) {
  const box = cell?.getBoundingClientRect();
  const middle = box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  zoomBy(isZoomed() ? 0 : Math.max(READABLE / cellWidth(), 1.5), middle);
  reveal(cell);
}

/**
 * Zooms in once for the first notes, if they could not be read.
 * @param {HTMLElement | undefined} cell
 */
export function zoomForNotes(cell) {
  if (!isSet && cellWidth() < CRAMPED) toggleZoom(cell);
}

/**
 * Pans as little as it takes to show the cell clear of the edges. The page itself stays where it is.
 * @param {HTMLElement | undefined} cell
 */
export function reveal(cell) {
  if (!cell || !isZoomed()) return;
  const [frame, box] = [viewport.getBoundingClientRect(), cell.getBoundingClientRect()];
  const margin = box.width / 2;
  /** @type {(before: number, after: number) => number} */
  const way = (before, after) => Math.min(0, before - margin) + Math.max(0, after + margin);
  viewport.scrollBy(
    way(box.left - frame.left, box.right - frame.right),
    way(box.top - frame.top, box.bottom - frame.bottom),
  );
}

export function listenToPinches() {
  let lastSpread = 0;
  /** @param {TouchEvent} event */
  const pinch = (event) => {
    const [a, b] = event.touches;
    const spread = a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
    if (a && b && lastSpread > 0 && event.type === "touchmove") {
      if (event.cancelable) event.preventDefault();
      zoomBy(spread / lastSpread, {
        x: (a.clientX + b.clientX) / 2,
        y: (a.clientY + b.clientY) / 2,
      });
    }
    lastSpread = spread;
  };
  viewport.addEventListener("touchstart", pinch, { passive: true });
  viewport.addEventListener("touchmove", pinch, { passive: false });
  // A touchpad's pinch comes as this.
  viewport.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), event);
  };
}
