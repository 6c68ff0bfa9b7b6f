// Days, numbered from 1970 on the player's own calendar.

const DAY = 24 * 60 * 60 * 1000;

export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/**
 * Such as "2027-01-15".
 * @param {number} day
 */
export function writeDay(day) {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/**
 * What `writeDay` wrote, if it is that.
 * @param {string} text
 */
export function readDay(text) {
  const day = Date.parse(text) / DAY;
  return day >= 0 && writeDay(day) === text ? day : undefined;
}

/**
 * Such as "Friday 15 January", with the year unless it is this one.
 * @param {number} day
 */
export function dateOf(day) {
  const date = new Date(day * DAY);
  const words = date.toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  const year = date.getUTCFullYear();
  return year === new Date().getFullYear() ? words : `${words} ${year}`;
}
