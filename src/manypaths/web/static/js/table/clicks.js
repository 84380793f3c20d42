// A double click is one click: its second half must not answer the next question too.

const DOUBLE_TAP = 350; // milliseconds; some phones don't count taps
const FINGER = 24; // pixels

/** Someone who keeps on clicking one button means it, until the button becomes another. */
export function ignoreSecondClicks(table, signal) {
  let last = null;
  const clicked = (event) => {
    const label = event.target.closest("button")?.textContent;
    const isRetap =
      event.pointerType === "touch" &&
      event.timeStamp - last?.event.timeStamp < DOUBLE_TAP &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < FINGER;
    const isStray = isRetap || event.detail === 2 || (event.detail > 2 && label !== last?.label);
    if (isStray && last?.scene !== table.scene && event.target.closest(".felt")) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, label, scene: table.scene };
  };
  document.addEventListener("click", clicked, { capture: true, signal });
}
